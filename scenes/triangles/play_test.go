package triangles

import (
	"slices"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
	"quartet/sounds"
)

// pointAt returns a place on the standard board, in rows and columns.
func pointAt(p *scenetest.Player, row, col float64) graph.Pt { return p.Find("Grid").At(col/3, row/3) }

func touch(p *scenetest.Player, row, col float64) { p.Drag(pointAt(p, row, col), pointAt(p, row, col)) }

// finish draws the first legal line until the game is over.
func finish(p *scenetest.Player) { p.Type(strings.ReplaceAll(firstLines().String(), ",", "")) }

func TestEveryWayToDrawALine(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Two players")
		p.Wait(0.4)
		p.Expect("Player 1 starts")
		touch(p, 0.03, 0.5)
		p.Expect("0001", "Player 2 to draw")
		p.Drag(pointAt(p, 1, 0), pointAt(p, 0.1, 0.1))
		p.Expect("0010")
		touch(p, 0, 1)
		touch(p, 1, 0)
		p.Expect("1001", "Triangle! Player 1 goes again", "Extra turn")
		p.ExpectSound(sounds.Capture)
		p.Press("Right", "Right", "Enter", "Down", "Right", "Enter")
		p.Wait(0.2)
		p.Expect("0112")
		p.Type("3332")
		p.ExpectTidy()
		p.Expect("3233")
	})
}

func TestIllegalLinesAreRefusedWithTheirReason(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type("0011")
	touch(p, 0.75, 0.25)
	p.Expect("crosses the other diagonal")
	touch(p, 0.3, 0.3)
	p.Expect("is drawn already")
	p.Drag(pointAt(p, 3, 0), pointAt(p, 3, 2))
	p.Expect("does not join two neighbouring points")
	p.ExpectSound(sounds.Refuse)
	p.Type("2223")
	p.Expect("Player 1 to draw")
}

func TestUndoRedoAndRematch(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		finish(p)
		p.Wait(1)
		p.Expect("Player 2 wins 12–6", "In a rematch")
		p.ExpectTidy()
		p.Tap("Undo")
		if p.Sees("In a rematch") {
			p.T.Error("the result outlived the undo")
		}
		p.Tap("Redo", "Rematch")
		p.Expect("Player 2 starts")
		finish(p)
		p.Restart()
		p.Tap("Triangles")
		p.Expect("The series is level at 1–1.")
		p.Tap("Rematch")
		finish(p)
		p.Await("Player 2 leads the series 2–1.")
	})
}

func TestANewLineEndsTheRedo(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type("00010010u2223")
	if p.Has("Redo") || p.Sees("0010") {
		t.Error("the undone line is still there")
	}
}

func TestTheResultAnswersEnterAndEscape(t *testing.T) {
	p := scenetest.Open(t, Game())
	finish(p)
	p.Wait(2)
	p.Press("Enter")
	p.Expect("Player 2 starts", "1 game won", "0 games won")
	finish(p)
	p.Wait(2)
	p.Press("Escape")
	p.Expect("Winner")
	p.ExpectNot("The series")
}

func TestTheFirstLinesDoNotMoveTheBoard(t *testing.T) {
	others := []graph.Pt{{X: 320, Y: 568}, {X: 360, Y: 640}, {X: 500, Y: 800}, {X: 768, Y: 1024}}
	for _, size := range slices.Concat(scenetest.Sizes, others) {
		p := scenetest.Open(t, Game())
		p.App.Resize(size, 1)
		p.Tap("Two players")
		p.Wait(1)
		p.ExpectTidy()
		before := p.Find("Grid")
		for _, line := range []string{"0001", "0010", "1001"} {
			p.Type(line)
			p.Wait(1)
			if after := p.Find("Grid"); after != before {
				t.Errorf("in %v, line %s moved the board from %v to %v", size, line, before, after)
			}
		}
	}
}
