package mines

import (
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

func TestTheCameraIsMovedByDragKeysWheelAndPinch(t *testing.T) {
	for name, move := range map[string]func(p *scenetest.Player, at graph.Pt){
		"drag": func(p *scenetest.Player, at graph.Pt) { p.Drag(at, at.Plus(80, 0)) },
		"keys": func(p *scenetest.Player, _ graph.Pt) { p.Press("Shift+Left") },
		"wheel": func(p *scenetest.Player, at graph.Pt) {
			p.App.Stage().Point(graph.Pointer{Phase: graph.Move, At: at})
			p.App.Stage().Wheel(graph.P(0, -100))
		},
		"pinch": func(p *scenetest.Player, at graph.Pt) { p.App.Stage().Pinch(at, 1.5) },
	} {
		t.Run(name, func(t *testing.T) {
			p := scenetest.Open(t, Game())
			p.Wait(0.5)
			move(p, p.Find("Cuboid").Centre())
			p.Tap("Reset the view", "Look straight down", "Reset the view")
		})
	}
}

func TestAMineSaysWhereItIsAndWhyItWasPassed(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "..c", "north\n\n\n")
	p.Press("Home")
	p.Wait(1)
	cuboid := p.Find("Cuboid")
	for i := 0; i < 400 && !p.Sees("to go"); i++ {
		p.App.Stage().Point(graph.Pointer{Phase: graph.Move, At: cuboid.At(float64(i%20)/20, float64(i/20)/20)})
	}
	p.Expect("1 east", "3 km down, 3 to go")
	p.Press("End")
	p.Await("Too late! It lies 3 km down, and step 3 sank to it.")
}

func TestWatchHidesAllButTheRun(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		before := p.Find("Cuboid")
		p.Tap("Watch")
		if during := p.Find("Cuboid"); during.W*during.H <= before.W*before.H || p.Has("Script") || p.Has("Menu") {
			p.T.Errorf("the cuboid went from %v to %v, beside %q", before, during, p.App.Stage().Outline().Text)
		}
		p.Press("Escape")
		p.Find("Script")
	})
}

func TestAQuickDragPaintsEveryCellThatItCrosses(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Sandbox")
	p.Wait(0.5)
	middle := p.Find("Field").Centre()
	cell := min(p.Find("Field").H/7, 72)
	p.Drag(middle.Plus(-3*cell, 0), middle.Plus(3*cell, 0))
	p.Expect("7×7, 7 mines")
	p.Tap("Undo")
	p.Expect("7×7, 0 mines")
}

func TestASwipeScrollsTheScriptAndSelectsNothing(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "..Z", strings.Repeat("north\nsouth\n", 20))
	p.Tap("Pause")
	p.Press("Home")
	p.Wait(1)
	script := p.Find("Script")
	p.Drag(script.At(0.6, 0.9), script.At(0.6, 0.1))
	p.Wait(1)
	p.Expect("39 north")
	p.Tap("alpha")
	if kept := strings.Count(p.Link(), "north"); kept != 20 {
		t.Errorf("%d of the 20 norths are left", kept)
	}
}
