package mines

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/mines"
	"quartet/engine/mines/course"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// flying shows a lesson's field, and flies the pieces of script that are chosen for it.
type flying struct {
	env       contract.Env
	flight    course.Flight
	transport *sea.Transport
	views     *sea.Views
}

func newFlying(env contract.Env, attempt challenge.Attempt) learn.Exercise {
	e := &flying{env: env, transport: sea.NewTransport(env), views: sea.NewViews()}
	e.views.SliceLarge = attempt.(course.Flight).Goal.Slice
	return e
}

func (e *flying) Show(attempt challenge.Attempt) {
	e.flight = attempt.(course.Flight)
	e.transport.Load(e.flight.Run)
	e.transport.Jump(e.flight.Run.Steps())
}

// add flies on from wherever the vessel is, so that quick presses follow one another.
func (e *flying) add(piece string) {
	e.flight, _ = challenge.Answer(context.Background(), e.flight, piece) // a piece that is refused changes nothing
	e.transport.Load(e.flight.Run)
	e.transport.Play()
}

func (e *flying) Attempt() challenge.Attempt { return e.flight }

func (e *flying) Tick(seconds float64) { e.transport.Tick(seconds) }

// landed reports whether the script is whole, and has been flown to its end.
func (e *flying) landed() bool { return e.flight.Ended() && e.transport.IsAt(e.flight.Run.Steps()) }

func (e *flying) Status() learn.Status {
	if e.landed() {
		return learn.Status{Verdict: e.flight.Verdict()}
	}
	return learn.Status{Busy: e.flight.Ended()}
}

func (e *flying) Screen(n *graph.Node) layout.Screen {
	pointed := &pointer{}
	below := layout.Column(layout.Sized(0, 32, e.drawScript), e.buttons(n, pointed))
	return layout.Screen{Stage: func(n *graph.Node, r graph.Rect) {
		below.Build(n, r.CutBottom(below.Height(r.W), ui.Gap)) // first, so that the board knows what is pointed at
		e.buildViews(n, r, pointed.words)
	}}
}

// buildViews has the planning board until the script is whole, unless the lesson is about the slice.
func (e *flying) buildViews(n *graph.Node, r graph.Rect, pointed []mines.Action) {
	const scoreHeight = 124
	m := e.transport.Moment()
	m.Unfinished = !e.flight.Ended()
	side := graph.Clamp(min(r.W*0.42, r.H-72), 112, 240)
	column := r.CutRight(side, ui.Gap)
	e.views.BuildSmall(n, column.CutTop(min(column.H, side+ui.Pad), ui.Gap), m)
	if patterns := e.unpictured(); patterns != nil && column.H >= ui.Target {
		sea.DrawActions(n.Pen, column.CutTop(ui.Target+4, ui.Gap), patterns)
	}
	if e.flight.Goal.Score && column.H >= scoreHeight && side >= 170 {
		sea.DrawScore(n.Pen, column.CutTop(scoreHeight, 0), m)
	}
	if run := e.flight.Run; m.Unfinished && !e.flight.Goal.Slice {
		n.Child("not for tapping", r).OnPointer = func(p graph.Pointer) {
			if p.Phase == graph.Up {
				e.env.Notify("In a lesson, answer with the buttons under the board.")
			}
		}
		sea.Board{Draft: run.DraftAt(run.Steps(), ""), Moment: m, Pointed: pointed}.Build(n, r)
	} else {
		e.views.BuildLarge(n, r, m)
	}
}

// unpictured returns the patterns that some button names in words alone.
func (e *flying) unpictured() (patterns []mines.Action) {
	for _, pattern := range mines.Patterns() {
		word := pattern.String()
		if slices.ContainsFunc(e.flight.Goal.Pieces, func(piece string) bool { return piece != word && strings.Contains(piece, word) }) {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func (e *flying) drawScript(n *graph.Node, r graph.Rect) {
	text := "Script: " + cmp.Or(strings.Join(e.flight.Chosen, "; "), "…")
	if run := e.flight.Run; e.landed() && run.Passes() {
		text += " → " + wording.Count(run.Score(), "point")
	} else if e.landed() {
		text += " → it fails"
	}
	n.Block(text, r, ui.Code.Centred())
}

func (e *flying) buttons(n *graph.Node, pointed *pointer) layout.Part {
	var parts []layout.Part
	for _, piece := range e.flight.Goal.Pieces {
		button := ui.Button{Label: piece}
		if action, isWord := mines.ParseAction(piece); isWord {
			button = sea.ActionButton(action)
		}
		button.Small = !ui.Roomy(n)
		button.Disabled = e.flight.Ended()
		button.Repeats = false // each piece is part of an answer, which may cost a star
		button.OnTap = func() { e.add(piece) }
		parts = append(parts, layout.Sized(max(56, button.Width()), ui.Target+4, func(n *graph.Node, r graph.Rect) {
			pointed.note(button.Build(n, r), wordsOf(piece)...)
		}))
	}
	if len(e.flight.Goal.Answer) > 1 {
		parts = append(parts, layout.Button(ui.Button{
			Label: "Take back", Small: true, Repeats: true, Disabled: len(e.flight.Chosen) == 0 || e.flight.Ended(),
			OnTap: func() { e.Show(e.flight.TakenBack()) },
		}))
	}
	return layout.Enlarged(ui.Either(ui.Roomy(n), 1.35, 1), layout.Flow(parts...))
}

// wordsOf returns the actions of a piece, which may be several steps.
func wordsOf(piece string) (actions []mines.Action) {
	for line := range strings.SplitSeq(piece, ";") {
		step, _ := mines.ParseStep(line) // a test has flown every piece
		actions = append(actions, step...)
	}
	return actions
}
