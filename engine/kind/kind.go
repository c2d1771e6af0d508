// Package kind says what a kind of game is, with no window: its ID, its terms, how it is loaded, its
// result, its awards, and what each seat may see. A Rulebook describes games that are played move by
// move, and a Format describes work that is edited, such as a script.
package kind

import (
	"context"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// usualQuickSize is the size up to which a record loads well within a frame, unless its kind says otherwise.
const usualQuickSize = 4000

// Kind is what can be known of a Rulebook or a Format without knowing its types.
type Kind struct {
	// ID names it in saves and links, and must never change.
	ID string
	// Terms are the keys that it reads from a link.
	Terms []string
	// Short, if set, is a shorter form of link, for people to write.
	Short *ShortLink
	// Private records cannot come from a link.
	Private bool
	// Apart is set if it can be played on two devices. What it loads is then a Contest.
	Apart *Apart
	// Work is set for a Format.
	Work bool
	// Awards are the families of records that it can earn.
	Awards []library.Award
	// QuickSize is the size up to which a record loads well within a frame.
	QuickSize int
	// Load checks a record. It is the one way in for a new game, a link and a save. progress may be nil.
	Load func(ctx context.Context, record timeline.Record, progress func(share float64)) (Content, error)
}

// Content is a record that has been loaded: a Game or a Work.
type Content interface {
	// Link returns what a link to it holds. persons are the names that were set when it was played.
	Link(persons [2]string) timeline.Record
}
