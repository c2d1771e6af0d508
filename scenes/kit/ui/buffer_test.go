package ui

import (
	"testing"

	"pgregory.net/rapid"

	"quartet/scenes/kit/graph"
)

func inTextBox(b *Buffer) *graph.Stage {
	stage := graph.NewStage(func(root *graph.Node) { TextBox{Name: "box", Buffer: b, TakeFocus: true}.Build(root, root.Bounds) })
	stage.Resize(graph.P(24+8*9, 200), 1) // eight columns
	return stage
}

func TestEditingKeys(t *testing.T) {
	for want, keys := range map[string][]graph.Key{
		"one two thre":    {"Backspace"},
		"one two x":       {"Ctrl+Shift+Left", "x"},
		"oxne two three":  {"Home", "Right", "Up", "x"},
		"ne two three":    {"Ctrl+Home", "Delete"},
		"one two three ":  {" ", "a", "b", "Ctrl+Z"},
		"one two threeab": {"a", "b", "Ctrl+Z", "Ctrl+Y"},
		"xone two three":  {"Ctrl+A", "Left", "x"},
	} {
		b := NewBuffer("one two three")
		stage := inTextBox(b)
		for _, key := range keys {
			stage.Press(key)
		}
		if b.String() != want {
			t.Errorf("%v: got %q, want %q", keys, b, want)
		}
	}
}

func TestUndoAndRedoRetraceAnyEditing(t *testing.T) {
	key := rapid.SampledFrom([]graph.Key{"a", "é", " ", "Backspace", "Delete", "Shift+Left", "Shift+Up", "Down", "End", "Ctrl+Backspace"})
	rapid.Check(t, func(t *rapid.T) {
		const start = "north\ndelta south"
		b := NewBuffer(start)
		stage, keys := inTextBox(b), rapid.SliceOf(key).Draw(t, "keys")
		for _, key := range keys {
			stage.Press(key)
		}
		for _, pass := range [][2]string{{"Ctrl+Z", start}, {"Ctrl+Y", b.String()}} {
			for range keys {
				stage.Press(graph.Key(pass[0]))
			}
			if b.String() != pass[1] {
				t.Fatalf("%s led to %q, not %q", pass[0], b, pass[1])
			}
		}
	})
}
