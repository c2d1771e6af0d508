// Package rps is the Rock paper scissors scene.
package rps

import (
	"quartet/scenes/app/contract"
)

// Game describes Rock paper scissors to the shell.
func Game() contract.Game {
	return course.Offer(contract.Game{
		ID: "rps", Title: "Rock paper scissors", Tagline: "Outguess a machine, game theory or a champion.",
		Picture: picture, Progress: progress, Sky: sky, Backdrop: drawStage,
		Kinds: []contract.Kind{machineBook.Kind(), strategiesBook.Kind(), championBook.Kind(), friendBook.Kind(), machineFormat.Kind()},
		Rules: []string{
			"Rock beats scissors, scissors beat paper, and paper beats rock. The computer's move is locked before you choose: tap the padlock for the proof.",
			"Machine: each state plays one move, and your move decides the next state. Its diagram is covered until the match ends, unless you peek.",
			"Strategies: each side scores its own utilities, from a table that you can edit. An equilibrium is a pair of mixes from which neither gains by departing alone.",
			"Champion: it hunts for patterns in your play, and tells you what it found. Friend: two people at one keyboard, with A S D and J K L, or in turn by touch.",
		},
		Keys: [][2]string{{"R  P  S", "Rock, paper, scissors"}, {"D", "Peek at the diagram"}, {"N  H", "New match, history"}, {"← →", "Replay the rounds"}},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}, "Work a machine out, and win ten rounds running.")
}
