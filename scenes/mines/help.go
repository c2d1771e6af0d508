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

// consult runs the solver for a while. Its answer is dropped if the sheet changes first.
func (b *bench) consult(work func(context.Context) (finish func(), err error)) {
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

// askHint gives the next step towards par, or the first one to change.
func (b *bench) askHint() {
	now, script := b.Now(), b.transport.Script
	b.consult(func(ctx context.Context) (func(), error) {
		advice, err := solver.Hint(ctx, now.Field, script, now.Par)
		return func() { b.hint = "Hint: " + advice.String() + "." }, err
	})
}

// showBest plays the solver's script on a sheet of its own, so the player's is never written over.
func (b *bench) showBest() {
	field := b.Now().Field
	b.consult(func(ctx context.Context) (func(), error) {
		best, err := solver.Solve(ctx, field)
		return func() {
			given := b.Now()
			given.script, given.bySolver, given.untouched, given.ownID = best.Script.String(), true, true, b.ID()
			b.Replace(given)
			b.play()
			b.hint = ui.Either(best.Proven, "This is a best script.", "This is the best script found.") + " Yours is kept."
		}, err
	})
}

// showOwn goes back to the sheet that the solver's script was shown in place of.
func (b *bench) showOwn() {
	now := b.Now()
	if now.untouched && b.CanUndo() {
		b.Undo()
		return
	}
	id, first := firstSheet(now.Mission)
	if now.Name == "" || now.ownID != "" {
		id = now.ownID
	}
	b.Open(id, first, func() {})
}

// scriptButton offers the solver's script, or while that is shown, the player's own.
func (b *bench) scriptButton(before func()) ui.Button {
	if b.Now().bySolver {
		return ui.Button{Label: "My script", OnTap: b.showOwn}
	}
	return ui.Button{Label: "Best script", Disabled: b.Now().Field.Count() == 0, OnTap: func() { before(); b.showBest() }}
}
