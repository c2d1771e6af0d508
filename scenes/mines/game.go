// Package mines is the Mine clearing scene.
package mines

import (
	"fmt"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/mines/course"
	"quartet/scenes/app/contract"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

// Game describes Mine clearing to the shell.
func Game() contract.Game {
	return lessons.Offer(contract.Game{
		ID: course.Mines.Game, Title: "Mine clearing", Tagline: "Script a falling vessel, and watch it clear a field in depth.",
		Theme:   sounds.WaterTheme,
		Picture: sea.Picture, Kinds: []contract.Kind{missionKind.Kind(), sandboxKind.Kind(), homeworkKind.Kind(), raceKind.Kind()},
		Progress: progress, Sky: sea.Sky, Backdrop: sea.DrawWater,
		Rules: []string{
			"A vessel falls 1 km a step. Each line of its script is a step: at most one pattern and one move, in the order written. A pattern destroys the mines under it at any depth. # starts a remark.",
			"A mine's letter is its distance below: a to z are 1 to 26 km, and A to Z 27 to 52. Reach a mine's depth, or leave one, and the script fails.",
			"Clear the field on the very last step to earn 10 a mine, less 5 a volley (at most 5 a mine) and 2 a move (at most 3 a mine). With steps to spare it earns 1, but blank lines at the end cost nothing. Par is the best possible.",
			"On the planning board each mine counts the steps it has left. Tap a cell to fly there, and point at a pattern, or hold it, to see what it would clear. The script is written as you go.",
			"Play shows the run in depth, and Plan goes back. Drag the cuboid to turn it, and tap the slice to enlarge it. In the Sandbox, paint a field, or drop a field and a script on this window.",
			"Homework comes as a link or a file, which a teacher makes in the Sandbox. It opens in a tab of its own, with no hints, and Hand in saves your script.",
			"In a race, you and a friend on another device each write a script for one field, unseen. The higher score wins, and speed earns nothing.",
		},
		Keys: [][2]string{
			{"Space", "Play or pause"}, {"← →", "A step back or forwards"}, {"Ctrl+Enter", "Play, from the editor; Esc leaves it"},
			{"S  V", "Speed; enlarge the slice"}, {"W", "Watch in the whole window"}, {"Shift+Arrows", "Turn the view"},
			{"+  −  0", "Zoom; look down, or reset"}, {"F", "Fly: arrows move, A B G D fire"}, {"E", "Plan: back to the board"}, {"H", "Hint"}, {"Ctrl+Z Y", "Undo, redo"},
		},
		Activity: &classRace,
		Open:     func(env contract.Env) contract.Scene { return newScene(env) },
	})
}

func progress(records *library.Library) (words string, share float64) {
	stars := 0
	for _, mission := range course.Mines.Puzzles() {
		stars += mission.Stars(records)
	}
	if stars == 0 {
		return "", 0
	}
	all := challenge.MostStars * len(course.Mines.Puzzles())
	return fmt.Sprintf("%d of %d stars", stars, all), float64(stars) / float64(all)
}
