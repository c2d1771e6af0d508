package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/engine/triangles"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

// savedGames returns every entry of Your games as it is saved, the latest first.
func savedGames(p *scenetest.Player) (entries []string) {
	p.App.SaveNow()
	for _, card := range p.App.Library().Cards() {
		record, _ := p.App.Library().Game(card.ID)
		entries = append(entries, fmt.Sprint(card, record))
	}
	return entries
}

func setNames(p *scenetest.Player, first, second string) { p.App.Names = [2]string{first, second} }

func draw(p *scenetest.Player, lines string) { p.Type(strings.ReplaceAll(lines, ",", "")) }

// In closeGame the first player wins 11-7, since the second leaves two triangles at line 32.
const closeGame = "1323,1112,2333,2233,2213,1122,2223,1222,1213,0011,0203,0213,0313,1102,0212,1021,3122,2131,2122,1121,1011,0010,2030,2031,2021,3031,0111,0001,1020,0102,3132,3233,2232"

func playCloseGame(t *testing.T) *scenetest.Player {
	p := scenetest.Start(t, games.Games()...)
	setNames(p, "One", "Two")
	p.Tap("Triangles")
	draw(p, closeGame)
	p.Await("One wins 11–7")
	return p
}

func TestARetryUnderNewNamesLeavesTheOldWinAlone(t *testing.T) {
	p := playCloseGame(t)
	before := savedGames(p)
	setNames(p, "Red", "Blue")
	p.OpenListed("One wins 11–7", "Review")
	p.Await("The moment to learn from")
	p.Expect("turned a tie into a loss", "for One to take")
	p.Tap("Retry")
	p.Tap("Review", "Forward", "Retry") // Review keeps the game while it is being tried again
	if after := savedGames(p); !slices.Equal(after, before) {
		t.Errorf("with no move yet, %v became %v", before, after)
	}
	p.Restart()
	p.Tap("Triangles")
	draw(p, "2232,3233")
	p.Await("This was a second try, so the first result stands.")
	if after := savedGames(p); len(after) != 2 || after[1] != before[0] {
		t.Errorf("%v became %v", before, after)
	}
	p.Tap("Menu", "Your games")
	p.Await("Red against Blue, a second try")
	p.Await("One against Two")
}

func TestPlayFromHereLeavesTheGameAmongYourMistakes(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Triangles", "New game", "Moves second: Greedy", "Start")
	p.Until("the end", func() bool {
		if link := p.App.Shared().Link(); p.Has("Board") {
			game, _ := triangles.ParseGame(cmp.Or(link.Moves, "-"))
			p.Type(game.Board().Legal()[0].String())
		}
		return p.Has("Review game")
	})
	before := savedGames(p)
	p.Tap("Review")
	p.Press("Home", "Right") // where Greedy is to move, so the seats change
	p.Tap("Play from here")
	p.Tap("Review", "Journey", "Your mistakes")
	p.Await("0 of 3 put right")
	if after := savedGames(p); !slices.Equal(after, before) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestFinishingAGameTheOtherWayChangesNeitherItNorTheSeries(t *testing.T) {
	p := playCloseGame(t)
	p.Press("u", "u")
	draw(p, "2232,3233")
	p.Await("A tie, 9–9")
	p.OpenListed("One wins 11–7", "Rematch")
	p.Expect("Sides swapped", "1 game won", "0 games won")
	draw(p, closeGame)
	p.Await("The series is level at 1–1.")

	p.Restart()
	for _, row := range []string{"Two wins 11–7 · series 1–1", "One wins 11–7"} { // either goes on from the latest
		p.OpenListed(row, "Rematch")
		p.Expect("One starts", "1 game won")
		p.ExpectNot("0 games won")
	}

	setNames(p, "Red", "Blue")
	p.OpenListed("One wins 11–7", "Rematch")
	p.Expect("Red starts", "this starts a new series")
	p.ExpectNot("game won")
}

func TestALinkToTheLastPositionOpensThere(t *testing.T) {
	p := playCloseGame(t)
	p.Tap("Review")
	p.Await("The moment to learn from")
	p.Press("End")
	for _, link := range []string{p.Link(), "#position=" + closeGame} {
		stranger := scenetest.Start(t, games.Games()...)
		stranger.App.Follow(link)
		stranger.Until("the review", func() bool { return stranger.Has("Key moment") })
		stranger.Wait(0.5)
		stranger.Expect("Lines drawn: " + closeGame)
		stranger.Tap("Key moment")
		stranger.Await("The moment to learn from")
	}
}

func TestAGameThatASecondWindowStartsLeavesTheFirstWindowsBoard(t *testing.T) {
	first := scenetest.Start(t, games.Games()...)
	first.Tap("Triangles")
	draw(first, "0011")
	second := first.SecondWindow()
	second.Tap("Triangles", "New game", "Start")
	draw(second, "2223")
	second.App.SaveNow()
	first.Until("the news", func() bool { return len(first.App.Library().Cards()) == 2 })
	first.Wait(0.5)
	first.Expect("Lines drawn: 0011")
	first.Restart()
	first.Tap("Triangles")
	first.Expect("Lines drawn: 0011")
}

func TestOnePersonHasTheFirstNameInEitherSeat(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setNames(p, "One", "Two")
	p.Tap("Triangles", "New game", "Moves first: Random", "Start")
	p.Await("One to draw")
	p.OpenListed("Random against One", "Continue")
}

func TestANameThatIsBeingTypedIsKeptWhenTheWindowCloses(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Settings", "Name 1")
	p.Type("Red")
	p.App.Close()
	if p.Restart(); p.App.Names[0] != "Red" {
		t.Errorf("the names are %q", p.App.Names)
	}
}
