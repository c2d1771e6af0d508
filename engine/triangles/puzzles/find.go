package puzzles

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"quartet/engine/pace"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
)

// earliest is the fewest lines in a puzzle. With fewer, nobody could work the answer out.
const earliest = 9

// candidate is a position that would make a puzzle.
type candidate struct {
	Puzzle
	// tricky is set when every line that Greedy might draw is wrong.
	tricky bool
}

// examine accepts a position with one or two best lines, at most a third of the legal ones, where any other changes the result.
func examine(ctx context.Context, search *solver.Solver, game triangles.Game) (c candidate, accepted bool) {
	b := game.Board()
	analysis, err := search.Analyse(ctx, b, 0)
	best := analysis.Best()
	if err != nil || len(best) > 2 || 3*len(best) > len(analysis.Moves) {
		return c, false
	}
	ahead := b.Score(b.Turn()) - b.Score(b.Turn().Other())
	margin, nextBest := ahead+analysis.Value(), ahead+analysis.Moves[len(best)].Value
	if cmp.Compare(margin, 0) == cmp.Compare(nextBest, 0) {
		return c, false
	}
	c.Puzzle = Puzzle{Position: game.String(), Theme: ThemeOf(b, bots.Greediest(b, best)[0]), Score: (b.Size().Triangles() + margin) / 2}
	for _, line := range best {
		c.Solutions = append(c.Solutions, line.String())
	}
	c.tricky = !slices.ContainsFunc(bots.Greediest(b, b.Legal()), func(line triangles.Line) bool { return slices.Contains(best, line) })
	return c, true
}

// candidates plays a plausible game, and returns the puzzles in it. Its players take what they are
// offered and keep to safe lines, and now and then see the best line.
func candidates(ctx context.Context, search *solver.Solver, chance *rand.Rand) (found []candidate) {
	var game triangles.Game
	for !game.Board().Over() {
		lines := game.Board().Legal()
		if game.Len() >= earliest {
			if c, accepted := examine(ctx, search, game); accepted {
				found = append(found, c)
			}
			if analysis, err := search.Analyse(ctx, game.Board(), 0); err == nil && chance.IntN(3) == 0 {
				lines = analysis.Best()
			}
		}
		lines = bots.Greediest(game.Board(), lines)
		game, _ = game.Play(lines[chance.IntN(len(lines))])
	}
	return found
}

// Find returns a seed's puzzle, which is the same on every platform, and which Greedy would get wrong. It
// fails only when ctx ends.
func Find(ctx context.Context, search *solver.Solver, seed uint64) (Puzzle, error) {
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	themes := []Theme{LeaveTwo, Sacrifice, LeaveFour, BigSacrifice}
	wanted := themes[chance.IntN(len(themes))]
	for {
		found := candidates(ctx, search, chance)
		if err := breather.Breathe(); err != nil {
			return Puzzle{}, err
		}
		if i := slices.IndexFunc(found, func(c candidate) bool { return c.tricky && c.Theme == wanted }); i >= 0 {
			return found[i].Puzzle, nil
		}
	}
}
