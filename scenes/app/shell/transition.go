package shell

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// transition is the move from the last screen to the present one.
type transition struct {
	// from is the game that was left, or nil for the menu and Your games.
	from *contract.Game
	at   float64
}

// beginTransition is called while the old screen is still the present one.
func (a *App) beginTransition() {
	if a.stage.Now() == a.transition.at { // it has begun already, or nothing has been shown yet
		return
	}
	a.transition = transition{at: a.stage.Now()}
	a.Play(sounds.Whoosh)
	if a.current != nil {
		a.transition.from = a.current.Game
	}
}

func drawBackdrop(p graph.Pen, game *contract.Game, tint graph.Colour) {
	if game == nil || game.Backdrop == nil {
		p.Backdrop("hall", tint, art.Hall)
	} else {
		p.Backdrop(game.ID, tint, game.Backdrop)
	}
}

// buildScenery fades from the last screen's backdrop to the present one's, and returns the pen that
// slides the screen in: from the right going in, and from the left coming back to the menu.
func (a *App) buildScenery(root *graph.Node) graph.Pen {
	var game *contract.Game
	tint := graph.White
	if a.current != nil {
		game = a.current.Game
		if tinted, is := a.current.view().(contract.Tinted); is {
			tint = tinted.Tint()
		}
	}
	t := 1.0
	if a.transition.at > 0 {
		t = graph.EaseOut(a.stage.Progress(a.transition.at, 0.3))
	}
	if t < 1 {
		drawBackdrop(root.Pen, a.transition.from, graph.White)
	}
	drawBackdrop(root.Faded(t), game, tint)
	way := ui.Either(a.OnMenu(), -1.0, 1)
	return root.Faded(0.2 + t).With(graph.Shift(graph.P(48*way*(1-t), 0)))
}
