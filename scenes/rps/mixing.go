package rps

import (
	"context"

	"quartet/engine/challenge"
	"quartet/engine/rps/course"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// mixing lets a mix be set, and holds its verdict back until a trial of it has been charted.
type mixing struct {
	env     contract.Env
	attempt course.Mixing
	trial   arena.Trial
}

func (e *mixing) Show(attempt challenge.Attempt) {
	e.attempt = attempt.(course.Mixing)
	e.trial.Clear()
	if e.attempt.Tried {
		e.trial.Run(e.attempt.Players(timeline.Chance(e.env.Seed())), e.attempt.Table.Human)
	}
}

func (e *mixing) Attempt() challenge.Attempt { return e.attempt }
func (e *mixing) Tick(float64)               {}

// try may run the same mix again.
func (e *mixing) try() {
	mix := e.attempt.Set
	tried, _ := e.attempt.Setting(mix).Answer(context.Background(), mix.String()) // any mix is an answer
	e.Show(tried)
}

func (e *mixing) Status() learn.Status {
	if !e.trial.Settled() {
		return learn.Status{Busy: e.attempt.Tried}
	}
	return learn.Status{Verdict: e.attempt.VerdictAfter(e.trial.Average())}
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
