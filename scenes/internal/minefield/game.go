// Package minefield is the Mine clearing scene.
package minefield

import (
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/library"
)

// Game describes Mine clearing to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "mines", Title: "Mine clearing", Tagline: "Script a falling vessel, and watch it clear a field in depth.",
		Picture: picture, Kinds: []contract.Kind{missionFormat.Kind(), sandboxFormat.Kind()},
		Awards: []library.Award{bestStars, bestScore}, Progress: progress, Sky: sky, Backdrop: drawWater,
		Rules: []string{
			"A vessel falls through a mine field, 1 km a step. A mine's letter is how far below the vessel it lies: a to z are 1 to 26 km, and A to Z 27 to 52 km.",
			"Each line of the script is a step: at most one pattern and one move, in the order written, and then the drop. The moves are north, south, west and east.",
			"A pattern destroys the mines under it at any depth. Alpha hits the four diagonal neighbours, and beta the four straight ones. Gamma hits a row of three, and delta a column of three.",
			"The script fails if the vessel reaches a mine's depth, or if mines are left at its end. Clear the field on the very last step to earn 10 a mine, less 5 a volley (at most 5 a mine) and 2 a move (at most 3 a mine). With steps to spare it earns 1.",
			"Write a script by typing, with the word buttons, or by flying with the keys. The view follows the caret. A mission's par is the best score possible: match it for three stars.",
			"Drag the cuboid to turn it, and use the wheel or a pinch to zoom. Point at a mine for its place and depth. Tap the slice to enlarge it.",
			"In the Sandbox, paint a field of your own, or drop a field file and a script file on this window.",
		},
		Keys: [][2]string{
			{"Space", "Play or pause"}, {"← →", "A step back or forwards"}, {"Ctrl+Enter", "Play, from the editor; Esc leaves it"},
			{"S  V", "Speed; enlarge the slice"}, {"W", "Watch in the whole window"}, {"Shift+Arrows", "Turn the view"}, {"+  −  0", "Zoom; look down, or reset"}, {"F", "Fly: arrows move, A B G D fire"}, {"H", "Hint"}, {"Ctrl+Z Y", "Undo, redo"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}
