package ui

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAnEditInThePagesFieldLeavesTheSameTextAndCaret(t *testing.T) {
	piece := rapid.StringOfN(rapid.RuneFrom([]rune("aaéè\n😀")), 0, 4, -1)
	rapid.Check(t, func(t *rapid.T) {
		before, removed, added, after := piece.Draw(t, "before"), piece.Draw(t, "removed"), piece.Draw(t, "added"), piece.Draw(t, "after")
		b := NewBuffer(before + removed + after)
		b.MoveTo(rapid.IntRange(0, 20).Draw(t, "anchor"), false) // the page's selection may not be ours
		b.MoveTo(rapid.IntRange(0, 20).Draw(t, "caret"), true)
		editor{Buffer: b}.edit(before+added+after, len(before+added))
		if b.String() != before+added+after || b.Caret() != len(before+added) {
			t.Fatalf("the buffer has %q, with the caret at %d", b, b.Caret())
		}
	})
}
