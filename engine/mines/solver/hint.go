package solver

import (
	"context"
	"errors"
	"fmt"

	"quartet/engine/mines"
)

// Advice is the next thing to do to a script on the way to par.
type Advice struct {
	// Keep is how many of the script's steps can stay.
	Keep int
	// Next is the step to put after them, unless they clear the field.
	Next    mines.Step
	Cleared bool
	// Changes is set when the script has steps after those that can stay.
	Changes bool
}

func (a Advice) String() string {
	switch {
	case a.Cleared && a.Changes:
		return fmt.Sprintf("delete all that follows step %d", a.Keep)
	case a.Cleared:
		return "the field is clear, at par"
	case a.Changes:
		return fmt.Sprintf("for par, step %d should be %v", a.Keep+1, a.Next)
	}
	return fmt.Sprintf("for step %d, write %v", a.Keep+1, a.Next)
}

// Hint goes back from the end of a script to the last step from which par can be reached. It fails
// when ctx ends, or no script reaches par.
func Hint(ctx context.Context, field *mines.Field, script mines.Script, par int) (Advice, error) {
	run := mines.Play(field, script)
	for keep := run.Steps(); keep >= 0; keep-- {
		best, err := Complete(ctx, field, script[:keep])
		if err == nil && best.Score >= par {
			advice := Advice{Keep: keep, Cleared: len(best.Script) == keep, Changes: keep < len(run.Script)}
			if !advice.Cleared {
				advice.Next = best.Script[keep]
			}
			return advice, nil
		}
		if ctx.Err() != nil {
			return Advice{}, ErrUndecided
		}
	}
	return Advice{}, errors.New("no script reaches par")
}
