package puzzles

import (
	"testing"

	"quartet/engine/library/daily"
	"quartet/engine/triangles/solver"
)

func TestTheWeeksPuzzlesGrowHarder(t *testing.T) {
	search := new(solver.Solver)
	for seed := range uint64(2) {
		last := 0
		for level := daily.Level(1); level <= daily.Hardest; level++ {
			puzzle, err := Graded(t.Context(), search, 10*seed+uint64(level), level)
			c, accepted := examine(t.Context(), search, puzzle.Game())
			if err != nil || !accepted || !c.tricky {
				t.Fatalf("%s is no puzzle that Greedy gets wrong: %v", puzzle.Position, err)
			}
			hard, _ := hardness(t.Context(), search, puzzle.Game().Board())
			if hard <= last {
				t.Errorf("seed %d: level %d measures %d, after %d", seed, level, hard, last)
			}
			last = hard
		}
	}
}
