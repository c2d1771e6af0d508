// Package solver finds the best script for a mine field, or proves that none passes.
package solver

import (
	"context"
	"errors"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/pace"
)

// The two ways of finding no script.
var (
	ErrImpossible = errors.New("no script can pass this field")
	ErrUndecided  = errors.New("the search stopped before it found a script, or a proof that none can pass")
)

// Solution is a script that passes.
type Solution struct {
	Script mines.Script
	Score  int
	// Proven is false when the search stopped before it could rule out a higher score.
	Proven bool
}

// Solve searches until it has a proof, or ctx ends, or it would need more than about 300 MB.
func Solve(ctx context.Context, field *mines.Field) (Solution, error) {
	return Complete(ctx, field, nil)
}

// Complete is Solve for scripts that begin with the given steps.
func Complete(ctx context.Context, field *mines.Field, start mines.Script) (Solution, error) {
	if field.Count() == 0 { // a spare step scores 1, and no step 0
		return Solution{mines.Script{{mines.Gamma}}, 1, true}, nil
	}
	run := mines.Play(field, start)
	frame := run.Frames[run.Steps()]
	switch {
	case run.Passes():
		return Solution{start, run.Score(), true}, nil
	case run.Ending == mines.MinePassed || frame.Left > mostMines:
		return Solution{}, ErrImpossible
	}
	left := slices.Collect(run.MinesAfter(run.Steps()))
	s := beam{problem: newProblem(left, frame.Vessel, field.Count()), toBeat: math.MaxInt}
	root := node{clock: clock(2*run.Steps() + 1), volleys: int16(frame.Tally.Volleys), moves: int16(frame.Tally.Moves)}
	for i, mine := range s.mines {
		root.left.add(i)
		if run.Steps()+movesToHit(frame.Vessel, mine.At) > mine.Depth {
			return Solution{}, ErrImpossible
		}
	}
	proven := s.widen(ctx, root)
	switch {
	case s.best != nil:
		return Solution{s.script(s.best, start), frame.Tally.Earned() - s.toBeat, proven}, nil
	case proven:
		return Solution{}, ErrImpossible
	}
	return Solution{}, ErrUndecided
}

// widen searches again and again with more room and sharper bounds, and reports whether it reached a proof.
func (s *beam) widen(ctx context.Context, root node) bool {
	const mostNodes = 1 << 21
	breather, covered := pace.New(ctx), 0
	for round := 0; ; round++ {
		if cover := min(10+2*round, 18, len(s.mines)); cover > covered {
			var err error
			if s.bounds, err = newBounds(s.problem, cover, &breather); err != nil {
				return false
			}
			covered = cover
		}
		// Until a script is found, being early matters most. After that the two views take turns.
		s.width, s.haste = 16<<(round*3/2), 2
		if s.best == nil && round > 0 || round%2 == 1 {
			s.haste = 16
		}
		if s.width*(6+len(s.mines)/8) > mostNodes {
			return false
		}
		if err := s.search(root, &breather); err != nil {
			return false
		}
		if !s.truncated {
			return true
		}
	}
}

// script spells out the route to n. A move shares a step with a volley wherever it can.
func (s *beam) script(n *node, start mines.Script) mines.Script {
	if n.parent == nil {
		return slices.Clone(start)
	}
	script := s.script(n.parent, start)
	at, to := s.sites[n.parent.site].at, s.sites[n.site].at
	var step mines.Step
	for spare := n.parent.clock%2 == 0; at != to; spare = false {
		moves := mines.Moves()
		comesNearer := func(m mines.Action) bool { return at.Add(m.Shift()).Distance(to) < at.Distance(to) }
		move := moves[slices.IndexFunc(moves[:], comesNearer)]
		at = at.Add(move.Shift())
		switch {
		case spare:
			script[len(script)-1] = append(script[len(script)-1], move)
		case at == to:
			step = mines.Step{move}
		default:
			script = append(script, mines.Step{move})
		}
	}
	return append(script, append(step, n.pattern))
}
