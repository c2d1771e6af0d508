package puzzles

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
)

// expectSound checks a puzzle against the value of every line.
func expectSound(t *testing.T, search *solver.Solver, p Puzzle, tricky bool) {
	t.Helper()
	b := p.Game().Board()
	analysis, _ := search.Analyse(t.Context(), b, 0)
	result := func(value int) int { return cmp.Compare(b.Score(b.Turn())-b.Score(b.Turn().Other())+value, 0) }
	var best []string
	for _, rated := range analysis.Moves {
		if result(rated.Value) == result(analysis.Value()) {
			best = append(best, rated.Line.String())
		}
	}
	if !slices.Equal(best, p.Solutions) || len(best) > 2 || 3*len(best) > len(analysis.Moves) || analysis.Moves[len(best)-1].Value != analysis.Value() {
		t.Errorf("%s: %v of %d lines keep the result, and the solutions are %v", p.Position, best, len(analysis.Moves), p.Solutions)
	}
	if score := b.Score(b.Turn()) + (b.Open()+analysis.Value())/2; score != p.Score || p.Theme.Advice() == "" {
		t.Errorf("%s: the score is %d, not %d; or %q has no advice", p.Position, score, p.Score, p.Theme)
	}
	for _, line := range bots.Greediest(b, b.Legal()) {
		if tricky && slices.Contains(best, line.String()) {
			t.Errorf("%s: Greedy might draw %v", p.Position, line)
		}
	}
}

func TestTheCollection(t *testing.T) {
	const warmUps = 5
	var search solver.Solver
	shapes, themes := map[string]bool{}, map[Theme]bool{}
	for i, p := range All() {
		expectSound(t, &search, p, i >= warmUps)
		shapes[shape(p.Game().Board())] = true
		if i >= warmUps {
			themes[p.Theme] = true
		}
	}
	if len(All()) < 120 || len(shapes) != len(All()) || len(themes) < 5 {
		t.Errorf("%d puzzles have %d shapes and %d themes", len(All()), len(shapes), len(themes))
	}
}

func TestReflectionsHaveOneShape(t *testing.T) {
	shapeOf := func(text string) string {
		game, _ := triangles.ParseGame(text)
		return shape(game.Board())
	}
	want := shapeOf("0001,1122")
	for _, image := range []string{"0010,1122", "0203,2112", "0313,2112", "3031,2112", "2030,2112", "3233,1122", "2333,1122"} {
		if shapeOf(image) != want {
			t.Errorf("%s has another shape", image)
		}
	}
	if shapeOf("0001,1112") == want {
		t.Error("two different positions have one shape")
	}
}

// Saves name a puzzle by its number, so new ones go at the end.
func TestTheReleasedPuzzlesKeepTheirNumbers(t *testing.T) {
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, All()[:132])); sum != 0x4493fa78 {
		t.Errorf("their checksum is now %#x", sum)
	}
}

func TestASeedsPuzzleIsSound(t *testing.T) {
	var search solver.Solver
	for seed := range uint64(8) {
		p, _ := Find(t.Context(), &search, 20270101+seed)
		expectSound(t, &search, p, true)
	}
}
