package rps

import (
	"context"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/rps/arena"
)

// winning shows an attempt at some wins in a row.
type winning struct {
	arena   *arena.Arena
	attempt course.Winning
	// before is the attempt without the round that the hands are pumping for.
	before course.Winning
}

func (e *winning) Show(attempt challenge.Attempt) {
	e.attempt = attempt.(course.Winning)
	e.arena.Show(e.attempt.Match, e.attempt.Match.Len())
}

func (e *winning) Attempt() challenge.Attempt { return e.attempt }
func (e *winning) Tick(float64)               { e.arena.Tick() }

func (e *winning) play(hand rps.Move) {
	if next, err := challenge.Answer(context.Background(), e.attempt, hand.Letter()); err == nil {
		e.before, e.attempt = e.attempt, next
		e.arena.Step(next.Match)
	}
}

func (e *winning) judged() bool { return e.attempt.Verdict().Standing != challenge.Open }

func (e *winning) Status() learn.Status {
	if e.arena.Pumping() {
		return learn.Status{Verdict: e.before.Verdict(), Busy: e.judged()}
	}
	return learn.Status{Verdict: e.attempt.Verdict()}
}

func (e *winning) Screen(n *graph.Node) layout.Screen {
	match := e.attempt.Match
	view := arena.Lesson{Arena: e.arena, Players: match.Seated([2]string{})}
	view.Cards = &arena.Cards{Keyed: true, Disabled: e.judged(), OnChoose: e.play, Chosen: e.arena.PumpingFor}
	covered := e.attempt.Ask == course.AskCrack && e.Status().Standing != challenge.Right
	if match.Setup().Seats[1] == duel.Machine && !covered {
		view.Diagram = e.arena.Diagram()
	}
	return view.Screen(n)
}
