// Package review judges the lines of a game by the solver's values, and explains them in words.
package review

import (
	"context"
	"fmt"

	"quartet/engine/text/wording"
	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Lead returns by how much the first player ends ahead, given the value of a position for its mover.
func Lead(b triangles.Board, value int) int {
	if b.Turn() == triangles.Second {
		value = -value
	}
	return b.Score(triangles.First) - b.Score(triangles.Second) + value
}

// GivenAway returns how many triangles each player's lines lost against best play, on a solved board.
// It fails only when ctx ends.
func GivenAway(ctx context.Context, search *solver.Solver, game triangles.Game) (given [2]int, err error) {
	margins, err := Margins(ctx, search, game)
	if err != nil {
		return given, err
	}
	for i, move := range game.Moves() {
		given[move.Player] += Loss(margins, i)
	}
	return given, nil
}

// Loss returns how many triangles the line at an index gave away, from a game's Margins.
func Loss(margins []int, index int) int {
	change := margins[index+1] - margins[index]
	return max(change, -change) / 2
}

// Explain says what a best line does, as a phrase that reads on from its name.
func Explain(b triangles.Board, line triangles.Line) string {
	after, closed, _ := b.Draw(line)
	had, offered := solver.OnOffer(b), solver.OnOffer(after)
	switch {
	case after.Over():
		return "closes the last " + plural(len(closed)) + " and ends the game"
	case len(closed) > 0:
		return fmt.Sprintf("closes %s and keeps the move", counted(len(closed)))
	case had > 0:
		return fmt.Sprintf("hands over %s on purpose, so that the opponent must make the move after them", counted(offered))
	case offered == 0:
		return "gives nothing away: no triangle is left a line short"
	case len(chains.Safe(b)) > 0:
		return fmt.Sprintf("gives up %s now, to change who runs out of safe lines", counted(offered))
	case !(Turn{Before: b, Chain: chains.OpenedBy(b, line)}).Forced():
		return fmt.Sprintf("offers %s, though a smaller gift is left, to change how the chains fall", counted(offered))
	}
	return fmt.Sprintf("offers %s, since no safe line is left", counted(offered))
}

func plural(n int) string {
	if n == 1 {
		return "triangle"
	}
	return "triangles"
}

func counted(n int) string { return wording.Count(n, "triangle") }
