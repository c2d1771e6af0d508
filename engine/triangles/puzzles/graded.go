package puzzles

import (
	"cmp"
	"context"

	"quartet/engine/library/daily"
	"quartet/engine/pace"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// bands holds the hardness of each level's puzzles, from Monday.
var bands = [daily.Hardest]struct{ least, most int }{{0, 14}, {15, 16}, {17, 19}, {20, 24}, {25, 29}, {30, 37}, {38, 99}}

// hardness counts the lines to choose among, and four for each turn at which Greedy could go wrong. It fails only when ctx ends.
func hardness(ctx context.Context, search *solver.Solver, b triangles.Board) (int, error) {
	decisions, err := Decisions(ctx, search, b)
	return 4*decisions + len(b.Legal()), err
}

// Graded is Find for a puzzle that is as hard as a level asks.
func Graded(ctx context.Context, search *solver.Solver, seed uint64, level daily.Level) (Puzzle, error) {
	if level == daily.Ungraded {
		return Find(ctx, search, seed)
	}
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	band := bands[level-1]
	for {
		for _, c := range candidates(ctx, search, chance) {
			if !c.tricky {
				continue
			}
			found, err := hardness(ctx, search, c.Game().Board())
			if err != nil || found >= band.least && found <= band.most {
				return c.Puzzle, cmp.Or(err, ctx.Err())
			}
		}
		if err := breather.Breathe(); err != nil {
			return Puzzle{}, err
		}
	}
}
