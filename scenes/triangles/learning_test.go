package triangles

import (
	"testing"

	"quartet/scenes/dev/scenetest"
)

func TestPlayingTheComputer(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("New game", "Moves second: Perfect")
		p.ExpectTidy()
		p.Tap("Start", "Hint")
		p.Await("0011 gives nothing away")
		p.Expect("With best play Player 1 wins 10–8")
		p.ExpectTidy()
		p.Type("0001")
		p.Expect("Thinking…")
		p.Await("Player 1 to draw")
		if p.Sees(chartCaption) {
			p.T.Error("the chart is shown unasked")
		}
		p.Tap("Chart", "Undo")
		p.Expect("Player 1 starts", chartCaption)
	})
}

func TestALateAnswerIsDroppedAfterAnUndo(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("New game", "Moves second: Perfect", "More Rows", "More Columns", "More Columns")
	p.Expect("Expert")
	p.Tap("Start")
	p.Type("4445")
	p.Wait(1)
	p.Tap("Undo")
	match := p.App.Open("triangles").(*scene).play
	p.Tap("Hint")
	p.Await("Estimate:")
	if lines := wholeLine(match.game); lines.String() != "5x6:4445" || match.game.ComputerToMove() {
		t.Errorf("the record is %v", lines)
	}
}

func TestReviewingAPastedGame(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Clipboard = "0001, 0010,\r\n1001\r\n"
		p.Tap("Review", "Lines", "Paste")
		p.Await("Line 3 is in the opening")
		p.Press("Home", "Right")
		p.Await("Line 1 is in the opening")
		p.Tap("Everything")
		p.Await("Line 1, in red, turned a win into a tie")
		p.Tap("Values")
		p.Await("final margin for Player 2")
		p.ExpectTidy()
		p.Tap("Lines", "Copy")
		if p.Clipboard != "0001,0010,1001" {
			p.T.Errorf("copied %q", p.Clipboard)
		}
		p.Tap("Retry")
		p.Type("2233")
		p.Await("Line 1 was a best line")
		p.Expect("Perfect")
	})
}

func TestABadPasteKeepsTheGame(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Type("0001")
	p.App.Stage().Paste("0011,1001")
	p.Expect("move 2: 1001 crosses")
	p.Tap("OK")
	p.Expect("Player 2 to draw")
}
