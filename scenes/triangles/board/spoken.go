package board

import (
	"fmt"
	"strings"

	"quartet/engine/text/wording"
	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// spell names a line for someone who cannot see it.
func spell(line triangles.Line) string {
	var way string
	switch {
	case line.From.Row == line.To.Row:
		way = "across"
	case line.From.Col == line.To.Col:
		way = "down"
	case line.From.Row < line.To.Row:
		way = "falling"
	default:
		way = "rising"
	}
	return fmt.Sprintf("%s from row %d, column %d", way, line.From.Row, line.From.Col)
}

// news says what the last line did, and how the game stands.
func (v View) news() string {
	status, _ := v.Status(v.Game)
	last, moved := lastMove(v.Game)
	if !moved {
		return status + "."
	}
	text, board := v.Name(last.Player)+" drew "+spell(last.Line), v.Game.Board()
	if len(last.Closed) > 0 {
		text += fmt.Sprintf(", and has %s to %d", wording.Count(board.Score(last.Player), "triangle"), board.Score(last.Player.Other()))
	}
	return text + ". " + status + "."
}

// summary gives the board at a glance: who has which triangles, and which have two sides drawn.
func (v View) summary() string {
	board := v.Game.Board()
	text := fmt.Sprintf("A board of %d by %d points, counted from 0, with %s drawn.", board.Size().Rows, board.Size().Cols, wording.Count(v.Game.Len(), "line"))
	var taken [2][]string
	for _, move := range v.Game.Moves() {
		for _, t := range move.Closed {
			taken[move.Player] = append(taken[move.Player], spellTriangle(t))
		}
	}
	for player, places := range taken {
		if len(places) > 0 {
			text += fmt.Sprintf(" Taken by %s: %s.", v.Name(triangles.Player(player)), strings.Join(places, "; "))
		}
	}
	var open []string
	for _, line := range board.Legal() {
		_, closed, _ := board.Draw(line)
		for _, t := range closed {
			open = append(open, spellTriangle(t))
		}
	}
	if len(open) > 0 {
		text += " Two sides are drawn of: " + strings.Join(open, "; ") + "."
	}
	return text
}

// spellTriangle names a triangle by its cell, and the corner of that in which it lies.
func spellTriangle(t triangles.Triangle) string {
	row, col := min(t[0].Row, t[1].Row, t[2].Row), min(t[0].Col, t[1].Col, t[2].Col)
	pointsBelow, pointsRight := t[0].Row+t[1].Row+t[2].Row-3*row, t[0].Col+t[1].Col+t[2].Col-3*col
	return fmt.Sprintf("%s %s of cell %d, %d", ui.Either(pointsBelow == 2, "lower", "upper"), ui.Either(pointsRight == 2, "right", "left"), row, col)
}

func spellChain(chain chains.Chain) string {
	kind := ui.Either(chain.Loop, "A loop", "A chain")
	return fmt.Sprintf("%s of %d, through the %s%s.", kind, len(chain.Triangles), spellTriangle(chain.Triangles[0]), ui.Either(chain.Open, ", can be taken now", ""))
}

// spellValues gives each legal line's final margin for the mover.
func spellValues(board triangles.Board, analysis solver.Analysis) map[triangles.Line]string {
	ahead, notes := board.Score(board.Turn())-board.Score(board.Turn().Other()), map[triangles.Line]string{}
	for _, rated := range analysis.Moves {
		notes[rated.Line] = fmt.Sprintf(": margin %d%s", ahead+rated.Value, ui.Either(rated.Value == analysis.Value(), ", best", ""))
	}
	return notes
}

// spots offers every line as a button, which says whether it has been drawn.
func (v View) spots(g grid) (spots []graph.Spot) {
	board, states := v.Game.Board(), map[triangles.Line]string{}
	for _, move := range v.Game.Moves() {
		states[move.Line] = ": drawn by " + v.Name(move.Player)
		if move.Line.Diagonal() {
			states[move.Line.Crossing()] = ": crossed"
		}
	}
	var notes map[triangles.Line]string
	if v.Values != nil {
		notes = spellValues(board, *v.Values)
	}
	for _, line := range g.size.Lines() {
		at := g.spotOn(line)
		spots = append(spots, graph.Spot{
			Name: wording.Capital(spell(line)) + states[line] + notes[line], Bounds: graph.Around(at, 0.28*g.cell, 0.28*g.cell),
			Disabled: v.Picker == nil || board.Check(line) != nil, OnTap: func() { v.OnLine(line) },
		})
	}
	return spots
}
