// Package rpsduel is the Rock paper scissors scene.
package rpsduel

import (
	"math"

	"quartet/engine/rps"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/library"
	"quartet/scenes/internal/ui"
)

// Game describes Rock paper scissors to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "rps", Title: "Rock paper scissors", Tagline: "Outguess a machine, game theory or a champion.",
		Picture: picture, Awards: []library.Award{bestNet}, Best: best,
		Kinds: []contract.Kind{machineBook.Kind(), strategiesBook.Kind(), championBook.Kind(), friendBook.Kind(), machineFormat.Kind()},
		Rules: []string{
			"Rock beats scissors, scissors beat paper, and paper beats rock. Whoever wins more rounds wins the match.",
			"The computer's move is locked before you choose. Tap the padlock for the proof.",
			"Machine: each state plays one move, and your move decides the next state. In the diagram the lit state plays next, and an arrow's letters are the moves of yours that lead along it. It is covered until the match ends, unless you peek.",
			"Strategies: you each score your own utilities from a table that you can edit. An equilibrium is a pair of mixes from which neither side gains by departing alone. The plus and minus buttons change the outlined cell.",
			"Habit repeats a winning move, and after a loss plays what beats its own last move. Counter-habit expects that of you, and beats it.",
			"Champion: it hunts for patterns in your play, and tells you what it found. Only true chance holds it to a draw.",
			"Friend: two people at one keyboard, with A S D and J K L, or in turn by touch.",
			"Every match can be replayed, but a round against the computer cannot be taken back.",
		},
		Keys: [][2]string{{"R  P  S", "Rock, paper, scissors"}, {"D", "Peek at the diagram"}, {"N", "New match"}, {"← →", "Replay the rounds"}},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}

func picture(p graph.Pen, t float64) {
	lift, open := math.Abs(math.Sin(2*math.Pi*graph.Span(t, 0, 0.7))), graph.EaseOut(graph.Span(t, 0.65, 1))
	hand{rps.Scissors, open, lift, ui.Amber, ui.Background}.draw(p.At(graph.P(12, 62), 0.66))
	hand{rps.Paper, open, lift, ui.Blue, ui.Background}.draw(p.At(graph.P(228, 130), 0.66).With(graph.Mirror()))
}
