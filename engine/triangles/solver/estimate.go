package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"quartet/engine/pace"
	"quartet/engine/triangles"
)

// Analysis is the value of every legal line.
type Analysis struct {
	// Moves has the best line first.
	Moves []Rated
	// Exact is false when the values are estimates.
	Exact bool
}

// Value returns the value of the position.
func (a Analysis) Value() int {
	if len(a.Moves) == 0 {
		return 0
	}
	return a.Moves[0].Value
}

// Best returns the lines that are equally best. Estimates are never quite equal, so of them there is one.
func (a Analysis) Best() (best []triangles.Line) {
	for i, rated := range a.Moves {
		if i == 0 || a.Exact && rated.Value == a.Value() {
			best = append(best, rated.Line)
		}
	}
	return best
}

// GivesAway returns how many triangles a line loses against the best: half the drop in margin.
func (a Analysis) GivesAway(line triangles.Line) int {
	for _, rated := range a.Moves {
		if rated.Line == line {
			return (a.Value() - rated.Value + 1) / 2
		}
	}
	return 0
}

// Analyse values every line: exactly on a Solved board, and on a larger one exactly if that fits in
// the budget, or else by estimate. It fails only when ctx ends.
func (s *Solver) Analyse(ctx context.Context, b triangles.Board, budget time.Duration) (Analysis, error) {
	deadline, attempt := time.Now().Add(budget), ctx
	if !Solved(b.Size()) {
		var cancel context.CancelFunc
		attempt, cancel = context.WithTimeout(ctx, budget*2/3)
		defer cancel()
	}
	rated, err := s.Moves(attempt, b)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		s.begin(ctx, b.Size())
		return Analysis{Moves: s.estimate(ctx, s.children(b), deadline)}, s.err
	}
	slices.SortStableFunc(rated, func(a, b Rated) int { return b.Value - a.Value })
	return Analysis{Moves: rated, Exact: true}, err
}

// sample collects the results of playouts from a quiet position.
type sample struct{ sum, squares float64 }

// estimate plays each line's position out many times. The means are drawn towards level by
// as much as their spread is noise, so that chance does not make one line of many look brilliant.
func (s *Solver) estimate(ctx context.Context, children []child, deadline time.Time) []Rated {
	rng := rand.New(rand.NewPCG(uint64(len(children)), 0))
	samples := map[lines]*sample{}
	var positions []lines
	for _, c := range children {
		if samples[c.quiet] == nil {
			samples[c.quiet] = &sample{}
			positions = append(positions, c.quiet)
		}
	}
	rounds := 0.0
	for ; s.err == nil && (rounds < 2 || !pace.Past(ctx, deadline)); rounds++ {
		for _, p := range positions {
			value := float64(s.grid.playOut(p, rng))
			samples[p].sum += value
			samples[p].squares += value * value
			s.breathe()
		}
	}
	var common, spread, noise float64
	count := float64(len(positions))
	for _, p := range positions {
		mean := samples[p].sum / rounds
		common += mean / count
		spread += mean * mean / count
		noise += (samples[p].squares/rounds - mean*mean) / (rounds - 1) / count
	}
	trust := max(0.001, 1-1.5*noise/max(1e-9, spread-common*common)) // never 0, so that the means still break ties
	value := func(c child) float64 { return valueOf(c, trust*samples[c.quiet].sum/rounds) }

	slices.SortStableFunc(children, func(a, b child) int { return cmp.Compare(value(b), value(a)) })
	rated := make([]Rated, len(children))
	for i, c := range children {
		rated[i] = Rated{c.line, int(math.Round(value(c)))}
	}
	return rated
}

// playOut values a quiet position by one game: safe lines at random, then always the smallest
// sacrifice, with each offer taken in the better way.
func (g grid) playOut(p lines, rng *rand.Rand) int {
	if safe := g.safe(p); safe != (lines{}) {
		skip := rng.IntN(safe.count())
		for line := range safe.each {
			skip--
			if skip < 0 {
				return -g.playOut(p.with(line), rng)
			}
		}
	}
	least := offer{count: math.MaxInt / 2}
	for line := range g.legal(p).each {
		if o := g.offerAfter(p, line); o.count < least.count || o.count == least.count && o.leave == 0 {
			least = o
		}
	}
	if least.quiet == (lines{}) {
		return 0
	}
	return -worth(least, g.playOut(least.quiet, rng))
}
