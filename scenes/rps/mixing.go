package rps

import (
	"context"

	"quartet/engine/rps/course"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// mixing lets a mix be set, and tried.
type mixing struct{ charting[course.Mixing] }

// try may run the same mix again.
func (e *mixing) try() {
	mix := e.attempt.Set
	tried, _ := e.attempt.Setting(mix).Answer(context.Background(), mix.String()) // any mix is an answer
	e.Show(tried)
}

func (e *mixing) Screen(*graph.Node) layout.Screen {
	picker := arena.MixPicker{Set: e.attempt.Set, Side: e.attempt.Side, OnChange: func(mix course.Twelfths) { e.Show(e.attempt.Setting(mix)) }}
	whose := ui.Either(picker.Side == 0, "Your mix", "The CPU's mix")
	choosing := layout.Column(layout.Text(whose+": drag the ball", ui.Caption.In(ui.Ink).Centred()), layout.Fill(0, picker.Build))
	payoffs := layout.Sized(0, 70, func(n *graph.Node, r graph.Rect) {
		side, faces := e.attempt.Choice()
		arena.DrawPayoffs(n.Pen, r, e.attempt.Table, side, faces)
	})
	run := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { e.trial.Button(e.try).Build(n, r) })
	outcome := layout.Column(payoffs, layout.Fill(88, e.trial.Build), run)
	return layout.Screen{Stage: func(n *graph.Node, r graph.Rect) { arena.BuildLab(n, r, choosing, outcome) }}
}
