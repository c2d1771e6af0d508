package scenes

import (
	"strings"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

var everyTab = map[string][]string{
	"Triangles": {"Review", "Bots", "Play"}, "Mine clearing": {"Sandbox", "Missions"},
	"Boxes": {"Draft", "Classic"}, "Rock paper scissors": {"Strategies", "Champion", "Friend", "Machine"},
}

func lookAtEverything(p *scenetest.Player) {
	for _, game := range games.Games() {
		p.Tap(game.Title)
		for _, tab := range everyTab[game.Title] {
			p.Tap(tab)
			p.Settle()
			p.Wait(0.3)
		}
		p.Tap("Menu")
	}
}

func TestLookingAndResizingInAnotherWindowLosesNothing(t *testing.T) {
	busy := scenetest.Start(t, games.Games()...)
	idle := busy.SecondWindow()
	lookAtEverything(idle) // so that it holds a state of its own for every tab
	idle.App.SaveNow()     // as a real one would within a moment; this one's clock now stands still
	leaveTraces(busy)
	busy.App.SaveNow()

	idle.App.NoteWindow([2]int{1280, 720}, false, true)
	idle.App.NoteWindow([2]int{900, 700}, false, false)
	idle.App.Resize(graph.P(900, 700), 1)
	for _, game := range games.Games() {
		idle.Tap(game.Title, "Menu")
	}
	idle.App.SaveNow()

	busy.Restart()
	expectTraces(busy)
	if busy.App.Window != [2]int{900, 700} {
		t.Errorf("the resize was not saved: %v", busy.App.Window)
	}
}

func TestLookingWritesNothing(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	lookAtEverything(p)
	lookAtEverything(p)
	before := p.Saved()
	other := p.SecondWindow()
	if lookAtEverything(other); other.Saved() != before {
		t.Errorf("%s\nbecame\n%s", before, other.Saved())
	}
}

func TestAnIdleWindowFollowsAnother(t *testing.T) {
	first := scenetest.Start(t, games.Games()...)
	second := first.SecondWindow()
	second.Tap("Triangles")
	first.Tap("Settings", "Name 2")
	first.Type("Blue\n")
	first.Tap("Close", "Triangles")
	first.Type("0011")
	first.App.SaveNow()
	second.Await("Blue to draw")
	second.Type("2223")
	second.App.SaveNow()
	first.Await("2223")
	first.Tap("Menu", "Your games")
	if first.Settle(); first.Has("Game 2") {
		t.Error("one game became two")
	}
}

func TestAWindowThatOnlyFollowsDoesNotMoveForTheComputer(t *testing.T) {
	first := scenetest.Start(t, games.Games()...)
	second := first.SecondWindow()
	second.Tap("Triangles")
	first.Tap("Triangles", "New game", "Moves second: Random", "Start")
	first.Type("0011")
	before := first.Saved()
	second.Await("Paused")
	if second.Wait(3); second.Saved() != before {
		t.Error("it wrote what its user did not change")
	}
	second.Press("c")
	second.Await("Player 1 to draw")
}

func TestTwoWindowsThatEditAtOnceBothKeepTheirScript(t *testing.T) {
	first := scenetest.Start(t, games.Games()...)
	first.Tap("Mine clearing", "Start")
	first.Type("north")
	second := first.SecondWindow()
	second.Tap("Mine clearing", "Script")
	second.Press("Ctrl+End")
	second.Type(" beta")
	first.Type(" alpha")
	first.App.SaveNow()
	if saved := second.Saved(); !strings.Contains(saved, "north beta") || !strings.Contains(saved, "north alpha") {
		t.Errorf("saved %s", saved)
	}
	second.Restart()
	second.Tap("Your games")
	if second.Settle(); !second.Has("Game 2") {
		t.Error("the other script cannot be reached")
	}
}
