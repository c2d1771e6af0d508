package bots

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// style is a way to play that has a blind spot: something that it does not see, or does not count.
type style interface {
	// candidates returns the lines that seem equally best.
	candidates(ctx context.Context, game triangles.Game, search *solver.Solver) ([]triangles.Line, error)
}

// shortSighted is Greedy among the lines near the last one, and does not see the rest.
type shortSighted struct{}

func (shortSighted) candidates(_ context.Context, game triangles.Game, _ *solver.Solver) ([]triangles.Line, error) {
	const sight = 3 // half cells
	return Greediest(game.Board(), nearLastLine(game, sight)), nil
}

// hasty is Greedy until it has to open a chain, and then opens the nearest, however long that is.
type hasty struct{}

func (hasty) candidates(_ context.Context, game triangles.Game, _ *solver.Solver) ([]triangles.Line, error) {
	b := game.Board()
	plain := Greediest(b, b.Legal())
	if gift(b, plain[0]) <= 1 {
		return plain, nil
	}
	return Greediest(b, nearLastLine(game, 1)), nil
}

// nearLastLine returns the legal lines within some half cells of the last one, or else the nearest.
func nearLastLine(game triangles.Game, reach int) []triangles.Line {
	legal := game.Board().Legal()
	if game.Len() == 0 {
		return legal
	}
	last := game.Moves()[game.Len()-1].Line
	return highest(legal, func(line triangles.Line) int { return -max(reach, distance(line, last)) })
}

// distance is how many half cells lie between the middles of two lines, across or down, whichever is more.
func distance(a, b triangles.Line) int {
	down := a.From.Row + a.To.Row - b.From.Row - b.To.Row
	across := a.From.Col + a.To.Col - b.From.Col - b.To.Col
	return max(down, -down, across, -across)
}

// gift returns how many triangles a legal line hands to the opponent.
func gift(b triangles.Board, line triangles.Line) int {
	after, closed, _ := b.Draw(line)
	if len(closed) > 0 {
		return 0
	}
	return solver.OnOffer(after)
}

// withoutSacrifices returns the safe lines if there are any and nothing can be taken, and else every legal line.
func withoutSacrifices(b triangles.Board) []triangles.Line {
	if solver.OnOffer(b) > 0 || solver.SafeLines(b) == 0 {
		return b.Legal()
	}
	return Greediest(b, b.Legal())
}

// bestRated returns the plainest of the lines that are rated highest.
func bestRated(b triangles.Board, rated []solver.Rated) []triangles.Line {
	var lines []triangles.Line
	values := map[triangles.Line]int{}
	for _, r := range rated {
		lines = append(lines, r.Line)
		values[r.Line] = r.Value
	}
	return Greediest(b, highest(lines, func(line triangles.Line) int { return values[line] }))
}
