// Package triangleboard is the Triangles scene.
package triangleboard

import (
	"quartet/engine/triangles"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/library"
)

// Game describes Triangles to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "triangles", Title: "Triangles", Tagline: "Join the dots, close triangles, and give none away.",
		Picture: picture, Kinds: []contract.Kind{rulebook.Kind()}, Awards: []library.Award{bestScore}, Progress: progress,
		Sky: [2]graph.Colour{graph.Hex(0x3D2F7E), graph.Hex(0x1E1745)},
		Rules: []string{
			"Take turns to join two neighbouring points: across, down or diagonally. Click a line, drag from point to point, or pick one point and then the other.",
			"A line is drawn once, and the two diagonals of a cell may not cross.",
			"A line that closes a half-cell triangle earns a point, or two if it closes two, whoever drew the other sides. You then move again. Larger triangles do not count.",
			"When every triangle is closed, the player with more of them wins.",
			"A line's name is its ends as row and column: 0011 runs from row 0, column 0 to row 1, column 1.",
			"The 4×4 game is solved: with best play the first player wins 10–8. Hint shows a best line. Review marks each line that gave triangles away, and labels every legal line with the margin that it leads to.",
			"The Bots tab hosts a match for programs of your own, which connect over a socket.",
		},
		Keys: [][2]string{
			{"Arrows", "Move between points"}, {"Enter", "Pick a point, then its neighbour"}, {"0–9", "Type a line's four digits"},
			{"U  R", "Undo, redo"}, {"H  C  L", "Hint, chart, list of lines"}, {"N  A", "New game, rematch"}, {"← →", "In Review, step through the game"},
			{"Ctrl+C V", "Copy the lines, paste a game"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}

func picture(p graph.Pen, t float64) {
	game, _ := triangles.ParseGame("3x3:0001,0010,1001,0111,1011,0102,0112,1112,1021,1121,1122,0212")
	side := func(player triangles.Player) int { return int(player) }
	fitGrid(graph.R(0, 6, contract.PictureWidth, contract.PictureHeight-8), game.Board().Size()).drawGame(p, game.Moves(), side, t)
}
