package rps

import (
	"quartet/engine/rps/duel"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/ui"
	"quartet/scenes/kit/undo"
)

// terms edits the table and the strategies. Each change begins a new match, and Undo goes back to the old one.
type terms struct {
	*bout
	history *undo.History[*stage]
	// changing is set while a match that the history knows of is being opened.
	changing bool
}

// stage is one set of terms, and the ID of its match in Your games, once that has one.
type stage struct {
	setup timeline.Setup
	id    string
}

func (t *terms) lab() duel.Lab { return t.game.State().Lab }

// locked reports whether a change to one side's utility is made to the other's too.
func (t *terms) locked() bool { return t.game.Setup().Terms[unlockedTerm] == "" && t.lab().ZeroSum() }

// note keeps the history in step with the match, which a link or another window may have replaced.
func (t *terms) note(change session.Change) {
	switch now := (&stage{setup: t.game.Setup()}); {
	case t.history == nil:
		t.history = undo.New(now, nil)
	case change.Opened && !t.changing && t.history.Now().setup.Seed != now.setup.Seed:
		t.history.Do(now)
	}
	t.changing = false
	if now := t.history.Now(); now.id == "" {
		now.id = t.game.ID()
	}
}

// setUpFor returns a new match's set-up, unless its table could not be saved.
func (t *terms) setUpFor(lab duel.Lab, locked bool) (timeline.Setup, bool) {
	setup := newMatch(duel.Strategies, lab.Terms(), t.env.Seed()).Setup
	if !locked {
		setup.Terms[unlockedTerm] = "yes"
	}
	_, err := duel.ParseLab(setup.Terms)
	if err != nil {
		t.env.Notify(wording.Sentence(err.Error()))
	}
	return setup, err == nil
}

// change begins a match on other terms.
func (t *terms) change(lab duel.Lab, locked, newTable bool) {
	if t.game.Len() > 0 {
		t.env.Notify("With that change, a new match begins. Undo brings the last one back.")
	}
	t.begin(lab, locked, newTable)
}

// begin with a new table leaves the old one in Your games, even if it was never played.
func (t *terms) begin(lab duel.Lab, locked, newTable bool) {
	setup, ok := t.setUpFor(lab, locked)
	if !ok {
		return
	}
	t.history.Now().id = t.game.ID()
	t.history.Do(&stage{setup: setup})
	t.changing = true
	ui.Either(newTable, t.game.Begin, t.game.Amend)(timeline.Record{Setup: setup})
}

// restart begins a match on the same terms.
func (t *terms) restart() { t.begin(t.lab(), t.locked(), false) }

func (t *terms) CanUndo() bool { return t.history.CanUndo() }
func (t *terms) CanRedo() bool { return t.history.CanRedo() }
func (t *terms) Undo()         { t.history.Undo(); t.reopen() }
func (t *terms) Redo()         { t.history.Redo(); t.reopen() }

// reopen goes to the match of the history's present terms, or if that is gone, to a new one like it.
func (t *terms) reopen() {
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
