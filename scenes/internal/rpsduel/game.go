// Package rpsduel is the Rock paper scissors scene.
package rpsduel

import (
	"math"

	"quartet/engine/rps"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// Game describes Rock paper scissors to the shell.
func Game() ui.Game {
	return ui.Game{
		ID: "rps", Title: "Rock paper scissors", Tagline: "Find the pattern in a machine, and beat it.",
		Picture: picture,
		Rules: []string{
			"Rock beats scissors, scissors beat paper, and paper beats rock. Whoever wins more rounds wins the match.",
			"Your opponent is a finite-state machine, drawn at random. Each of its states plays one move, and your move decides which state it goes to next. Its move is fixed before you choose.",
			"So it can be learned. Play one move over and over, and a machine of N states falls into a loop within 2N rounds.",
			"In its diagram, the lit state is the one that plays next, and the letters on an arrow are the moves of yours that lead along it. That gives the game away, so it is covered until the match ends, unless you peek.",
		},
		Keys: [][2]string{{"R  P  S", "Rock, paper, scissors"}, {"D", "Peek at the diagram"}, {"N", "New match"}},
		Open: func(env ui.Env) ui.Scene { return newMachineTab(env) },
	}
}

func picture(p graph.Pen, t float64) {
	lift, open := math.Abs(math.Sin(2*math.Pi*graph.Span(t, 0, 0.7))), graph.EaseOut(graph.Span(t, 0.65, 1))
	hand{rps.Scissors, open, lift, ui.Amber, ui.Background}.draw(p.At(graph.P(12, 62), 0.66))
	hand{rps.Paper, open, lift, ui.Blue, ui.Background}.draw(p.At(graph.P(228, 130), 0.66).With(graph.Mirror()))
}
