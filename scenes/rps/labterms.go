package rps

import (
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/undo"
)

// labTerms edits the table and the strategies. Each change begins a new match, and Undo goes back to the old one.
type labTerms struct {
	*bout
	history *undo.History[*version]
	// changing is set while a match that the history knows of is being opened.
	changing bool
}

// version is one set of terms, and the ID of its match in Your games, once that has one.
type version struct {
	setup timeline.Setup
	id    string
}

func (t *labTerms) lab() duel.Lab { return t.game.State().Lab }

// locked reports whether a change to one side's utility is made to the other's too.
func (t *labTerms) locked() bool {
	return t.game.Setup().Terms[kinds.UnlockedTerm] == "" && t.lab().ZeroSum()
}

// note keeps the history in step with the match, which a link or another window may have replaced.
func (t *labTerms) note(change session.Change) {
	opened := &version{setup: t.game.Setup()}
	switch {
	case t.history == nil:
		t.history = undo.New(opened, nil)
	case change.Opened && !t.changing && t.history.Now().setup.Seed != opened.setup.Seed:
		t.history.Do(opened)
	}
	t.changing = false
	if now := t.history.Now(); now.id == "" {
		now.id = t.game.ID()
	}
}

// setUpFor returns a new match's set-up, unless its table could not be saved.
func (t *labTerms) setUpFor(lab duel.Lab, locked bool) (timeline.Setup, bool) {
	setup := kinds.StrategiesMatch(lab.Terms(), t.env.Seed()).Setup
	if !locked {
		setup.Terms[kinds.UnlockedTerm] = "yes"
	}
	_, err := duel.ParseLab(setup.Terms)
	if err != nil {
		t.env.Notify(wording.Sentence(err.Error()))
	}
	return setup, err == nil
}

// change begins a match on other terms.
func (t *labTerms) change(lab duel.Lab, locked, newTable bool) {
	if t.game.Len() > 0 {
		t.env.Notify("With that change, a new match begins. Undo brings the last one back.")
	}
	t.begin(lab, locked, newTable)
}

// begin with a new table leaves the old one in Your games, even if it was never played.
func (t *labTerms) begin(lab duel.Lab, locked, newTable bool) {
	setup, ok := t.setUpFor(lab, locked)
	if !ok {
		return
	}
	t.history.Now().id = t.game.ID()
	t.history.Do(&version{setup: setup})
	t.changing = true
	if newTable {
		t.game.Begin(timeline.Record{Setup: setup})
	} else {
		t.game.Amend(timeline.Record{Setup: setup})
	}
}

// restart begins a match on the same terms.
func (t *labTerms) restart() { t.begin(t.lab(), t.locked(), false) }

func (t *labTerms) CanUndo() bool { return t.history.CanUndo() }
func (t *labTerms) CanRedo() bool { return t.history.CanRedo() }

func (t *labTerms) Undo() {
	t.history.Undo()
	t.reopen()
}

func (t *labTerms) Redo() {
	t.history.Redo()
	t.reopen()
}

// reopen goes to the match of the history's present terms, or if that is gone, to a new one like it.
func (t *labTerms) reopen() {
	now := t.history.Now()
	t.game.Commit()
	t.changing = true
	if saved, err := t.env.Library().Game(now.id); err == nil && saved.Seed == now.setup.Seed {
		t.game.Reopen(now.id)
		return
	}
	now.id = ""
	t.game.Amend(timeline.Record{Setup: now.setup})
}
