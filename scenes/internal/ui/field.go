package ui

import (
	"strings"

	"quartet/scenes/internal/graph"
)

// Field edits a few characters. What is typed on entering it replaces what was there.
type Field struct {
	Name, Text string
	// Placeholder is shown while there is no Text.
	Placeholder string
	Colour      graph.Colour
	Limit       int // of characters
	Invalid     bool
	OnChange    func(string)
}

// Build places the field.
func (f Field) Build(parent *graph.Node, r graph.Rect) *graph.Node {
	n := parent.Child(f.Name, r)
	editing := graph.State[bool](n)
	*editing = *editing && n.Focused()
	set := func(text string) {
		if runes := []rune(text); len(runes) <= f.Limit {
			*editing = true
			f.OnChange(text)
		}
	}
	kept := []rune(Either(*editing, f.Text, ""))
	n.Behaviour = graph.Behaviour{
		Name: f.Name, Focusable: true, Typing: true, OnPointer: func(graph.Pointer) {},
		OnPaste: func(text string) { set(string(kept) + strings.Join(strings.Fields(text), " ")) },
		OnKey: func(key graph.Key) bool {
			switch char, isChar := key.Char(); {
			case isChar:
				set(string(kept) + string(char))
			case key == "Backspace":
				set(string(kept[:max(0, len(kept)-1)]))
			case key == "Enter" || key == "Escape":
				n.Stage.Blur()
			default:
				return false
			}
			return true
		},
	}
	p := Face(n, 6, Background)
	style := Strong.Sized(14).In(Either(f.Invalid, Danger, f.Colour)).Centred()
	extent := graph.Around(r.Centre(), min(style.Width(f.Text), r.W-6)+4, 20)
	if n.Focused() && *editing {
		p.Fill(graph.R(extent.Right()-1, extent.Y, 2, extent.H), 1, Amber)
	} else if n.Focused() {
		p.Fill(extent, 3, Blue.Alpha(0.35))
	}
	p.Label(f.Text, r.Inset(3, 0), style)
	if f.Text == "" && !n.Focused() {
		p.Label(f.Placeholder, r, Note.Centred())
	}
	if f.Invalid {
		p.Outline(r, 6, 2, Danger)
		p.Text("!", graph.P(r.Right()-8, r.Y+10), Caption.In(Danger).Centred())
	}
	return n
}
