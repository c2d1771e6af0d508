// Package rpsduel is the Rock paper scissors scene.
package rpsduel

import (
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/library"
)

// Game describes Rock paper scissors to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "rps", Title: "Rock paper scissors", Tagline: "Outguess a machine, game theory or a champion.",
		Picture: picture, Awards: []library.Award{bestNet}, Progress: progress, Sky: sky, Backdrop: drawStage,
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
		Keys: [][2]string{{"R  P  S", "Rock, paper, scissors"}, {"D", "Peek at the diagram"}, {"N  H", "New match, history"}, {"← →", "Replay the rounds"}},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}
