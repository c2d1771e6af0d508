package exam

import (
	"context"
	"errors"
	"math"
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
			lines, _ := bots.Bot{Level: levels[level], Solver: search}.Candidates(ctx, q.Game())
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
		b.ReportMetric(slices.Min(all), levels[level].String()+"-lowest")
		b.ReportMetric(slices.Max(all), levels[level].String()+"-highest")
	}
}

func TestADrawnExamIsNewAndMeansTheSame(t *testing.T) {
	t.Parallel()
	var search solver.Solver
	paper, err := Draw(t.Context(), "one")
	if err != nil || !paper.Intact() {
		t.Fatal(err, paper.Edition)
	}
	seen := map[string]bool{}
	for _, q := range Practice().Questions {
		seen[linesOf(q.Game())] = true
	}
	for i, q := range paper.Questions {
		if seen[linesOf(q.Game())] || i > 0 && q.Game().Len() > paper.Questions[i-1].Game().Len() {
			t.Errorf("%s is repeated, known from practice or out of order", q.Position)
		}
		seen[linesOf(q.Game())] = true
		analysis, _ := search.Analyse(t.Context(), q.Game().Board(), 0)
		for _, rated := range analysis.Moves {
			if lost, listed := q.Lost[rated.Line.String()]; !listed || 2*lost != analysis.Value()-rated.Value {
				t.Errorf("%s: %v loses %d", q.Position, rated.Line, lost)
			}
		}
	}
	practice := expectedMarks(t.Context(), &search, Practice())
	for level, mark := range expectedMarks(t.Context(), &search, paper) {
		if math.Abs(mark-practice[level]) > 2 {
			t.Errorf("%v scores %.1f, and %.1f in practice", levels[level], mark, practice[level])
		}
	}
	if again, _ := Draw(t.Context(), "one"); again.Edition != paper.Edition {
		t.Error("the same seed drew another exam")
	}
}

func TestDrawingStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Draw(ctx, "one"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
