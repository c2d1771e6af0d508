package bots

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// counter opens as Greedy, and then counts the ending as a person does.
type counter struct {
	// from is how many safe lines may be left when it starts to count.
	from int
	way  solver.Counting
	// takesAll never leaves a triangle, and mostly expects the same of its opponent.
	takesAll bool
}

func (c counter) candidates(ctx context.Context, game triangles.Game, _ *solver.Solver) ([]triangles.Line, error) {
	b := game.Board()
	if solver.SafeLines(b) > c.from || c.takesAll && solver.OnOffer(b) > 0 {
		return Greediest(b, b.Legal()), nil
	}
	lines := b.Legal()
	if !c.way.Sacrifices {
		lines = withoutSacrifices(b)
	}
	rated, err := c.rate(ctx, b, lines)
	return bestRated(b, rated), err
}

func (c counter) rate(ctx context.Context, b triangles.Board, lines []triangles.Line) ([]solver.Rated, error) {
	rated, err := c.way.Rate(ctx, b, lines)
	if err != nil || !c.takesAll {
		return rated, err
	}
	const weight = 2 // of the count in which nobody leaves anything
	plainly := c.way
	plainly.Leaves = false
	allTaken, err := plainly.Rate(ctx, b, lines)
	for i, r := range allTaken {
		rated[i].Value += weight * r.Value
	}
	return rated, err
}
