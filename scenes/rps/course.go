package rps

import (
	"quartet/engine/challenge"
	"quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/rps/arena"
)

var lessons = &learn.Course{
	Course: course.RPS, Today: "Work a machine out, and win ten rounds running.",
	Shelf: learn.Shelf{Title: "Machines", Noun: "Machine", Solved: "machines cracked", About: func() string { return "Probe one, then win ten rounds running." }},
	Open:  openExercise, Picture: drawChallenge,
}

func openExercise(env contract.Env, attempt challenge.Attempt) learn.Exercise {
	switch attempt := attempt.(type) {
	case course.Winning:
		if attempt.Ask == course.AskCrack {
			return &cracking{winning: winning{arena: arena.New(env)}, env: env}
		}
		return &winning{arena: arena.New(env)}
	case course.Tracing:
		return &tracing{arena: arena.New(env)}
	case course.Mixing:
		return &mixing{newCharting[course.Mixing](env)}
	}
	return &sparring{newCharting[course.Sparring](env)}
}

func drawChallenge(p graph.Pen, c challenge.Challenge) {
	goal, opponent := c.Goal.(course.Goal), c.Start.Seats[1]
	m, _ := machine.Parse(c.Start.Terms[duel.MachineTerm]) // only a machine's seat has one
	switch {
	case goal.Ask == course.AskMix:
		arena.DrawMix(p, goal.Side)
	case goal.Ask == course.AskCrack: // its diagram is the secret
		arena.DrawOpponent(p, opponent, art.Mood(len(m.States)%3))
	case opponent == duel.Machine:
		arena.DrawStates(p, m)
	default:
		arena.DrawOpponent(p, opponent, art.Calm)
	}
}
