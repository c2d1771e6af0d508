package kind

import (
	"context"

	"quartet/engine/timeline"
)

// Apart says how a kind is played by two people on separate devices.
type Apart struct {
	// Terms are those that a room takes from a link.
	Terms []string
	// Drawn names the term that chance decides, if one does. Draw returns the terms of a new game that is like
	// another: the host calls it when a link lacks that term, and for a rematch.
	Drawn string
	Draw  func(ctx context.Context, like timeline.Terms, seed uint64) (timeline.Terms, error)
}

// Contest is a Game without its types, which is all that a host needs to judge one.
type Contest interface {
	Content
	PlayAs(side int, text string) error
	Awaits(side int) bool
	HasMoved(side int) bool
	Len() int
	Public() timeline.Record
	ResultOf(line int) Result
	Lighten()
	Concede(side int, how Concession)
}
