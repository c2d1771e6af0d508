package exam

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
)

// expectedMarks are the built-in levels' mean marks on a paper, weakest first.
func expectedMarks(ctx context.Context, search *solver.Solver, paper Paper) (marks [3]float64) {
	for _, q := range paper.Questions {
		for level := range marks {
			lines, _ := bots.Bot{Level: bots.Level(level), Solver: search}.Candidates(ctx, q.Game().Board())
			for _, line := range lines {
				if q.Lost[line.String()] == 0 {
					marks[level] += 1 / float64(len(lines))
				}
			}
		}
	}
	return marks
}

// BenchmarkDraw also reports the levels' marks over as many seeds as it has rounds.
func BenchmarkDraw(b *testing.B) {
	var marks [3][]float64
	for seed := 0; b.Loop(); seed++ {
		paper, _ := Draw(b.Context(), strconv.Itoa(seed))
		for level, mark := range expectedMarks(b.Context(), &search, paper) {
			marks[level] = append(marks[level], mark)
		}
	}
	for level, all := range marks {
		b.ReportMetric(slices.Min(all), bots.Level(level).String()+"-lowest")
		b.ReportMetric(slices.Max(all), bots.Level(level).String()+"-highest")
	}
}
