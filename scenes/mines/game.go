// Package mines is the Mine clearing scene.
package mines

import (
	"quartet/scenes/app/contract"
)

// Game describes Mine clearing to the shell.
func Game() contract.Game {
	return course.Offer(contract.Game{
		ID: "mines", Title: "Mine clearing", Tagline: "Script a falling vessel, and watch it clear a field in depth.",
		Picture: picture, Kinds: []contract.Kind{missionFormat.Kind(), sandboxFormat.Kind(), homeworkFormat.Kind()},
		Progress: progress, Sky: sky, Backdrop: drawWater,
		Rules: []string{
			"A vessel falls 1 km a step. Each line of its script is a step: at most one pattern and one move, in the order written. A pattern destroys the mines under it at any depth.",
			"A mine's letter is its distance below: a to z are 1 to 26 km, and A to Z 27 to 52. Reach a mine's depth, or leave one, and the script fails.",
			"Clear the field on the very last step to earn 10 a mine, less 5 a volley (at most 5 a mine) and 2 a move (at most 3 a mine). With steps to spare it earns 1. Par is the best possible.",
			"Drag the cuboid to turn it, and tap the slice to enlarge it. In the Sandbox, paint a field, or drop a field and a script on this window.",
			"Homework comes as a link or a file, which a teacher makes in the Sandbox. It opens in a tab of its own, with no hints, and Hand in saves your script.",
		},
		Keys: [][2]string{
			{"Space", "Play or pause"}, {"← →", "A step back or forwards"}, {"Ctrl+Enter", "Play, from the editor; Esc leaves it"},
			{"S  V", "Speed; enlarge the slice"}, {"W", "Watch in the whole window"}, {"Shift+Arrows", "Turn the view"}, {"+  −  0", "Zoom; look down, or reset"}, {"F", "Fly: arrows move, A B G D fire"}, {"H", "Hint"}, {"Ctrl+Z Y", "Undo, redo"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}, "Write a script that clears a new field.")
}
