package boxes

import (
	"context"

	"quartet/engine/boxes/course"
	"quartet/engine/challenge"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// predicting asks what a token will do, and then drops it.
type predicting struct {
	env     contract.Env
	attempt course.Prediction
	toss    table.Toss
}

func (e *predicting) Show(attempt challenge.Attempt) {
	e.attempt, e.toss = attempt.(course.Prediction), table.NewToss(e.env)
}

func (e *predicting) Attempt() challenge.Attempt { return e.attempt }

func (e *predicting) guessed() bool { return e.attempt.Guess != "" }

func (e *predicting) choose(guess string) {
	e.attempt, _ = challenge.Answer(context.Background(), e.attempt, guess) // only its own answers are offered
	e.toss.Follow(1, sounds.Toss)
}

func (e *predicting) Tick(float64) {
	if e.toss.Due() {
		e.toss.Land(e.attempt.Turn, false)
	}
}

func (e *predicting) Status() learn.Status {
	if e.toss.Flying() {
		return learn.Status{Busy: true}
	}
	return learn.Status{Verdict: e.attempt.Verdict()}
}

func (e *predicting) Screen(*graph.Node) layout.Screen {
	var choices []ui.Button
	for _, choice := range e.attempt.Choices {
		choices = append(choices, ui.Button{Label: choice, Disabled: e.guessed(), OnTap: func() { e.choose(choice) }})
	}
	row := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Row(n, graph.Around(r.Centre(), min(r.W, 420), r.H), choices...) })
	return layout.Screen{Stage: layout.Column(layout.Fill(0, e.buildTable), layout.If(choices != nil, row)).Build}
}

func (e *predicting) buildTable(n *graph.Node, stage graph.Rect) {
	r, radius := stage, graph.Clamp(stage.H/16, 18, 28)
	waiting := r.CutTop(2*radius+8, graph.Clamp(r.H*0.1, 10, 60)).Centre()
	turn, view := e.attempt.Turn, e.toss.ViewOf(e.attempt.Before)
	if e.guessed() && !e.toss.Flying() {
		view = e.toss.ViewOf(turn.After)
		view.Landed, view.ScoreAt = &turn, waiting
	}
	view.Next = e.attempt.Ask == course.AskScore && !e.guessed() // the light would give away which box it is
	places := view.Build(n, r)
	switch {
	case !e.guessed():
		e.offerBoxes(n, places)
		n.Text("Next token", waiting.Plus(-radius-ui.Gap, 0), ui.Strong.In(table.Paper).Right())
		table.DrawCoin(n.Pen, waiting, radius, 0, turn.Token.Brief())
	case e.toss.Flying():
		e.toss.DrawFlight(n.Pen, waiting, radius, places[turn.Box], turn)
	default:
		view.DrawScoring(n.Pen, places, stage)
	}
}

func (e *predicting) offerBoxes(n *graph.Node, places [4]graph.Rect) {
	if e.attempt.Ask != course.AskBox {
		return
	}
	for i, number := range e.attempt.Answers() {
		box := n.Child(i, places[i])
		box.Behaviour = graph.Behaviour{Name: "Box " + number, Focusable: true, Keys: ui.Keys(graph.Key(number)), OnTap: func() { e.choose(number) }}
		ui.Face(box, 10, graph.Colour{})
	}
}
