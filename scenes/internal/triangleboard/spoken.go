package triangleboard

import (
	"fmt"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// spell names a line for someone who cannot see it.
func spell(line triangles.Line) string {
	way := map[[2]int]string{{0, 1}: "across", {1, 0}: "down", {1, 1}: "falling", {-1, 1}: "rising"}[[2]int{line.To.Row - line.From.Row, line.To.Col - line.From.Col}]
	return fmt.Sprintf("%s from row %d, column %d", way, line.From.Row, line.From.Col)
}

// news says what the last line did, and how the game stands.
func (v boardView) news() string {
	status, _ := v.status(v.game)
	last, moved := lastMove(v.game)
	if !moved {
		return status + "."
	}
	text, board := v.name(last.Player)+" drew "+spell(last.Line), v.game.Board()
	if len(last.Closed) > 0 {
		text += fmt.Sprintf(", and has %s to %d", ui.Count(board.Score(last.Player), "triangle"), board.Score(last.Player.Other()))
	}
	return text + ". " + status + "."
}

// spots offers every line as a button, which says whether it has been drawn.
func (v boardView) spots(g grid) (spots []graph.Spot) {
	board, states := v.game.Board(), map[triangles.Line]string{}
	for _, move := range v.game.Moves() {
		if states[move.Line] = ": drawn by " + v.name(move.Player); move.Line.Diagonal() {
			states[move.Line.Crossing()] = ": crossed"
		}
	}
	for _, line := range g.size.Lines() {
		// A cell's two diagonals meet in the middle, so a touch is aimed off it.
		at := g.at(line.From).Lerp(g.at(line.To), ui.Either(line.Diagonal(), 0.3, 0.5))
		spots = append(spots, graph.Spot{
			Name: ui.Capital(spell(line)) + states[line], Bounds: graph.Around(at, 0.28*g.cell, 0.28*g.cell),
			Disabled: v.picker == nil || board.Check(line) != nil, OnTap: func() { v.onLine(line) },
		})
	}
	return spots
}
