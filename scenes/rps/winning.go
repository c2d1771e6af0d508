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
	rounds := acrossRestarts{e.attempt}
	e.arena.Show(rounds, rounds.len())
}

func (e *winning) Attempt() challenge.Attempt { return e.attempt }
func (e *winning) Tick(float64)               { e.arena.Tick() }

func (e *winning) play(hand rps.Move) {
	if next, err := challenge.Answer(context.Background(), e.attempt, hand.Letter()); err == nil {
		e.before, e.attempt = e.attempt, next
		e.arena.Step(acrossRestarts{next})
	}
}

func (e *winning) judged() bool { return e.attempt.Verdict().Standing != challenge.Open }

func (e *winning) Status() learn.Status {
	if e.arena.Pumping() {
		return learn.Status{Verdict: e.before.Verdict(), Busy: e.judged()}
	}
	return learn.Status{Verdict: e.attempt.Verdict()}
}

// lesson is the stage with no diagram.
func (e *winning) lesson() arena.Lesson {
	cards := &arena.Cards{Keyed: true, Disabled: e.judged(), OnChoose: e.play, Chosen: e.arena.PumpingFor}
	return arena.Lesson{Arena: e.arena, Players: e.attempt.Match.Seated([2]string{}), Cards: cards}
}

func (e *winning) Screen(n *graph.Node) layout.Screen {
	view := e.lesson()
	if e.attempt.Match.Setup().Seats[1] == duel.Machine {
		view.Diagram = e.arena.Diagram()
	}
	return view.Screen(n)
}

// acrossRestarts shows the arena an attempt's rounds as one match.
type acrossRestarts struct{ course.Winning }

func (a acrossRestarts) len() int { return len(a.Earlier) + a.Match.Len() }

func (a acrossRestarts) After(rounds int) duel.State {
	state := a.Match.After(max(0, rounds-len(a.Earlier)))
	state.Rounds = rounds
	return state
}

func (a acrossRestarts) Move(index int) duel.Hands {
	if index < len(a.Earlier) {
		return duel.Hands{a.Earlier[index].Yours, a.Earlier[index].Its}
	}
	return a.Match.Move(index - len(a.Earlier))
}
