package session

import (
	"context"

	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/undo"
)

// Format describes a kind of work that is edited, such as a script. Values are never changed in place.
type Format[T any] struct {
	ID, Title string
	// Terms are the keys of its records, and Short a shorter form of link.
	Terms []string
	Short *contract.ShortLink
	// Read may be called off the game loop. Write returns what it reads.
	Read  func(context.Context, timeline.Record) (T, error)
	Write func(T) timeline.Record
	// First is what a player finds at first.
	First   func() T
	Preview func(T) contract.Preview
	// Blank, if set, reports that a value holds nothing of the user's.
	Blank func(T) bool
	// Size, if set, says about how many bytes a value holds.
	Size func(T) int
	// Shared, if set, returns what a link holds, where that is not the record.
	Shared func(T) timeline.Record
	// Private work cannot come from a link, and has a new Undo each time that it is opened.
	Private bool
	// Task, if set, says what a link opens, for work that answers a task. Shared then returns the task alone, and
	// a link to it opens the answer that was begun. Undo never leads from one task to another.
	Task string
}

// Kind describes the format to the shell.
func (f *Format[T]) Kind() contract.Kind {
	return contract.Kind{
		ID: f.ID, Title: f.Title, Terms: f.Terms, Short: f.Short, Work: true, Private: f.Private, Task: f.Task, QuickSize: usualQuickSize,
		Load: func(ctx context.Context, record timeline.Record, _ func(float64)) (contract.Content, error) {
			value, err := f.Read(ctx, record)
			return work[T]{f, value}, err
		},
	}
}

// work is a value that has been loaded.
type work[T any] struct {
	format *Format[T]
	value  T
}

func (w work[T]) Preview([2]string) contract.Preview { return w.format.Preview(w.value) }

func (w work[T]) record() timeline.Record {
	record := w.format.Write(w.value)
	record.Kind = w.format.ID
	return record
}

func (w work[T]) Link([2]string) timeline.Record {
	if w.format.Shared != nil {
		return w.format.Shared(w.value)
	}
	return w.record()
}

// Editor is the work that a tab is editing. Set its hooks, and then call Restore.
type Editor[T any] struct {
	slot
	format  *Format[T]
	history *undo.History[page[T]]
	// unrelated is set while work is being opened from which Undo is not to lead back.
	unrelated bool
	// replaced is the work that Replace last left.
	replaced *piece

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
func NewEditor[T any](env contract.Env, name string, format *Format[T]) *Editor[T] {
	e := &Editor[T]{format: format, OnChange: func(bool) {}, OnAdopt: func(contract.Purpose) {}}
	e.serve(e, env, name, format.Kind())
	return e
}

// Restore opens the work that the tab had, or else its first.
func (e *Editor[T]) Restore() { e.restore(restored) }

func (e *Editor[T]) begin() {
	e.hold("", 0, work[T]{e.format, e.format.First()}, restored)
	e.runWaiting()
}

func (e *Editor[T]) install(content contract.Content, how arrival) {
	if first := (page[T]{content.(work[T]).value, e.piece}); how == opened && e.history != nil && !e.unrelated {
		e.history.Do(first)
	} else {
		e.history = undo.New(first, e.size)
	}
	e.unrelated = false
	e.OnChange(true)
}

func (e *Editor[T]) size(p page[T]) int {
	if e.format.Size == nil {
		return 0
	}
	return e.format.Size(p.value)
}

func (e *Editor[T]) work() work[T]           { return work[T]{e.format, e.Now()} }
func (e *Editor[T]) record() timeline.Record { return e.work().record() }
func (*Editor[T]) place() *timeline.Place    { return nil }
func (*Editor[T]) showPlace(timeline.Place)  {}
func (e *Editor[T]) worthKeeping() bool      { return e.format.Blank == nil || !e.format.Blank(e.Now()) }
func (e *Editor[T]) Link() timeline.Record   { return e.work().Link([2]string{}) }
func (*Editor[T]) Tick()                     {}

// Title is left to the editor's own screen.
func (*Editor[T]) Title() string { return "" }

// Adopt implements contract.Slot.
func (e *Editor[T]) Adopt(id string, content contract.Content, purpose contract.Purpose) {
	isTask := e.format.Task != ""
	if id == "" && isTask {
		e.Resume(content.(work[T]).value, func() { e.OnAdopt(purpose) })
		return
	}
	if id != "" || !e.ready || content.Link([2]string{}).Fragment() != e.Link().Fragment() { // a link to this very work needs no copy
		e.unrelated = e.format.Private || isTask
		e.adopt(id, content)
	}
	e.OnAdopt(purpose)
}

// Replace goes on with other work. The present work stays in Your games, and Undo brings it back too.
func (e *Editor[T]) Replace(value T) {
	e.replaced = e.piece
	e.adopt("", work[T]{e.format, value})
}

// Succeed makes the next edit the work of an ID. What had that ID stays in Your games under another.
func (e *Editor[T]) Succeed(id string) {
	e.Commit()
	games := e.library()
	if earlier, err := games.Game(id); err == nil {
		moved := library.NewID()
		if games.Put(moved, earlier, e.env.Persons(), true); e.replaced != nil && e.replaced.id == id {
			*e.replaced = piece{moved, games.Revision(moved)}
		}
	}
	e.piece = &piece{id, games.Revision(id)}
}

// Open goes on with the work of that ID, which starts from a value if there is none yet. Then it calls then.
func (e *Editor[T]) Open(id string, first T, then func()) {
	e.unrelated = true
	if e.Commit(); !e.library().Has(id) {
		e.adopt(id, work[T]{e.format, first})
		then()
		return
	}
	from := e.fromLibrary(id, nil)
	from.then = then
	e.open(from)
}

// Resume goes on with the answer to a value's task, or starts from the value if there is none. Then it calls then.
func (e *Editor[T]) Resume(first T, then func()) {
	task := work[T]{e.format, first}.Link([2]string{})
	if e.ready && !e.loading.Running() && e.Link().Fragment() == task.Fragment() {
		then()
		return
	}
	e.Commit()
	e.Open(e.latestAnswer(task), first, then)
}

// latestAnswer returns an ID in Your games, or none. There are several answers where two windows wrote at once.
func (e *Editor[T]) latestAnswer(task timeline.Record) string {
	for _, card := range e.library().Cards() {
		if card.Kind != e.format.ID || card.Title != task.Title {
			continue
		}
		record, err := e.library().Game(card.ID)
		if err != nil {
			continue
		}
		if value, err := e.format.Read(context.Background(), record); err == nil && e.format.Shared(value).Fragment() == task.Fragment() {
			return card.ID
		}
	}
	return ""
}

// Now returns the present value.
func (e *Editor[T]) Now() T { return e.history.Now().value }

// Do makes an edit, and Amend adds to the last one.
func (e *Editor[T]) Do(next T)    { e.history.Do(page[T]{next, e.piece}); e.edited() }
func (e *Editor[T]) Amend(next T) { e.history.Amend(page[T]{next, e.piece}); e.edited() }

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
