// Package triangles is the Triangles scene.
package triangles

import (
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/triangles/board"
	"quartet/sounds"
)

// Game describes Triangles to the shell.
func Game() contract.Game {
	return lessons.Offer(contract.Game{
		ID: course.Triangles.Game, Title: "Triangles", Tagline: "Join the dots, close triangles, and give none away.",
		Theme:   sounds.GlassTheme,
		Picture: board.Picture, Kinds: []contract.Kind{gameKind.Kind()}, Progress: progress,
		Sky: [2]graph.Colour{graph.Hex(0x3D2F7E), graph.Hex(0x1E1745)},
		Rules: []string{
			"Take turns to join two neighbouring points: across, down or diagonally. A line is drawn once, and a cell's two diagonals may not cross.",
			"Close a half-cell triangle to score it, whoever drew its other sides, and then draw again. Most triangles wins.",
			"Click a line, drag from point to point, or type its ends as row and column: 0011 runs from row 0, column 0 to row 1, column 1.",
			"Review opens on the mistake to learn from, and counts the turns that follow it. Its dotted paths are chains: open one, and your opponent can take that many triangles. A ringed number is a loop.",
		},
		Keys: [][2]string{
			{"Arrows", "Move between points"}, {"Enter", "Pick a point, then its neighbour"}, {"0–9", "Type a line's four digits"},
			{"U  R", "Undo, redo"}, {"H  C  L", "Hint, chart, list of lines"}, {"N  A", "New game, rematch"}, {"← →", "In Review, step through the game"},
			{"S  C  V", "In Review: show me, chains, values"}, {"D  E", "In Review: key moment, everything"}, {"Ctrl+C V", "Copy the lines, paste a game"},
		},
		Open:     func(env contract.Env) contract.Scene { return newScene(env) },
		Owns:     kinds.LooksLikeGame,
		Activity: tournament,
	})
}
