package contract

import (
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
)

// Kind is a kind of record, and how the window presents it. Package session makes them.
type Kind struct {
	kind.Kind
	Title string
	// Task, if set, says what a link opens, for a kind whose links set a task. They are passed on as they are, title and all.
	Task string
	// Preview describes a record for Your games. persons are the names that were set when it was played.
	Preview func(content kind.Content, persons [2]string) Preview
	// NewBoard is set for a kind that can be played on two devices.
	NewBoard func(Env, Table) Board
}

// Preview is a record as Your games lists it.
type Preview struct {
	Players, Result string
	// Picture draws in a space of art.PictureWidth by PictureHeight.
	Picture func(graph.Pen)
	// Purposes are what it can be opened for, the likeliest first.
	Purposes []Purpose
}

// Purpose is why a record is being opened.
type Purpose int

const (
	Look Purpose = iota // at the place that it names
	Continue
	Replay
	Review
	Rematch
)

// Label is what its button says.
func (p Purpose) Label() string {
	return [...]string{"Open", "Continue", "Replay", "Review", "Rematch"}[p]
}

// Slot holds one record at a time for a tab, and keeps it in the library. Package session makes them.
type Slot interface {
	// Takes reports whether it is the place to open a record.
	Takes(timeline.Label, Purpose) bool
	// Adopt shows content in place of what it holds, which stays in the library. id is empty for a record from outside.
	Adopt(id string, content kind.Content, purpose Purpose)
	// Link returns what a link to the screen holds.
	Link() timeline.Record
	// Title is that of the record, if it has one.
	Title() string
	// Loading reports whether it is at work on a record, and Progress what share of that is done.
	Loading() bool
	Progress() float64
	// Tick lets time pass while the tab is shown and uncovered.
	Tick()
	// Commit puts any change into the library, and PickUp follows what has been changed there by others.
	Commit()
	PickUp()
	// Leave is told that the window may be about to close, so that a reload opens what this window had.
	Leave()
}
