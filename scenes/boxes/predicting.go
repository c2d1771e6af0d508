package boxes

import (
	"fmt"
	"strconv"

	"quartet/engine/boxes"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// predicting asks what a token will do, and then drops it.
type predicting struct {
	question
	toss
	before boxes.Table
	turn   boxes.Turn
	// guess is empty until the token has been thrown.
	guess  string
	hinted bool
}

func newPredicting(env contract.Env, q question, work string) *predicting {
	turns := q.turns()
	e := &predicting{question: q, toss: newToss(env), before: boxes.NewTable(), turn: turns[len(turns)-1]}
	if len(turns) > 1 {
		e.before = turns[len(turns)-2].After
	}
	if work == e.answer() {
		e.guess = work
	}
	return e
}

func boxName(index int) string { return fmt.Sprint("Box ", index+1) }

func (e *predicting) answer() string {
	return ui.Either(e.Ask == askBox, boxName(e.turn.Box), show(e.turn.Score))
}
func (e *predicting) Work() string { return ui.Either(e.guess == e.answer(), e.guess, "") }
func (e *predicting) Hint()        { e.hinted = true }
func (e *predicting) Retry()       { e.guess, e.toss = "", newToss(e.host) }

func (e *predicting) choose(guess string) {
	e.guess = guess
	e.follow(session.Change{By: 1}, sounds.Toss)
}

func (e *predicting) Tick(float64) {
	if e.due() {
		e.land(e.turn, false)
	}
}

func (e *predicting) Verdict() learn.Verdict {
	box := e.before.Boxes[e.turn.Box]
	switch {
	case e.guess == "" && !e.hinted:
		return learn.Verdict{}
	case e.guess == "" && e.Ask == askBox:
		return learn.Verdict{Hinted: true, Text: "Each box's weight is written on its base. The lightest stands highest."}
	case e.guess == "":
		return learn.Verdict{Hinted: true, Text: "Work out " + e.turn.Formula() + "."}
	case e.flying:
		return learn.Verdict{Standing: learn.Busy}
	case e.guess == e.answer():
		return learn.Verdict{Standing: learn.Right}
	case e.Ask == askBox:
		return learn.Verdict{Standing: learn.Wrong, Text: fmt.Sprintf("It went to box %d from the left, which weighed %s: less than any other.", e.turn.Box+1, show(box.Weight))}
	}
	return learn.Verdict{Standing: learn.Wrong, Text: fmt.Sprintf("It went to a %v box, which scored %s = %s, and not %s.", box.Colour, e.turn.Formula(), e.answer(), e.guess)}
}

func (e *predicting) Screen(*graph.Node) layout.Screen {
	var choices []ui.Button
	for _, choice := range e.Choices {
		choices = append(choices, ui.Button{Label: choice, Disabled: e.guess != "", OnTap: func() { e.choose(choice) }})
	}
	row := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Row(n, graph.Around(r.Centre(), min(r.W, 420), r.H), choices...) })
	return layout.Screen{Stage: layout.Column(layout.Fill(0, e.buildTable), layout.If(choices != nil, row)).Build}
}

func (e *predicting) buildTable(n *graph.Node, stage graph.Rect) {
	r, radius := stage, graph.Clamp(stage.H/16, 18, 28)
	waiting := r.CutTop(2*radius+8, graph.Clamp(r.H*0.1, 10, 60)).Centre()
	// The light over the lightest box would give the first question away.
	view := tableView{table: e.before, next: e.Ask == askScore && e.guess == "", landedAt: e.landedAt, scoreAt: waiting}
	if e.guess != "" && !e.flying {
		view.table, view.landed = e.turn.After, &e.turn
	}
	places := view.build(n, r)
	for i, place := range places {
		if e.Ask == askBox && e.guess == "" {
			box := n.Child(i, place)
			box.Behaviour = graph.Behaviour{Name: boxName(i), Focusable: true, Keys: ui.Keys(graph.Key(strconv.Itoa(i + 1))), OnTap: func() { e.choose(boxName(i)) }}
			ui.Face(box, 10, graph.Colour{})
		}
	}
	switch {
	case e.guess == "":
		n.Text("Next token", waiting.Plus(-radius-ui.Gap, 0), ui.Strong.In(paper).Right())
		drawCoin(n.Pen, waiting, radius, 0, show(e.turn.Token))
	case e.flying:
		drawFlight(n.Pen, waiting, radius, places[e.turn.Box], e.turn, n.Stage.Progress(e.thrownAt, flightTime))
	default:
		view.drawScoring(n.Pen, places, stage)
	}
}
