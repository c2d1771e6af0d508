// Package minefield is the Mine clearing scene.
package minefield

import (
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/library"
	"quartet/scenes/internal/ui"
)

// Game describes Mine clearing to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "mines", Title: "Mine clearing", Tagline: "Script a falling vessel, and watch it clear a field in depth.",
		Picture: picture, Kinds: []contract.Kind{missionFormat.Kind(), sandboxFormat.Kind()},
		Awards: []library.Award{bestStars, bestScore}, Best: best,
		Rules: []string{
			"A vessel falls through a mine field, 1 km a step. A mine's letter is how far below the vessel it lies: a to z are 1 to 26 km, and A to Z 27 to 52 km.",
			"Each line of the script is a step: at most one pattern and one move, in the order written, and then the drop. The moves are north, south, west and east.",
			"A pattern destroys the mines under it at any depth. Alpha hits the four diagonal neighbours, and beta the four straight ones. Gamma hits a row of three, and delta a column of three.",
			"The script fails if the vessel reaches a mine's depth, or if mines are left at its end. Clear the field on the very last step to earn 10 a mine, less 5 a volley (at most 5 a mine) and 2 a move (at most 3 a mine). With steps to spare it earns 1.",
			"Write a script by typing, with the word buttons, or by flying with the keys. The view follows the caret. A mission's par is the best score possible: match it for three stars.",
			"In the Sandbox, paint a field of your own, or drop a field file and a script file on this window.",
		},
		Keys: [][2]string{
			{"Space", "Play or pause"}, {"← →", "A step back or forwards"}, {"Ctrl+Enter", "Play, from the editor; Esc leaves it"},
			{"S  V", "Speed; enlarge the slice"}, {"F", "Fly: arrows move, A B G D fire"}, {"H", "Hint"}, {"Ctrl+Z Y", "Undo, redo"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}

func picture(p graph.Pen, t float64) {
	view := projection{centre: graph.P(120, 52), cell: 30, km: 14, low: graph.P(-2.5, -2.5), high: graph.P(2.5, 2.5)}
	view.drawPlane(p, 6, ui.Rule.Alpha(0.25), ui.Rule)
	for _, mine := range []struct {
		at     graph.Pt
		depth  float64
		letter string
	}{{graph.P(-2, 1), 6, "f"}, {graph.P(2, -1), 5, "e"}} {
		p.Dashes(view.at(mine.at, 0), view.at(mine.at, mine.depth), 1, 6, ui.Muted.Alpha(0.6))
		drawMine(p, view.at(mine.at, mine.depth), 11, mine.letter, ui.Ink)
	}
	view.drawVesselPlane(p, 0)
	target := view.at(graph.P(0, 1), 6)
	if t < 0.6 {
		drawMine(p, target, 11, "f", ui.Ink)
	} else {
		drawExplosion(p, target, 30, 0.4*graph.Span(t, 0.6, 1))
	}
	for y := -1.0; y <= 1; y++ {
		if y < 1 || t < 0.6 {
			drawTorpedo(p, view.at(graph.P(0, y), 0), view.at(graph.P(0, y), min(5.5, 10*t)), 1)
		}
	}
	drawVessel(p, view.at(graph.Pt{}, 0).Plus(0, -12), 17)
}
