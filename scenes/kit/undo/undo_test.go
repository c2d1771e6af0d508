package undo

import "testing"

func TestAmendingJoinsTheLastStepAndANewStepEndsRedo(t *testing.T) {
	h := New("", nil)
	h.Do("n")
	h.Amend("north")
	h.Do("north east")
	h.Undo()
	if h.Now() != "north" || !h.CanRedo() {
		t.Fatalf("one undo gave %q", h.Now())
	}
	h.Do("north west")
	if h.Redo() || !h.Undo() || !h.Undo() || h.Undo() || h.Now() != "" {
		t.Errorf("it ends at %q", h.Now())
	}
}

func TestLargeValuesShortenTheHistory(t *testing.T) {
	for size, want := range map[int]int{1: mostSteps, mostBytes / 4: 4, 2 * mostBytes: 1} {
		h, steps := New(0, func(int) int { return size }), 0
		for i := range 1000 {
			h.Do(i)
		}
		for h.Undo() {
			steps++
		}
		if steps != want {
			t.Errorf("%d steps of %d bytes were kept, not %d", steps, size, want)
		}
	}
}
