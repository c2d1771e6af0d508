package ui

import (
	"cmp"
	"fmt"
	"unicode/utf8"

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
	// OnSubmit, if set, hears of the Enter key, once the text has been applied.
	OnSubmit func()
}

func (f Field) admit(text string) error {
	if utf8.RuneCountInString(text) > f.Limit {
		return fmt.Errorf("at most %d characters fit here", f.Limit)
	}
	return nil
}

func (f Field) refuse(err error) { f.Window.Notify(wording.Sentence(err.Error())) }

// problem returns why the draft cannot be applied.
func (f Field) problem(d *draft) error {
	if !d.edited() || f.Check == nil {
		return nil
	}
	return f.Check(d.text)
}

// leave applies the draft if it can, and otherwise says why not.
func (f Field) leave(d *draft) {
	if err := f.problem(d); err != nil {
		f.Window.Notify(wording.Sentence(err.Error()) + " Nothing was changed.")
	} else if d.edited() && d.text != f.Text {
		f.OnApply(d.text)
	}
	d.drop()
}

func (f Field) press(d *draft, key graph.Key) bool {
	switch key {
	case "Enter":
		if err := f.problem(d); err != nil {
			f.refuse(err)
			return true
		}
	case "Escape":
		d.drop()
	default:
		return false
	}
	f.Window.Stage().Blur()
	if key == "Enter" && f.OnSubmit != nil {
		f.OnSubmit()
	}
	return true
}

// Build places the field.
func (f Field) Build(parent *graph.Node, r graph.Rect) *graph.Node {
	n := parent.Child(f.Name, r)
	d := draftOf(n, f.Text, f.admit)
	invalid := f.problem(d) != nil
	style := Strong.Sized(17).In(Either(invalid, Danger, f.Colour)).Centred()
	n.Behaviour = graph.Behaviour{Name: f.Name, OnFocus: f.OnEnter, OnBlur: func() { f.leave(d) }}
	d.attach(n, style, f.refuse, func(key graph.Key) bool { return f.press(d, key) })

	p, brief := Face(n, 6, Background), cmp.Or(f.Brief, f.Text)
	switch {
	case brief == "" && !n.Focused():
		p.Label(f.Placeholder, r.Inset(3, 0), Note.Centred())
	case !n.Focused():
		p.Label(brief, r.Inset(1, 0), style)
	case brief != "" && d.untouched():
		p.Fill(graph.Around(r.Centre(), min(style.Width(brief), r.W-6)+4, 20), 3, Blue.Alpha(0.35))
		p.Label(brief, r.Inset(1, 0), style)
	default:
		d.draw(p, r, style)
	}
	if invalid {
		p.Outline(r, 6, 2, Danger)
	}
	return n
}
