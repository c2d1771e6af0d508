package mines

import (
	"context"
	"time"

	"quartet/engine/mines/solver"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/ui"
)

// searchTime is the longest that the window looks for a best script.
const searchTime = 5 * time.Second

// consult runs the solver for a while. Its answer is dropped if the plan changes first.
func (b *workbench) consult(work func(context.Context) (finish func(), err error)) {
	b.hint = "Searching…"
	b.search.Start(b.env.Stage(), func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		finish, err := work(ctx)
		if err != nil {
			return func() { b.hint = wording.Sentence(err.Error()) }
		}
		return finish
	})
}

// showBest plays the solver's script on a plan of its own, so the player's is never written over.
func (b *workbench) showBest() {
	field := b.Now().Field
	b.consult(func(ctx context.Context) (func(), error) {
		best, err := solver.Solve(ctx, field)
		return func() {
			b.Replace(b.Now().WithSolvers(best.Script, b.ID()))
			b.play()
			b.hint = ui.Either(best.Proven, "This is a best script.", "This is the best script found.") + " Yours is kept."
		}, err
	})
}

// showOwn goes back to the plan that the solver's script was shown in place of.
func (b *workbench) showOwn() {
	now := b.Now()
	if now.Untouched && b.CanUndo() {
		b.Undo()
		return
	}
	id, first := now.Own()
	b.Open(id, first, func() {})
}

// scriptButton offers the solver's script, or while that is shown, the player's own. before prepares the tab for the solver's.
func (b *workbench) scriptButton(before func()) ui.Button {
	if b.Now().BySolver {
		return ui.Button{Label: "My script", OnTap: b.showOwn}
	}
	return ui.Button{Label: "Best script", Disabled: b.Now().Field.Count() == 0, OnTap: func() {
		before()
		b.showBest()
	}}
}
