package rps

import (
	"math/rand/v2"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/rps/arena"
)

// trialAttempt is one whose answer is a way to play, which a trial of many rounds shows at work.
type trialAttempt interface {
	challenge.Attempt
	Trial(chance *rand.Rand) (players [2]rps.Opponent, utilities nash.Matrix)
	VerdictAfter(average string) challenge.Verdict
}

// charting is the part of an exercise that holds a verdict back until the answer's trial has been charted.
type charting[A trialAttempt] struct {
	env     contract.Env
	attempt A
	trial   arena.Trial
}

func newCharting[A trialAttempt](env contract.Env) charting[A] {
	return charting[A]{env: env, trial: arena.Trial{Window: env}}
}

func (e *charting[A]) Show(attempt challenge.Attempt) {
	e.attempt = attempt.(A)
	e.trial.Clear()
	if e.answered() {
		e.trial.Run(e.attempt.Trial(timeline.Chance(e.env.Seed())))
	}
}

func (e *charting[A]) Attempt() challenge.Attempt { return e.attempt }
func (e *charting[A]) Tick(float64)               {}
func (e *charting[A]) answered() bool             { return e.attempt.Verdict().Standing != challenge.Open }

func (e *charting[A]) Status() learn.Status {
	if !e.trial.Settled() {
		return learn.Status{Busy: e.answered()}
	}
	return learn.Status{Verdict: e.attempt.VerdictAfter(e.trial.Average())}
}
