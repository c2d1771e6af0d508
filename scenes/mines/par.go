package mines

import (
	"context"
	"errors"
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// parFinder looks for the par of a field that comes with none.
type parFinder struct {
	field *mines.Field
	words string
	// none is set when the words say why there is no par.
	none   bool
	search task.Task
}

// of returns what is known of a field's par.
func (p *parFinder) of(field *mines.Field) string { return ui.Either(p.field == field, p.words, "") }

// watch starts a search whenever the field has changed.
func (p *parFinder) watch(stage *graph.Stage, field *mines.Field) {
	if p.field == field {
		return
	}
	p.field, p.words = field, "Finding par…"
	stage.Invalidate()
	p.search.Start(stage, func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		best, err := solver.Solve(ctx, field)
		return func() {
			p.none = err != nil || field.Count() == 0
			switch {
			case field.Count() == 0:
				p.words = "No mines yet"
			case errors.Is(err, solver.ErrImpossible):
				p.words = "No script can pass"
			case err != nil:
				p.words = "Par is unknown"
			default:
				p.words = fmt.Sprint("Par ", best.Score, ui.Either(best.Proven, "", " or more"))
			}
		}
	})
}
