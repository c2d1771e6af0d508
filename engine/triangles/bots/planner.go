package bots

import (
	"context"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// planner works out exactly where a line leads, but there are lines that it never thinks of.
type planner struct {
	// clingsToSafety thinks only of safe lines while there are any. That costs far more on a large board,
	// so there it lets go where Strong starts to search.
	clingsToSafety bool
	// overlooksDiagonals opens as in dots and boxes, with lines across and down.
	overlooksDiagonals bool
}

const (
	// The opening lasts while more than this many safe lines are left.
	openingUntil = 24
	// On a board that is not solved, a planner searches once so few safe lines are left, and gives up after so many positions.
	searchesFrom, mostPlanned = 24, 30_000
)

// roughly is how a planner counts an ending that is too large to search.
var roughly = counter{from: 12, way: solver.Counting{Leaves: true, Loops: true, Sacrifices: true}}

func (p planner) candidates(ctx context.Context, game triangles.Game, search *solver.Solver) ([]triangles.Line, error) {
	b := game.Board()
	lines := p.thinksOf(b)
	rated, err := exactly(ctx, b, search)
	switch {
	case err != nil:
		return nil, err
	case rated != nil:
		unseen := func(r solver.Rated) bool { return !slices.Contains(lines, r.Line) }
		return bestRated(b, slices.DeleteFunc(rated, unseen)), nil
	case solver.SafeLines(b) > roughly.from:
		return Greediest(b, lines), nil
	}
	rated, err = roughly.rate(ctx, b, lines)
	return bestRated(b, rated), err
}

func (p planner) thinksOf(b triangles.Board) []triangles.Line {
	switch {
	case p.clingsToSafety && (solver.Solved(b.Size()) || solver.SafeLines(b) > instinctUntil):
		return withoutSacrifices(b)
	case p.overlooksDiagonals && solver.OnOffer(b) == 0 && solver.SafeLines(b) > openingUntil:
		return slices.DeleteFunc(b.Legal(), triangles.Line.Diagonal)
	}
	return b.Legal()
}

// exactly values every legal line, or returns none if the position is too large for that.
func exactly(ctx context.Context, b triangles.Board, search *solver.Solver) ([]solver.Rated, error) {
	if solver.Solved(b.Size()) {
		return search.Moves(ctx, b)
	}
	if solver.SafeLines(b) > searchesFrom {
		return nil, nil
	}
	var fresh solver.Solver // one that remembered other games would get further, and a seed would not repeat a game
	attempt, release := fresh.Within(ctx, mostPlanned)
	defer release()
	rated, _ := fresh.Moves(attempt, b) // only the end of ctx is a failure
	return rated, ctx.Err()
}
