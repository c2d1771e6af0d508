package triangles

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/scenes/dev/scenetest"
)

// firstLines returns the game in which each player draws the first legal line. Player 2 wins it 12-6.
func firstLines() (game triangles.Game) {
	for !game.Board().Over() {
		game, _ = game.Play(game.Board().Legal()[0])
	}
	return game
}

func TestRetryIsAGameOfItsOwn(t *testing.T) {
	for listed, bring := range map[string]func(*scenetest.Player){
		"a second try": func(p *scenetest.Player) { finish(p); p.Wait(1); p.Tap("Review game") },
		"taken over":   func(p *scenetest.Player) { p.App.Stage().Paste(firstLines().String()) },
	} {
		t.Run(listed, func(t *testing.T) {
			scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
				bring(p)
				p.Press("Home", "Right")
				p.Press("e")
				p.Await("Line 1, in red")
				p.Tap("Retry")
				p.Type("2233")
				p.Restart()
				p.Tap("Your games")
				p.Await("Player 2 wins 12–6")
				p.Await("Unfinished")
				if p.ExpectNot("variation"); len(p.App.Library().Cards()) != 2 {
					p.T.Errorf("Your games has %v", p.App.Library().Cards())
				}
			})
		})
	}
}

func TestAnotherLineInAnUnfinishedGameIsAVariation(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Type("00110102u2233")
		p.Restart()
		p.Tap("Triangles", "Review", "Variations")
		p.ExpectTidy()
		p.Tap("Variation 1")
		p.Expect("Variation 1", "0011,0102")
		p.ExpectTidy()
		p.Tap("Menu", "Your games")
		if p.Await("1 variation"); p.Has("Game 2") {
			p.T.Error("the variation is a game of its own")
		}
	})
}

func TestASecondEnterLeavesTheResultAndARematchKeepsIt(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type(strings.ReplaceAll(firstLines().Until(32).String(), ",", ""))
	p.Press("Down", "Down", "Down", "Down", "Right", "Right", "Enter", "Right", "Enter", "Enter")
	p.Wait(1)
	p.Press("Enter")
	p.Expect("Player 2 wins 12–6")
	p.Press("a")
	p.Expect("Sides swapped")
	p.OpenListed("Player 2 wins 12–6", "Review")
}

func TestADoubleClickOnADialogDrawsNoLineUnderIt(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("New game")
	p.Wait(1)
	start := p.Find("Start").Centre()
	for range 2 {
		p.Drag(start, start)
		p.Wait(0.1)
	}
	p.Expect("Player 1 starts")
}

func TestOnlyAPlayersOwnGameEarnsARecord(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Stage().Paste(firstLines().String())
	p.Tap("Back", "Play from here")
	p.Type(firstLines().Moves()[32].Line.String())
	p.Wait(1)
	p.Expect("wins 12–6", "does not count for your record: it was taken over")
	p.Tap("Menu")
	if strings.Contains(p.Saved(), "triangles/score/") || strings.Contains(p.Saved(), "triangles/played/") {
		t.Errorf("saved %s", p.Saved())
	}

	p.App.Follow("game=triangles&seats=perfect,person&moves=" + firstLines().Until(32).String())
	p.OpenListed("after 32 lines", "Continue")
	p.Type(firstLines().Moves()[32].Line.String())
	p.Wait(1)
	p.Expect("does not count for your record: it came from a link")

	p.Tap("New game", "Moves first: Random", "Start")
	game := p.App.Open("triangles").(*scene).play.game
	p.Until("the end", func() bool {
		if game.PersonToMove() {
			p.Type(game.State().Board().Legal()[0].String())
		}
		return p.Has("Rematch")
	})
	p.Wait(1)
	p.ExpectNot("does not count")
	p.Expect("You against Random: 1 ")
}

func TestABotsMatchIsSavedBehindTheMenuAndIsWhatItsTabCopies(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type("2233")
	p.Tap("Bots")
	fastest := p.Find("Pace").At(0.01, 0.5)
	p.Drag(fastest, fastest)
	p.Tap("Set up", "Moves first: Random", "Host", "Menu")
	p.Until("the autosave", func() bool {
		saved, _ := p.Read()
		return regexp.MustCompile(`"moves":"(\d{4},){32}\d{4}"`).Match(saved)
	})
	p.Tap("Triangles")
	if p.Press("Ctrl+C"); strings.Count(p.Clipboard, ",") != 32 {
		t.Errorf("copied %q", p.Clipboard)
	}
	p.OpenListed("Random against Greedy", "Review")
}

func TestAStoppedBotsMatchGoesOn(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Bots", "Set up", "Moves first: Person", "Moves second: Person", "Host")
	for _, line := range []string{"0011", "2223"} {
		p.Until("the person's turn", func() bool { return p.Has("Board") })
		p.Type(line)
		p.Until("the line", func() bool { return strings.Contains(p.Saved(), line) })
		p.Tap("Stop")
		p.Restart()
		p.OpenListed("Unfinished", "Continue")
		p.Tap("Go on")
	}
	if p.Tap("Stop"); !strings.Contains(p.Saved(), `"0011,2223"`) || len(p.App.Library().Cards()) != 1 {
		t.Errorf("saved %s", p.Saved())
	}
}

func TestATabThatLagsBehindDoesNotSaveOverNewerMoves(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type("0011")
	p.Tap("Review")
	tabs := p.App.Open("triangles").(*scene)
	for _, text := range []string{"2223", "3233"} { // as a computer would, behind Review and before it has followed
		line, _ := triangles.ParseLine(text)
		_ = tabs.play.game.Play(line)
	}
	tabs.takeOver(1, false)
	p.Type("0102")
	if saved := p.Saved(); !strings.Contains(saved, "0011,2223,3233") || !strings.Contains(saved, "0102") {
		t.Errorf("saved %s", saved)
	}
}

func TestAGameThatLoadsLateDoesNotReplaceOneOpenedInReviewSince(t *testing.T) {
	p := scenetest.Open(t, Game())
	s := p.App.Open("triangles").(*scene)
	release := p.Slowly(func() {
		s.play.game.Prepare(func(context.Context) (timeline.Record, error) { return timeline.Record{Moves: "2223"}, nil })
	})
	s.inspect(s.play.game)
	p.App.Follow("#position=0001,0010")
	release()
	if got := wholeLine(s.review.game).String(); got != "0001,0010" {
		t.Errorf("Review has %s", got)
	}
}
