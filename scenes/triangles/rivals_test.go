package triangles

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// In each of these games the first player draws the last line.
const (
	wonByFirst  = "2030,0212,0001,2223,2122,1021,3233,3132,0313,2213,1323,0010,1001,2031,3031,0102,0112,0213,0203,1213,1222,2112,1011,0111,1112,1121,3223,2232,3122,2131,2333,2021,1020"
	lostByFirst = "1020,0213,2233,3122,1001,2030,0102,1112,1323,0010,0001,2031,3031,1122,1222,0203,0313,2232,3132,3233,0212,1102,0111,1213,1011,2011,2213,2223,2333,2122,1121,2131,2021"
	tiedByFirst = "0313,2132,1021,1222,1001,0102,3031,2333,1323,3223,3233,0112,0212,0001,0010,1020,2021,3132,2131,3021,2030,1213,1203,2213,0203,2223,2232,2122,2112,1112,1121,0111,1011"
)

func merge(p *scenetest.Player, backup string) {
	p.App.Drop([]textfile.File{{Name: "save.json", Text: backup}})
	p.Until("the merge", func() bool { return p.Has("OK") })
	p.Tap("OK")
}

// beforeTheEnd opens the player's own game against a rival, with one line to go, and returns that line.
func beforeTheEnd(t *testing.T, rival bots.Level, lines string) (p *scenetest.Player, last string) {
	p = scenetest.Start(t, Game())
	merge(p, string(scenetest.SaveOfOpenGame(rival.String(), lines[:len(lines)-5])))
	p.Tap("Triangles")
	return p, lines[len(lines)-4:]
}

func ended(t *testing.T, rival bots.Level, lines string) *scenetest.Player {
	p, last := beforeTheEnd(t, rival, lines)
	p.Type(last)
	p.Wait(2)
	return p
}

// expectSpoken looks for some words among those that a screen reader is given.
func expectSpoken(p *scenetest.Player, words string) {
	p.T.Helper()
	if !slices.ContainsFunc(p.App.Stage().Mirror(), func(item graph.Item) bool { return strings.Contains(item.Name, words) }) {
		p.T.Errorf("%q is not spoken", words)
	}
}

func playTab(p *scenetest.Player) *play { return p.App.Open("triangles").(*scene).play }

// playOut draws the first legal line until the game is over.
func playOut(p *scenetest.Player) {
	game := playTab(p).game
	p.Until("the end", func() bool {
		if game.PersonToMove() {
			p.Type(game.State().Board().Legal()[0].String())
		}
		p.Wait(1)
		return game.State().Board().Over()
	})
	p.Wait(2)
}

// expectTally opens the ladder, lets it read every saved game, and checks one record.
func expectTally(p *scenetest.Player, rival bots.Level, want kinds.Tally) {
	p.T.Helper()
	keeper, games := &playTab(p).keeper, p.App.Library()
	p.Saved()
	p.Tap("New game", "All rivals")
	p.Until("the games to be read", keeper.caughtUp)
	if got := kinds.TallyAgainst(games, rival); got != want {
		p.T.Errorf("the record against %v is %+v, not %+v", rival, got, want)
	}
	p.Press("Escape")
}

func TestEveryRivalHasItsOwnFaceWordsAndALessonThatExists(t *testing.T) {
	faces, lessons := map[art.Who]bool{art.Person: true}, course.Triangles.Lessons()
	for _, level := range bots.Levels() {
		its := characterOf(level)
		if faces[its.who] || slices.Contains([]string{its.meeting, its.handed, its.won, its.lost}, "") {
			t.Errorf("%v is %+v", level, its)
		}
		faces[its.who] = true
		if level != bots.Perfect && !slices.ContainsFunc(lessons, func(unit challenge.Unit) bool { return unit.ID == level.Lesson() }) {
			t.Errorf("%v has no lesson %q", level, level.Lesson())
		}
	}
}

func TestTheLadderFitsAndARivalSpeaksWithoutMovingTheBoard(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Computer")
		p.Wait(1)
		expectSpoken(p, "Random, rival 1. Try this one next.")
		for _, level := range bots.Levels() {
			if tile := p.Find(rivalName(level)); tile.H < 80 || tile.Bottom() > p.App.Stage().Pixels().Y {
				p.T.Errorf("%v is at %v", level, tile)
			}
		}
		p.Tap("Hare")
		p.Expect(characterOf(bots.Hare).meeting)
		expectSpoken(p, "Hare says: "+characterOf(bots.Hare).meeting)
		p.ExpectTidy()
		board := p.Find("Grid")
		p.Tap("New game", "Moves second: Person", "Start")
		p.ExpectNot(characterOf(bots.Hare).meeting)
		p.Wait(1)
		if p.Find("Grid") != board {
			p.T.Errorf("the board has moved from %v to %v", board, p.Find("Grid"))
		}
	})
}

func TestARivalSaysOnlyWhatHappened(t *testing.T) {
	lines := strings.Split(lostByFirst, ",")
	until := func(count int) string { return strings.Join(lines[:count], ",") }
	for _, example := range []struct {
		level       bots.Level
		lines, want string
	}{
		{bots.Mole, "0001,0010,2223,3233", characterOf(bots.Mole).slip},
		{bots.Mole, "0001,2223,0010,1001", ""},
		{bots.Mole, "0001,0010,2223", characterOf(bots.Mole).meeting}, // it was the person who missed one
		{bots.Hare, "0001,0010", characterOf(bots.Hare).slip},
		{bots.Hare, "0001,2223", characterOf(bots.Hare).meeting},
		{bots.Perfect, "0001,0010,2223,3233", ""},
		{bots.Fox, until(33), characterOf(bots.Fox).won},
		{bots.Fox, wonByFirst, characterOf(bots.Fox).lost},
	} {
		game, err := triangles.ParseGame(example.lines)
		if got := speechAt(game, example.level, triangles.Second).words; err != nil || got != example.want {
			t.Errorf("after %s, %v says %q, not %q (%v)", example.lines, example.level, got, example.want, err)
		}
	}
}

func TestAWinOffersTheNextRivalAndShowsOnTheMenu(t *testing.T) {
	p := ended(t, bots.Hare, wonByFirst)
	next := rivalName(bots.Hare + 1)
	p.Expect("You against Hare: 1 won.", "Next on the journey:", characterOf(bots.Hare).lost)
	p.Tap("All rivals")
	expectSpoken(p, "Beaten. "+bots.Hare.BlindSpot())
	expectSpoken(p, "Try this one next. "+(bots.Hare+1).BlindSpot())
	p.Press("Escape")
	p.Find("Next lesson")
	p.Tap("Play " + next)
	p.Expect(characterOf(bots.Hare + 1).meeting)
	p.Tap("Menu")
	p.Expect("Hare beaten")
}

func TestATieAndAWinAtTheTopOfferARematch(t *testing.T) {
	for words, p := range map[string]*scenetest.Player{
		"You against Bear: 1 tied.":         ended(t, bots.Bear, tiedByFirst),
		"That was the journey's last stop.": ended(t, bots.Perfect, wonByFirst),
	} {
		p.Expect(words)
		if p.Has("Journey's end") {
			p.Tap("Rematch")
		} else {
			p.Press("Enter")
		}
		p.Expect("Sides swapped")
	}
}

func TestASeriesAgainstARivalIsShownBesideTheRecord(t *testing.T) {
	p := ended(t, bots.Greedy, wonByFirst)
	p.Press("a")
	playOut(p)
	p.Await("Its lesson:")
	p.Expect("The series is level at 1–1.", "You against Greedy: 1 won, 1 lost.")
	for _, size := range scenetest.Sizes {
		p.App.Resize(size, 1)
		p.ExpectTidy()
	}
}

func TestALossOffersALessonOrTheRivalBelow(t *testing.T) {
	p := ended(t, bots.Fox, lostByFirst)
	p.Until("the lesson", func() bool { return p.Has("Take the lesson") })
	p.Expect("You against Fox: 1 lost.")
	lesson, _, _ := playTab(p).lessonAfterLoss()
	p.Expect("“" + lesson.Title + "”")
	p.Tap("Take the lesson")
	p.ExpectNot("You against")
	p.Expect(lesson.Title)
	p.Tap("Play")
	p.Wait(2)
	p.Tap("Play " + rivalName(bots.Fox-1))
	p.Expect(characterOf(bots.Fox - 1).meeting)
	p.Tap("Menu")
	p.ExpectNot(" beaten,")

	p = ended(t, bots.Random, lostByFirst)
	p.Tap("All rivals")
	expectSpoken(p, "Draws any line. 1 lost.")
}

func TestTheLessonIsTheMistakesAndNotTheRivals(t *testing.T) {
	p := scenetest.Start(t, Game())
	var game triangles.Game // the first player never takes a triangle while there is another line
	for !game.Board().Over() {
		lines := bots.Greediest(game.Board(), game.Board().Legal())
		if game.Board().Turn() == triangles.First {
			others := slices.DeleteFunc(game.Board().Legal(), func(line triangles.Line) bool {
				_, closed, _ := game.Board().Draw(line)
				return len(closed) > 0
			})
			lines = append(others, lines...)
		}
		game, _ = game.Play(lines[0])
	}
	merge(p, string(scenetest.SaveOfOpenGame("fox", game.String())))
	p.Tap("Triangles")
	p.Await("Its lesson:")
	if lesson, _, _ := playTab(p).lessonAfterLoss(); lesson.ID != "closing" && lesson.ID != "safe-lines" {
		t.Errorf("the lesson is %s", lesson.ID)
	}
}

func TestAGameCountsOnceWhateverBecomesOfIt(t *testing.T) {
	first, last := beforeTheEnd(t, bots.Hare, wonByFirst)
	second := first.SecondWindow()
	second.Tap("Triangles")
	first.Type(last)
	second.Type(last)
	second.Saved()
	backup, once := first.Saved(), kinds.Tally{Wins: 1}
	expectTally(first, bots.Hare, once)

	first.Press("u", "r", "u")
	first.Type(last)
	expectTally(first, bots.Hare, once)

	first.Press("u", "u", "u", "u", "u", "u", "u", "u")
	playOut(first)
	first.Expect("second try")
	expectTally(first, bots.Hare, once)

	for _, card := range first.App.Library().Cards() {
		first.App.Library().Remove(card.ID)
	}
	first.Restart()
	expectTally(first, bots.Hare, once)
	merge(first, backup)
	expectTally(first, bots.Hare, once)
}

func TestLinksAndOtherBoardsDoNotCount(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("game=triangles&tab=Play&seats=person,hare&moves=" + wonByFirst)
	p.Await("it came from a link")
	p.Tap("New game", "Fewer Rows", "Fewer Columns", "Start")
	playOut(p)
	p.Expect("Only 4×4 games count")
	expectTally(p, bots.Hare, kinds.Tally{})
}

func TestAnOlderSaveCountsItsGamesAndItsBestScores(t *testing.T) {
	older := string(scenetest.SaveOfOpenGame("greedy", wonByFirst))
	onlyTheScore := `{"version": 1, "records": {"triangles/score/greedy": 12}}`

	p := scenetest.Start(t, Game())
	merge(p, onlyTheScore)
	p.Expect("Greedy beaten")
	expectTally(p, bots.Greedy, kinds.Tally{Wins: 1})
	merge(p, older) // it is the game that earned the score
	expectTally(p, bots.Greedy, kinds.Tally{Wins: 1})

	p, last := beforeTheEnd(t, bots.Greedy, wonByFirst)
	merge(p, onlyTheScore)
	p.Press("u", "r")
	p.Type(last) // a new game with the same score is another win
	expectTally(p, bots.Greedy, kinds.Tally{Wins: 2})

	p = scenetest.Start(t, Game())
	merge(p, strings.ReplaceAll(string(scenetest.SaveOfManyGames(40)), `"person"]`, `"strong"],"seed":7`))
	merge(p, older)
	p.Restart()
	expectTally(p, bots.Greedy, kinds.Tally{Wins: 1})
	if tally := kinds.TallyAgainst(p.App.Library(), bots.Strong); tally.Wins+tally.Ties+tally.Losses != 1 {
		t.Errorf("forty copies of one game count as %+v", tally)
	}
}
