package rps

import (
	"math"

	"quartet/engine/challenge"
	"quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

var lessons = &learn.Course{
	Course: course.RPS, Today: "Work a machine out, and win ten rounds running.",
	Journey: course.Journey, Noun: "Machine", Solved: "machines cracked",
	Rival: func(timeline.Seat) (art.Who, string) { return art.Sage, "Play as you like. I am taking notes." },
	World: learn.World{Road: graph.Hex(0x9A2F55), Ornament: drawLights, Portholes: true},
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

func drawChallenge(p graph.Pen, unit challenge.Unit) {
	c := unit.Steps[0]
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

// drawLights draws a star of the stage, in a ring of bulbs.
func drawLights(p graph.Pen, number int) {
	const bulbs = 12
	p = p.Faded(0.45)
	p.Figure(art.Star, graph.Pt{}, 2.4, float64(number), graph.White)
	for i := range bulbs {
		p.Disc(graph.Polar(38, 2*math.Pi*float64(i)/bulbs), 3.5, art.Amber.Light)
	}
}

// joinJourney leads from the journey to the champion, and from the cards of matches to the journey.
func joinJourney(learning *learn.Tab, machine *machineTab, champion championTab) {
	learning.OnRival = func(timeline.Seat) { champion.meet() }
	champion.onResult = func(card *ui.Result) { learning.Lead(card, duel.Champion, champion.game.Result().Leader == 0) }
	machine.onResult = func(card *ui.Result) {
		card.More = append(card.More, ui.Button{Label: "Machines to crack", OnTap: func() { learning.Teach(contract.PuzzlesID) }})
	}
}

// meet goes on with the player's match, or begins one.
func (s championTab) meet() {
	const rounds = 50
	s.env.Turn(championID)
	s.game.WhenReady(func() {
		if s.game.Label().Origin != timeline.Own || s.game.After(s.game.Len()).Over() {
			s.begin(rounds)
		}
	})
}
