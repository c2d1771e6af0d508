package rps

import (
	"context"
	"fmt"
	"strconv"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/rps/arena"
)

// tracing asks what one hand does to a machine, and then plays that hand to show it.
type tracing struct {
	arena   *arena.Arena
	attempt course.Tracing
}

func (e *tracing) Show(attempt challenge.Attempt) {
	e.attempt = attempt.(course.Tracing)
	e.arena.Show(e.attempt.Match, e.attempt.Match.Len())
}

func (e *tracing) Attempt() challenge.Attempt { return e.attempt }

func (e *tracing) guess(answer string) {
	e.attempt, _ = challenge.Answer(context.Background(), e.attempt, answer) // only answers are offered
}

func (e *tracing) allSeen() bool { return e.arena.Seen().Rounds == e.attempt.Match.Len() }

func (e *tracing) Tick(float64) {
	e.arena.Tick()
	if e.arena.Still() && !e.allSeen() {
		e.arena.Step(e.attempt.Match)
	}
}

func (e *tracing) Status() learn.Status {
	if !e.allSeen() {
		return learn.Status{Busy: true, Verdict: challenge.Verdict{Text: fmt.Sprintf("Playing %v…", e.attempt.Repeated())}}
	}
	return learn.Status{Verdict: e.attempt.Verdict()}
}

func (e *tracing) Screen(n *graph.Node) layout.Screen {
	guessed := e.attempt.Guessed
	view := arena.Lesson{Arena: e.arena, Players: e.attempt.Match.Seated([2]string{}), Diagram: e.arena.Diagram()}
	switch {
	case e.attempt.Ask == course.AskRepeat:
		view.Cards = &arena.Cards{
			Keyed: true, Disabled: guessed,
			Chosen:   func(hand rps.Move) bool { return guessed && hand == e.attempt.Repeated() },
			OnChoose: func(hand rps.Move) { e.guess(hand.Letter()) },
		}
	case !guessed:
		view.Diagram.OnTap = func(state int) { e.guess(strconv.Itoa(state)) }
	}
	return view.Screen(n)
}
