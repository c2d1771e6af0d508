package missions

import (
	"slices"
	"testing"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
)

func TestEveryParIsProven(t *testing.T) {
	all := slices.Clone(Designed())
	if len(all) < 20 {
		t.Errorf("only %d missions", len(all))
	}
	for seed := range uint64(40) {
		all = append(all, Generate(seed))
	}
	for _, m := range all {
		best, err := solver.Solve(t.Context(), m.Field)
		if err != nil || !best.Proven || mines.Play(m.Field, best.Script).Score() != m.Par {
			t.Errorf("%s: par is listed as %d, but the solver has %d by %q, %v", m.ID, m.Par, best.Score, best.Script, err)
		}
	}
	if first, again := Generate(7), Generate(7); first.Field.String() != again.Field.String() {
		t.Error("a seed gave two missions")
	}
}

func TestStars(t *testing.T) {
	for score, want := range map[int]int{0: 0, 1: 1, 14: 1, 15: 2, 19: 2, 20: 3} {
		if got := (Mission{Par: 20}).Stars(score); got != want {
			t.Errorf("%d of 20 earns %d", score, got)
		}
	}
}
