package contract

import (
	"context"

	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
)

// Kind is a kind of record: a game on a timeline, or an editor's work. Package session makes them.
type Kind struct {
	ID, Title string
	// Terms are the keys that it reads from a link.
	Terms []string
	// Work is what an editor holds. It is never dropped from Your games.
	Work bool
	// Private records cannot come from a link.
	Private bool
	// Task, if set, says what a link opens, for a kind whose links set a task. They are passed on as they are, title and all.
	Task string
	// QuickSize is the size up to which a record loads well within a frame.
	QuickSize int
	// Load checks a record, and makes it ready to show. It may be called off the game loop.
	Load func(ctx context.Context, record timeline.Record, progress func(share float64)) (Content, error)
	// Short, if set, is a shorter form of link, for people to write.
	Short *ShortLink
}

// ShortLink is a link that has no game key.
type ShortLink struct {
	// Keys are its own. Any of them marks it.
	Keys []string
	Read func(ctx context.Context, values timeline.Terms) (timeline.Record, error)
}

// Content is a record that has been loaded. persons are the names that were set when it was played.
type Content interface {
	Preview(persons [2]string) Preview
	// Link returns what a link to it holds.
	Link(persons [2]string) timeline.Record
}

// Preview is a record as Your games lists it.
type Preview struct {
	Players, Result string
	// Picture draws in a space of PictureWidth by PictureHeight.
	Picture func(graph.Pen)
	// Purposes are what it can be opened for, the likeliest first.
	Purposes []Purpose
}

// Purpose is why a record is being opened.
type Purpose string

const (
	Look     Purpose = "Open" // at the place that it names
	Continue Purpose = "Continue"
	Replay   Purpose = "Replay"
	Review   Purpose = "Review"
)

// Slot holds one record at a time for a tab, and keeps it in the library. Package session makes them.
type Slot interface {
	// Takes reports whether it is the place to open a record.
	Takes(timeline.Label, Purpose) bool
	// Adopt shows content in place of what it holds, which stays in the library. id is empty for a record from outside.
	Adopt(id string, content Content, purpose Purpose)
	// Link returns what a link to the screen holds.
	Link() timeline.Record
	// Title is that of the record, if it has one.
	Title() string
	// Loading reports whether it is at work on a record, and what share is done.
	Loading() (share float64, loading bool)
	// Tick lets time pass while the tab is shown and uncovered.
	Tick()
	// Commit puts any change into the library, and PickUp follows what has been changed there by others.
	Commit()
	PickUp()
}
