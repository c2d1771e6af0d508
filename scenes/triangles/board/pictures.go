package board

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// DrawSmall draws a position in a space of art.PictureWidth by PictureHeight.
func DrawSmall(p graph.Pen, game match.State) {
	fitGrid(graph.R(0, 4, art.PictureWidth, art.PictureHeight-4), game.Board().Size()).drawGame(p, game.Moves(), game.Side, 1)
}

// Picture is the menu's: a line closes a triangle as t goes from 0 to 1.
func Picture(p graph.Pen, t float64) {
	game, _ := triangles.ParseGame("3x3:0001,0010,1001,0111,1011,0102,0112,1112,1021,1121,1122,0212")
	side := func(player triangles.Player) int { return int(player) }
	fitGrid(graph.R(0, 6, art.PictureWidth, art.PictureHeight-8), game.Board().Size()).drawGame(p, game.Moves(), side, t)
}
