package triangles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/triangles"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
	"quartet/scenes/dev/scenetest"
)

var oracle solver.Solver

func bestLines(p *scenetest.Player, b triangles.Board) []triangles.Line {
	analysis, _ := oracle.Analyse(p.T.Context(), b, 0)
	return analysis.Best()
}

// onBoard reads the game from the screen.
func onBoard(p *scenetest.Player) (game triangles.Game) {
	for _, text := range p.App.Stage().Outline().Text {
		if lines, found := strings.CutPrefix(text, "Lines drawn: "); found {
			game, _ = triangles.ParseGame(lines)
		}
	}
	return game
}

// solve draws the last of the best lines each time, which is seldom the one that a hint shows.
func solve(p *scenetest.Player) {
	p.T.Helper()
	for {
		p.Until("a turn", func() bool { return p.Has("Board") || p.Sees("Right") || p.Sees("Lesson done") || p.Sees("Solved") })
		if !p.Has("Board") {
			return
		}
		best := bestLines(p, onBoard(p).Board())
		p.Type(best[len(best)-1].String())
	}
}

func wrongLine(p *scenetest.Player, b triangles.Board) triangles.Line {
	best := bestLines(p, b)
	return slices.DeleteFunc(b.Legal(), func(line triangles.Line) bool { return slices.Contains(best, line) })[0]
}

func TestEveryLessonIsPlayedThrough(t *testing.T) {
	scenetest.PlayLessons(t, Game(), 11, func(p *scenetest.Player, _ challenge.Challenge) {
		p.Type(wrongLine(p, onBoard(p).Board()).String())
		p.ExpectWrong()
		solve(p)
	})
}

func openUnit(t *testing.T, id string) *scenetest.Player {
	p := scenetest.Start(t, Game())
	p.App.Follow("#scene=triangles&learn=" + id)
	p.Wait(0.4)
	return p
}

func TestAWrongAnswerIsPlayedOutAndThenTakenBack(t *testing.T) {
	p := openUnit(t, "smallest-gift")
	start := onBoard(p)
	p.Type("0102")
	p.Await("It opens a chain of 6 for your opponent, when giving 1 was enough.")
	p.Until("the punishment", func() bool { return onBoard(p).Len() > start.Len()+4 })
	p.Tap("Show me")
	if onBoard(p).Len() != start.Len() {
		t.Errorf("Show me starts from %v", onBoard(p))
	}
	p.Wait(1)
	if p.Tap("Try again"); onBoard(p).String() != start.String() {
		t.Errorf("the second try starts from %v", onBoard(p))
	}
}

func TestPuzzlesGoOnToTheEndAndCountSlips(t *testing.T) {
	all := puzzles.All()
	for slips, number := range []int{len(all), 70, 6} {
		p := openUnit(t, fmt.Sprint("puzzle-", number))
		p.ExpectNot(string(all[number-1].Theme))
		if slips > 0 {
			p.Type(wrongLine(p, onBoard(p).Board()).String())
			p.ExpectWrong()
			p.Restart() // which forgives nothing
			p.Tap("Triangles")
			p.Wait(0.4)
		}
		if slips > 1 {
			p.Press("h")
			p.Await("Hint again")
			p.Press("h") // a solved puzzle keeps one star, whatever the slips
			p.Await("The ticked line hands over 2 triangles")
		}
		solve(p)
		p.Expect(string(all[number-1].Theme), fmt.Sprint(3-slips, " star"))
		if end, puzzle := onBoard(p).Board(), all[number-1]; !end.Over() || end.Score(puzzle.Game().Board().Turn()) != puzzle.Score {
			t.Errorf("puzzle %d stopped at %v", number, onBoard(p))
		}
		p.Tap("Menu")
		p.Expect(fmt.Sprintf("1 of %d puzzles solved", len(all)))
	}
}

func TestLeavingWhileTheRestIsPlayedOutKeepsTheStars(t *testing.T) {
	p := openUnit(t, "puzzle-70")
	for !p.Sees("watch the rest") {
		p.Type(bestLines(p, onBoard(p).Board())[0].String())
		p.Until("a turn", func() bool { return p.Has("Board") || p.Sees("watch the rest") })
	}
	p.Wait(0.1)
	p.ExpectNot("Solved")
	p.Tap("The list")
	p.Expect("Not the smallest gift", "1 of 21 puzzles solved")
	p.Tap("Puzzle 70")
	p.Await("Solved")
	p.Expect("3 stars")
	if !onBoard(p).Board().Over() {
		t.Errorf("it opens at %v", onBoard(p))
	}
}

func TestALessonGoesOnWhereItWasAfterARestartAndInASecondWindow(t *testing.T) {
	p := openUnit(t, "last-two")
	solve(p)
	p.Tap("Next")
	p.Type("1011")
	p.Await("draw again")
	p.Wait(0.1)
	reached := onBoard(p).String()
	p.Restart()
	p.Tap("Triangles")
	p.Await("Step 2 of 3")
	other := p.SecondWindow()
	other.Tap("Triangles")
	other.Await(reached)
	solve(p)
	p.Wait(0.1)
	p.App.SaveNow()
	other.Await("You kept control")
}

func TestOwnMistakesComeBackAsPuzzles(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Journey", "Your mistakes")
	p.Await("None yet")
	p.App.Follow("#position=0001,1011,0010,2223") // a stranger's mistakes are not the player's
	p.Tap("Play")
	p.Type("000100102223")
	p.Tap("Journey")
	p.Await("0 of 2 put right")
	p.Expect("Line 2", "Line 3")
	p.ExpectNot("Line 1") // nobody could have seen that one
	p.ExpectNot("Line 4")
	p.Tap("Puzzle 1")
	p.Restart()
	p.Tap("Triangles")
	p.Await("one of your games")
	friend := scenetest.Start(t, Game())
	friend.App.Follow(p.Link())
	friend.Await(onBoard(p).String())
	solve(p)
	p.Tap("The list")
	p.Await("1 of 2 put right")
}
