package kind

import (
	"context"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// Format describes a kind of work that is edited, such as a script. Values are never changed in place.
type Format[T any] struct {
	ID string
	// Terms are the keys of its links, and Short a shorter form of link.
	Terms []string
	Short *ShortLink
	// Private work cannot come from a link.
	Private bool
	Awards  []library.Award

	// Read refuses a record that is not work of this kind. Write returns what it reads.
	Read  func(context.Context, timeline.Record) (T, error)
	Write func(T) timeline.Record
	// Shared returns what a link holds, which may be less than Write's record, or of another kind.
	Shared func(T) timeline.Record
	// Task is set for work that answers a task. Shared then returns the task alone, and a link to it
	// opens the answer that was begun.
	Task bool

	// First is what a player finds at first.
	First func() T
	// Blank reports that a value holds nothing of the player's.
	Blank func(T) bool
	// Size says about how many bytes a value holds.
	Size func(T) int
}

// Kind returns the format without its type.
func (f *Format[T]) Kind() Kind {
	return Kind{
		ID: f.ID, Terms: f.Terms, Short: f.Short, Private: f.Private, Awards: f.Awards,
		Work: true, QuickSize: usualQuickSize,
		Load: func(ctx context.Context, record timeline.Record, _ func(float64)) (Content, error) {
			value, err := f.Read(ctx, record)
			return f.Work(value), err
		},
	}
}

// Work is a value of a Format's kind.
type Work[T any] struct {
	Value  T
	format *Format[T]
}

// Work returns a value as Content.
func (f *Format[T]) Work(value T) Work[T] { return Work[T]{value, f} }

// Record returns the work as it is saved.
func (w Work[T]) Record() timeline.Record {
	record := w.format.Write(w.Value)
	record.Kind = w.format.ID
	return record
}

// Link implements Content.
func (w Work[T]) Link([2]string) timeline.Record { return w.format.Shared(w.Value) }

// Same reports whether a link to one value would open the other: the same work, or an answer to the same task.
func (f *Format[T]) Same(a, b T) bool { return f.Shared(a).Fragment() == f.Shared(b).Fragment() }

// LatestAnswer returns the ID in the library of the latest answer to a value's task, or "". There are
// several where two windows wrote at once.
func (f *Format[T]) LatestAnswer(games *library.Library, task T) string {
	title := f.Shared(task).Title
	for _, card := range games.Cards() {
		if card.Kind != f.ID || card.Title != title {
			continue
		}
		record, err := games.Game(card.ID)
		if err != nil {
			continue
		}
		if answer, err := f.Read(context.Background(), record); err == nil && f.Same(answer, task) {
			return card.ID
		}
	}
	return ""
}
