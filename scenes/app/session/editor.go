package session

import (
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/undo"
)

// Editor is the work that a tab is editing. Set its hooks, and then call Restore.
type Editor[T any] struct {
	slot
	format  *kind.Format[T]
	history *undo.History[page[T]]
	// unrelated is set while work is being opened from which Undo is not to lead back.
	unrelated bool

	// OnChange, if set, hears of each new value. other is set when it is another piece of work.
	OnChange func(other bool)
	// OnAdopt, if set, hears that the work has come from a link or from Your games.
	OnAdopt func(contract.Purpose)
}

// page is a value in an editor's history, and the piece of work that it belongs to.
type page[T any] struct {
	value T
	piece *piece
}

// NewEditor returns the editor that is saved under a name, such as "mines/sandbox".
func NewEditor[T any](env contract.Env, name string, format *kind.Format[T]) *Editor[T] {
	e := &Editor[T]{format: format, OnChange: func(bool) {}, OnAdopt: func(contract.Purpose) {}}
	e.serve(e, env, name, format.Kind())
	return e
}

// Restore opens the work that the tab had, or else its first.
func (e *Editor[T]) Restore() { e.restore(restored) }

func (e *Editor[T]) begin() {
	e.hold("", 0, e.format.Work(e.format.First()), restored)
	e.runWaiting()
}

func (e *Editor[T]) install(content kind.Content, how arrival) {
	first := page[T]{content.(kind.Work[T]).Value, e.piece}
	if how == opened && e.history != nil && !e.unrelated {
		e.history.Do(first)
	} else {
		e.history = undo.New(first, func(p page[T]) int { return e.format.Size(p.value) })
	}
	e.unrelated = false
	e.OnChange(true)
}

func (e *Editor[T]) record() timeline.Record { return e.format.Work(e.Now()).Record() }
func (e *Editor[T]) persons() [2]string      { return e.env.Persons() }
func (*Editor[T]) place() *timeline.Place    { return nil }
func (*Editor[T]) showPlace(timeline.Place)  {}
func (e *Editor[T]) worthKeeping() bool      { return !e.format.Blank(e.Now()) }
func (e *Editor[T]) Link() timeline.Record   { return e.format.Shared(e.Now()) }
func (*Editor[T]) Tick()                     {}

// Title is left to the editor's own screen.
func (*Editor[T]) Title() string { return "" }

// Adopt implements contract.Slot.
func (e *Editor[T]) Adopt(id string, content kind.Content, purpose contract.Purpose) {
	value, fromLink := content.(kind.Work[T]).Value, id == ""
	if fromLink && e.format.Task {
		e.Resume(value, func() { e.OnAdopt(purpose) })
		return
	}
	alreadyOpen := fromLink && e.ready && e.format.Same(value, e.Now()) // it then needs no copy
	if alreadyOpen {
		e.chooseAnew()
	} else {
		e.unrelated = e.format.Private || e.format.Task // Undo never leads from one mission or task to another
		e.adopt(id, content)
	}
	e.OnAdopt(purpose)
}

// Replace goes on with other work. The present work stays in Your games, and Undo brings it back too.
func (e *Editor[T]) Replace(value T) { e.adopt("", e.format.Work(value)) }

// Open goes on with the work of that ID, which starts from a value if there is none yet. Then it calls then.
func (e *Editor[T]) Open(id string, first T, then func()) {
	e.unrelated = true
	e.Commit()
	if !e.library().Has(id) {
		e.adopt(id, e.format.Work(first))
		then()
		return
	}
	from := e.fromLibrary(id, nil)
	from.then = then
	e.open(from)
}

// Resume goes on with the answer to a value's task, or starts from the value if there is none. Then it calls then.
func (e *Editor[T]) Resume(first T, then func()) {
	if e.ready && !e.loading.Running() && e.format.Same(e.Now(), first) {
		then()
		return
	}
	e.Commit()
	e.Open(e.format.LatestAnswer(e.library(), first), first, then)
}

// Now returns the present value.
func (e *Editor[T]) Now() T { return e.history.Now().value }

// Edit changes the work. An edit that joins the last one, as the next letter of a word does, is undone with it.
func (e *Editor[T]) Edit(next T, joins bool) {
	if joins {
		e.history.Amend(page[T]{next, e.piece})
	} else {
		e.history.Do(page[T]{next, e.piece})
	}
	e.edited()
}

// Do makes an edit that Undo takes back by itself.
func (e *Editor[T]) Do(next T) { e.Edit(next, false) }

func (e *Editor[T]) edited() {
	e.changed(true)
	e.OnChange(false)
}

func (e *Editor[T]) CanUndo() bool { return e.history.CanUndo() }
func (e *Editor[T]) CanRedo() bool { return e.history.CanRedo() }
func (e *Editor[T]) Undo()         { e.step(e.history.Undo) }
func (e *Editor[T]) Redo()         { e.step(e.history.Redo) }

// step moves through the history. Where that leads to other work, the present work is left as it is.
func (e *Editor[T]) step(move func() bool) {
	e.Commit()
	if !move() {
		return
	}
	if e.history.Now().piece == e.piece {
		e.edited()
		return
	}
	e.piece = e.history.Now().piece
	e.changed(!e.library().Has(e.id))
	e.OnChange(true)
}
