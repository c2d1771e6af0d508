package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"quartet/engine/internal/cases"
	"quartet/engine/mines"
	"quartet/engine/pace"
	"quartet/engine/text/textfile"
)

func randomField(rng *rand.Rand, side, count, shallowest, deepest int) *mines.Field {
	var laid []mines.Mine
	for _, cell := range rng.Perm(side * side)[:count] {
		laid = append(laid, mines.Mine{At: mines.Point{X: cell%side - side/2, Y: cell/side - side/2}, Depth: shallowest + rng.IntN(deepest-shallowest+1)})
	}
	field, _ := mines.NewField(side, side, laid)
	return field
}

// par returns the proven best score, or 0, after checking that the script really earns it.
func par(t testing.TB, field *mines.Field, start mines.Script) int {
	t.Helper()
	solution, err := Complete(t.Context(), field, start)
	if errors.Is(err, ErrImpossible) {
		return 0
	}
	if got := mines.Play(field, solution.Script).Score(); err != nil || !solution.Proven || got != solution.Score {
		t.Fatalf("%v\n%+v scores %d, %v", field, solution, got, err)
	}
	return solution.Score
}

func TestIndependentlySolvedFields(t *testing.T) {
	type solved struct {
		Field string
		Best  int
	}
	for _, c := range append(cases.Load[solved](t, "testdata/pars.jsonl"), solved{"...", 1}) {
		field, _ := mines.ParseField(textfile.New("field", c.Field))
		if got := par(t, field, nil); got != c.Best {
			t.Errorf("%spar is %d, not %d", c.Field, c.Best, got)
		}
	}
}

// exhaustive tries every step in every state, by the rules alone.
func exhaustive(field *mines.Field, script mines.Script, seen map[string]bool) (best int) {
	run := mines.Play(field, script)
	if run.Ending != mines.MinesLeft {
		return run.Score()
	}
	frame := run.Frames[run.Steps()]
	state := fmt.Sprint(run.Steps(), frame.Vessel.X, frame.Vessel.Y, frame.Tally, run.Grid(run.Steps()))
	if seen[state] {
		return 0
	}
	seen[state] = true
	steps := []mines.Step{nil}
	for i, pattern := range mines.Patterns() {
		steps = append(steps, mines.Step{pattern}, mines.Step{mines.Moves()[i]})
		for _, move := range mines.Moves() {
			steps = append(steps, mines.Step{pattern, move}, mines.Step{move, pattern})
		}
	}
	for _, step := range steps {
		best = max(best, exhaustive(field, append(slices.Clip(script), step), seen))
	}
	return best
}

func TestAgreesWithTryingEveryScript(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	starts := []mines.Script{nil, nil, {{mines.Alpha, mines.West}, {mines.Beta}}}
	for i := range 120 {
		field, start := randomField(rng, 5+2*(i%2), 1+rng.IntN(5), 1+i%4, 5), starts[i%3]
		if got, want := par(t, field, start), exhaustive(field, start, map[string]bool{}); got != want {
			t.Fatalf("%vafter %q: got %d, want %d", field, start, got, want)
		}
	}
}

func TestBoundsFromFewMinesChangeNoAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 30 {
		field := randomField(rng, 7, 8, 3, 16)
		s := beam{problem: newProblem(slices.Collect(field.Mines()), mines.Point{}, 8), width: 1 << 20, toBeat: 80}
		breather := pace.New(t.Context())
		s.bounds, _ = newBounds(s.problem, 1, &breather)
		if err := s.search(node{left: set{255}, clock: 1}, &breather); err != nil || s.truncated || 80-s.toBeat != par(t, field, nil) {
			t.Fatalf("%vgot %d, want %d", field, 80-s.toBeat, par(t, field, nil))
		}
	}
}

func TestStoppingIsNotAProof(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, randomField(rand.New(rand.NewPCG(1, 1)), 11, 30, 40, 52)); !errors.Is(err, ErrUndecided) {
		t.Errorf("got %v", err)
	}
}

// The fields take turns at having tight, middling, mixed and loose deadlines.
func BenchmarkProof(b *testing.B) {
	for _, size := range [][2]int{{10, 9}, {16, 11}} {
		b.Run(fmt.Sprintf("%d mines in %dx%[2]d", size[0], size[1]), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var slowest time.Duration
			passable := 0
			for i := 0; b.Loop(); i++ {
				depths := [][2]int{{size[0] / 2, 2 * size[0]}, {size[0], 3 * size[0]}, {1, 52}, {27, 52}}[i%4]
				start := time.Now()
				passable += min(1, par(b, randomField(rng, size[1], size[0], depths[0], depths[1]), nil))
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
			b.ReportMetric(float64(passable), "passable")
		})
	}
}
