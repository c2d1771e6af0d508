// Package rps is the Rock paper scissors scene.
package rps

import (
	"quartet/engine/rps/course"
	"quartet/engine/rps/nash/nfg"
	"quartet/scenes/app/contract"
	"quartet/scenes/rps/arena"
	"quartet/scenes/rps/classtable"
	"quartet/sounds"
)

// Game describes Rock paper scissors to the shell.
func Game() contract.Game {
	return lessons.Offer(contract.Game{
		ID: course.RPS.Game, Title: "Rock paper scissors", Tagline: "Outguess a machine, game theory or a champion.",
		Theme:    sounds.StageTheme,
		Featured: "Crack a machine",
		Picture:  arena.Picture, Progress: progress, Sky: arena.Sky, Backdrop: arena.DrawStage,
		Kinds: []contract.Kind{machineKind.Kind(), strategiesKind.Kind(), championKind.Kind(), friendKind.Kind(), workshopKind.Kind()},
		Rules: []string{
			"Rock beats scissors, scissors beat paper, and paper beats rock. The computer's move is locked before you choose: tap the padlock for the proof.",
			"Machine: each state plays one move, and your move decides the next state. Its diagram is covered until the match ends, unless you peek.",
			"Puzzles: sketch a covered machine in the notebook, which marks the first round that does not fit. Restart puts the machine back in its first state; your rounds still count.",
			"Strategies: each side scores its own utilities, from a table that you can edit. Other tables has the prisoner's dilemma and more. An equilibrium is a pair of mixes from which neither gains by departing alone.",
			"Champion: it hunts for patterns in your play, and tells you what it found. Friend: two people at one keyboard, with A S D and J K L, or in turn by touch; or on two devices.",
		},
		Keys: [][2]string{{"R  P  S", "Rock, paper, scissors"}, {"1 to 6", "A move of another table"}, {"D", "Diagram, or notebook"}, {"N  H", "New match, history"}, {"← →", "Replay the rounds"}, {"N  Z", "Restart a puzzle, undo that"}},
		Owns: nfg.Is, Activity: classtable.Activity(),
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	})
}
