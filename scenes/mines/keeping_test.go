package mines

import (
	"strings"
	"testing"

	"quartet/engine/mines/course"
	"quartet/engine/text/textfile"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

func TestUndoBringsBackWhatAFileOrALinkReplaced(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Sandbox", "Field", "Fly it", "delta")
	drop(p, "..c", "east\n")
	p.App.Follow("field=a.b.c&script=west")
	p.Expect("5×1, 3 mines")
	p.Tap("Undo")
	p.Expect("3×1, 1 mine", "1 east")
	p.Tap("Undo")
	p.Expect("7×7, 1 mine", "1 delta")
	p.Press("Ctrl+Y")
	p.Restart()
	p.OpenListed("7×7, 1 mine", "Replay")
	p.Await("pass (5)")
}

func TestAStrokeOfThePainterIsOneUndo(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Sandbox")
	middle := p.Find("Field").Centre()
	p.Drag(middle, middle.Plus(64, 0))
	p.Tap("Clear", "Undo")
	p.Expect("2 mines")
	p.Tap("Undo")
	p.Expect("0 mines")
	p.Tap("Redo")
	p.Expect("2 mines")
}

func TestAnEditLeavesTheSampleAsItShips(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Script")
	p.Press("Ctrl+A")
	p.Type("alpha")
	p.Restart()
	p.Tap("Mine clearing", "Choose…", "Watch the sample")
	p.Await("pass (8)")
	p.OpenListed("Sample mission", "Continue")
	p.Expect("1 alpha")
}

func expectStars(p *scenetest.Player, want int) {
	p.T.Helper()
	if got := course.Mines.Puzzles()[0].Stars(p.App.Library()); got != want {
		p.T.Fatalf("%d stars, not %d", got, want)
	}
}

func TestAPassReachedByScrubbingIsRecorded(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Start")
	p.Type("gamma")
	p.Wait(1)
	expectStars(p, 0)
	time := p.Find("Time")
	p.Drag(time.At(0.1, 0.5), time.At(1, 0.5))
	p.Expect("Three stars")
	expectStars(p, 3)
}

func TestNoResultIsShownThatTheScriptDoesNotHave(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "..c")
	p.Wait(2)
	p.Expect("No script yet")
	p.ExpectNot("fail (0)", "Fail")

	drop(p, "gamma\nnorht\n")
	p.Wait(3)
	p.Expect(`Line 2: unknown word "norht"`, "No result yet")
	p.ExpectNot("pass (", "If cleared now")

	p.App.Drop([]textfile.File{textfile.New("abbrev.script", "n\ne\nd\n")})
	p.Expect("3×1, 1 mine", `Line 1: unknown word "n"`)
}

func TestHelpDoesNotLeaveTheTimeSliderHeld(t *testing.T) {
	p := scenetest.Open(t, Game())
	at := p.Find("Time").Centre()
	p.App.Stage().Point(graph.Pointer{Phase: graph.Down, At: at})
	p.Press("?", "Escape")
	p.App.Stage().Point(graph.Pointer{Phase: graph.Up, At: at})
	p.Tap("Play")
	p.Wait(6)
	p.Expect("pass (8)")
}

func TestAScriptPastTheLimitsIsRefusedAtOnce(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Start", "north", "Script")
	for _, flood := range []string{strings.Repeat("\n", 16<<20-100), strings.Repeat("\r", 100_001), strings.Repeat("x", 3<<20)} {
		p.App.Stage().Paste(flood)
		if p.Expect("100000 lines"); len(p.Saved()) > 2000 {
			t.Fatal("it was saved")
		}
		p.Wait(10)
	}
	p.App.Drop([]textfile.File{textfile.New("long.script", strings.Repeat("\n", 100_001))})
	p.Await("long.script: the script is over the limit")
}

func TestNarrowingThePainterAsksBeforeItRemovesMines(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("#field=.a.b.c.")
	p.Tap("Paint", "Fewer Width")
	p.Expect("5×1, 3 mines")
	p.Tap("Fewer Width")
	p.Expect("Remove 2 mines?")
	p.Tap("Cancel")
	p.Expect("5×1, 3 mines")
	p.Tap("Width")
	p.Type("1\n")
	p.Tap("Remove")
	p.Expect("1×1, 1 mine")
	p.ExpectNot("Remove")
	p.Tap("Undo")
	p.Expect("5×1, 3 mines")
}
