package mines

import (
	"slices"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// hear fails unless a screen reader is told some words in a role.
func hear(p *scenetest.Player, role graph.Role, words string) graph.Item {
	p.T.Helper()
	stage := p.App.Stage()
	stage.Mirrored = true
	stage.Invalidate()
	items := stage.Mirror()
	i := slices.IndexFunc(items, func(item graph.Item) bool { return item.Role == role && strings.Contains(item.Name, words) })
	if i < 0 {
		p.T.Fatalf("no %s says %q in %v", role, words, items)
	}
	return items[i]
}

// mineAt returns where a mine is on the board, in pixels.
func mineAt(p *scenetest.Player, name string) graph.Pt {
	p.T.Helper()
	p.Wait(0.4) // for the screen to slide in
	share, size := hear(p, graph.ButtonRole, name).Bounds.Centre(), p.App.Stage().Pixels()
	return graph.P(share.X*size.X, share.Y*size.Y)
}

func tapAt(p *scenetest.Player, at graph.Pt) {
	p.Wait(0.4)
	p.Drag(at, at)
}

// planIn opens a field and a script on the sandbox's board.
func planIn(p *scenetest.Player, field, script string) {
	drop(p, strings.ReplaceAll(field, "/", "\n"), script)
	p.Tap("Plan")
}

func expectWritten(p *scenetest.Player, want string) {
	p.T.Helper()
	if got := sceneOf(p).sandbox.Now().Script; got != want {
		p.T.Fatalf("the script is %q, and not %q", got, want)
	}
}

func TestATapFliesToACellInOneEditAndTheGridStaysPut(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		planIn(p, "....k/...../z....", "beta # first")
		at := mineAt(p, "Mine: 2 east, 1 north, 10 steps left.")
		tapAt(p, at)
		expectWritten(p, "beta east # first\neast\nnorth")
		p.Wait(1.5)
		if now := mineAt(p, "Mine: straight below, 8 steps left."); now != at {
			p.T.Errorf("the mine moved from %v to %v", at, now)
		}
		hear(p, graph.NewsRole, "After step 3, north: the vessel is at 2 east, 1 north, with 2 mines left.")
		p.Expect("8", "23")
		p.ExpectTidy()
		tapAt(p, at)
		p.Tap("Undo")
		expectWritten(p, "beta # first")
	})
}

func TestTheBoardWritesAtTheCaretAndNeverPastAMistake(t *testing.T) {
	p := scenetest.Open(t, Game())
	planIn(p, "..z", "north\nsouth\nsuoth\n# end")
	tapAt(p, mineAt(p, "Mine: 1 east"))
	p.Expect("Mend line 3 first")
	expectWritten(p, "north\nsouth\nsuoth\n# end")
	p.Tap("Script")
	p.Press("Ctrl+Home", "Shift+Right")
	tapAt(p, mineAt(p, "Mine: 1 east, 1 south"))
	expectWritten(p, "north\neast\nsouth\nsouth\nsuoth\n# end")
}

func TestPointingAtAPatternShowsWhatItWouldClear(t *testing.T) {
	for name, point := range map[string]func(*scenetest.Player, graph.Pt){
		"mouse": func(p *scenetest.Player, at graph.Pt) { p.App.Stage().Point(graph.Pointer{At: at}) },
		"finger": func(p *scenetest.Player, at graph.Pt) {
			p.App.Stage().Point(graph.Pointer{Phase: graph.Down, At: at, Touch: true})
		},
		"keyboard": func(p *scenetest.Player, _ graph.Pt) {
			p.Tap("Script")
			p.Press("Tab")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := scenetest.Open(t, Game())
			planIn(p, "k.k/.../...", "east\nwest")
			p.Wait(0.4)
			point(p, p.Find("alpha").Centre())
			p.Expect("alpha clears 2 mines")
			hear(p, graph.ButtonRole, "now beta clears nothing")
			expectWritten(p, "east\nwest")
		})
	}
}

func TestTheBoardIsPlayedByKeysAndByAScreenReader(t *testing.T) {
	p := scenetest.Open(t, Game())
	planIn(p, "z...k", "delta")
	p.App.Stage().FocusOn(hear(p, graph.AreaRole, "Planning board").ID)
	p.Press("Right", "Right")
	hear(p, graph.NewsRole, "Mine: 2 east, 10 steps left.")
	p.Press("Enter", "g")
	p.App.Stage().Activate(hear(p, graph.ButtonRole, "Mine: 4 west").ID)
	expectWritten(p, "delta east\neast gamma\nwest\nwest\nwest\nwest")
}

func TestAMoveOnAMinesLastStepIsNoFailureYet(t *testing.T) {
	p := scenetest.Open(t, Game())
	openMission(p, "Move, then fire")
	p.Tap("west")
	p.Wait(2)
	p.Expect("Fire now: step 1 is the last chance")
	p.ExpectNot("Fail", "fail")
	p.Tap("gamma")
	p.Await("Three stars")
}

func TestAFailedRunSaysWhyBesideAHintAndLeadsToItsStep(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		openMission(p, "Move, then fire")
		p.Type("# mine\nwest\ngamma")
		p.Tap("Play")
		p.Find("Cuboid")
		p.Await("Mend it")
		p.Wait(0.5)
		p.Tap("Give me a hint")
		p.Await("Hint: for par")
		p.Expect("so a volley must hit it by step 1.")
		p.ExpectNot("Fail: step 1")
		p.ExpectTidy()
		p.Tap("Mend it", "gamma")
		if got := sceneOf(p).missions.Now().Script; got != "# mine\nwest gamma\ngamma" {
			p.T.Errorf("the script is %q", got)
		}
	})
}

func TestTheSampleSaysWhyItIsUnderPar(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Press("End")
	p.Await("That scores 8, and par is 18. Its 4 volleys cost 20, where par's 2 cost 10.")
}

func TestALargeFieldIsDraggedAndADragWritesNothing(t *testing.T) {
	p := scenetest.Open(t, Game())
	side := strings.Repeat(".", 50)
	planIn(p, side+".z"+side[1:], "delta")
	p.Find("See more of the field")
	at := mineAt(p, "Mine: 1 east")
	p.Wait(0.4)
	p.Drag(at, at.Plus(-100, 0))
	expectWritten(p, "delta")
	tapAt(p, at.Plus(-100, 0))
	expectWritten(p, "delta east")
}

func TestASmallSliceKeepsItsLetters(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "Q"+strings.Repeat(".", 60), "delta\n")
	letters := 0
	for _, text := range p.App.Stage().Outline().Text {
		if text == "Q" {
			letters++
		}
	}
	if letters != 1 { // the mine is outside the cuboid's part of the field
		t.Errorf("the letter is drawn %d times", letters)
	}
}

func TestButtonsThatOnlyChangeThePictureAreAnnounced(t *testing.T) {
	p := scenetest.Open(t, Game())
	for _, c := range [][2]string{
		{"Pause", "Paused."}, {"1×", "Speed 2."}, {"Play", "Playing at speed 2."},
		{"Look straight down", "Showing the cuboid from above."}, {"Enlarge the slice", "Showing the slice."},
		{"Start", "1. First shot."}, {"north", "After step 1, north"}, {"Undo", "Before step 1"},
		{"Sandbox", "0 mines"}, {"Field", "1 mine"},
	} {
		p.Tap(c[0])
		hear(p, graph.NewsRole, c[1])
	}
}
