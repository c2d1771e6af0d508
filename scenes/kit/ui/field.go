package ui

import (
	"cmp"
	"fmt"
	"strings"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
)

// Field edits a few characters. What is typed on entering it replaces what was there. It is applied on
// Enter or on leaving the field, and Escape drops it.
type Field struct {
	Name, Text string
	Window     Window
	// Brief, if set, stands for Text while that is not being edited. Placeholder stands for no Text.
	Brief, Placeholder string
	Colour             graph.Colour
	Limit              int // of characters
	// Check, if set, says why some text cannot be applied.
	Check   func(string) error
	OnApply func(string)
	// OnEnter, if set, hears that the field has been given the keyboard.
	OnEnter func()
}

// draft is what has been typed in a field and not yet applied.
type draft struct {
	text    []rune
	editing bool
}

// problem returns why the draft cannot be applied.
func (f Field) problem(d *draft) error {
	if !d.editing || f.Check == nil {
		return nil
	}
	return f.Check(string(d.text))
}

// leave applies the draft if it can, and otherwise says why not.
func (f Field) leave(d *draft) {
	if err := f.problem(d); err != nil {
		f.Window.Notify(wording.Sentence(err.Error()) + " Nothing was changed.")
	} else if text := string(d.text); d.editing && text != f.Text {
		f.OnApply(text)
	}
	*d = draft{}
}

func (f Field) add(d *draft, text string) {
	if text == "" { // or pasting nothing would erase what is there
		return
	}
	added := []rune(text[:min(len(text), 4*f.Limit+4)])
	if len(d.text)+len(added) > f.Limit {
		f.Window.Notify(fmt.Sprintf("At most %d characters fit here.", f.Limit))
		return
	}
	*d = draft{append(d.text, added...), true}
}

func (f Field) press(n *graph.Node, d *draft, key graph.Key) bool {
	char, isChar := key.Char()
	switch {
	case isChar:
		f.add(d, string(char))
	case key == "Backspace":
		*d = draft{d.text[:graph.Boundary(d.text, len(d.text)-1)], true}
	case key == "End" || key == "Right":
		if !d.editing {
			*d = draft{[]rune(f.Text), true}
		}
	case key == "Enter":
		if err := f.problem(d); err != nil {
			f.Window.Notify(wording.Sentence(err.Error()))
		} else {
			n.Stage.Blur()
		}
	case key == "Escape", key == "Ctrl+Z" && d.editing:
		*d = draft{}
		n.Stage.Blur()
	default:
		return false
	}
	return true
}

// Build places the field.
func (f Field) Build(parent *graph.Node, r graph.Rect) *graph.Node {
	n := parent.Child(f.Name, r)
	d := graph.State[draft](n)
	n.Behaviour = graph.Behaviour{
		Name: f.Name, Focusable: true, Typing: true, OnPointer: func(graph.Pointer) {},
		OnPaste: func(text string) { f.add(d, strings.Join(strings.Fields(text), " ")) },
		OnKey:   func(key graph.Key) bool { return f.press(n, d, key) },
		OnFocus: f.OnEnter, OnBlur: func() { f.leave(d) },
	}

	n.Editing = &graph.Editing{Text: Either(d.editing, string(d.text), f.Text), Caret: -1, Set: func(text string, _ int) {
		var edited draft
		f.add(&edited, text)
		if edited.editing {
			*d = edited
		}
	}}
	p, invalid := Face(n, 6, Background), f.problem(d) != nil
	style := Strong.Sized(17).In(Either(invalid, Danger, f.Colour)).Centred()
	text := cmp.Or(f.Brief, f.Text)
	if d.editing {
		text = tail(d.text, style.Sized(11), r.W-8)
	}
	extent := graph.Around(r.Centre(), min(style.Width(text), r.W-6)+4, 20)
	if d.editing {
		p.Fill(graph.R(extent.Right()-1, extent.Y, 2, extent.H), 1, Amber)
	} else if n.Focused() {
		p.Fill(extent, 3, Blue.Alpha(0.35))
	}
	p.Label(text, r.Inset(1, 0), style)
	if text == "" && !n.Focused() {
		p.Label(f.Placeholder, r.Inset(3, 0), Note.Centred())
	}
	if invalid {
		p.Outline(r, 6, 2, Danger)
	}
	return n
}

// tail returns as much of the end of some text as fits, since that is where the typing is.
func tail(text []rune, style graph.Style, width float64) string {
	shown := string(text)
	for from := 1; from < len(text) && style.Width(shown) > width; from++ {
		if graph.Boundary(text, from) == from {
			shown = "…" + string(text[from:])
		}
	}
	return shown
}
