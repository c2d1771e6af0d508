// Package undo is the one way in which an edit is taken back: it keeps what there was before.
package undo

// Limits of a history. The oldest steps go first, and the last is always kept.
const (
	mostSteps = 500
	mostBytes = 64 << 20
)

// History holds a value that is being edited, with its earlier and later forms. Values are never changed in place.
type History[T any] struct {
	now            T
	earlier, later []T
	size           func(T) int
}

// New starts a history. size says about how many bytes a value holds, and may be nil for small ones.
func New[T any](first T, size func(T) int) *History[T] { return &History[T]{now: first, size: size} }

// Now returns the present value.
func (h *History[T]) Now() T { return h.now }

// Do makes a step.
func (h *History[T]) Do(next T) {
	h.earlier = append(h.earlier, h.now)
	h.Amend(next)

	kept, bytes := 0, 0
	for kept < min(len(h.earlier), mostSteps) && (kept == 0 || bytes < mostBytes) {
		kept++
		if h.size != nil {
			bytes += h.size(h.earlier[len(h.earlier)-kept])
		}
	}
	clear(h.earlier[:len(h.earlier)-kept])
	h.earlier = h.earlier[len(h.earlier)-kept:]
}

// Amend adds to the last step, as the next letter of a word or the next cell of a stroke does.
func (h *History[T]) Amend(next T) { h.now, h.later = next, nil }

func (h *History[T]) CanUndo() bool { return len(h.earlier) > 0 }
func (h *History[T]) CanRedo() bool { return len(h.later) > 0 }

// Undo and Redo report whether there was a step to take.
func (h *History[T]) Undo() bool { return h.move(&h.earlier, &h.later) }
func (h *History[T]) Redo() bool { return h.move(&h.later, &h.earlier) }

func (h *History[T]) move(from, to *[]T) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, h.now)
	h.now, *from = (*from)[last], (*from)[:last]
	return true
}
