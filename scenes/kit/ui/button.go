package ui

import (
	"cmp"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Look is how much a button stands out.
type Look int

const (
	Plain   Look = iota
	Primary      // the thing to do next
	Quiet        // no face until it is hovered
	Round        // a dark disc, for the header
	Chosen       // one that is switched on
)

// ChosenIf is the look of a button that switches something on and off.
func ChosenIf(on bool) Look { return Either(on, Chosen, Plain) }

// Button shows its Icon if it has one, and otherwise its Label.
type Button struct {
	Label string
	// ID keeps a button's focus while its Label changes.
	ID string
	// About tells a screen reader what the Label leaves to the eye.
	About    string
	Icon     Icon
	Look     Look
	Tint     graph.Colour
	Small    bool
	Disabled bool
	// Repeats is for a button that is meant to be tapped in quick runs. Any other answers a double click once.
	Repeats bool
	Keys    []graph.Key
	OnTap   func()
}

// Build places the button.
func (b Button) Build(parent *graph.Node, r graph.Rect) *graph.Node {
	n := parent.Child(cmp.Or(b.ID, b.Label), r)
	n.Behaviour = graph.Behaviour{Name: b.Label, Focusable: true, Disabled: b.Disabled, Keys: b.Keys, OnTap: b.OnTap, Repeats: b.Repeats}
	if b.About != "" {
		n.Spoken = b.Label + ", " + b.About
	}
	if b.Look == Chosen {
		n.On = new(true)
	}
	off := n.Switch("disabled", b.Disabled, Quick)
	var p graph.Pen
	ink := Ink
	switch {
	case b.Look == Quiet:
		p = Face(n, 12, Rule.Alpha(0))
		ink = Muted.Mix(Ink, n.Switch("lit", n.Hovered(), Quick))
	case b.Look == Round:
		p = Face(n, r.H/2, art.Night.Alpha(0.55))
	case b.Look == Primary && !b.Disabled:
		p, ink = Raised(n, art.Good, off), Background
	case b.Look == Chosen && !b.Disabled:
		p, ink = Raised(n, art.Amber, off), Background
	default:
		p = Raised(n, art.Slate, off)
	}
	if b.Tint.A > 0 {
		ink = b.Tint
	}
	ink = ink.Mix(Rule.Mix(Muted, 0.35), off)
	if b.Icon != nil {
		b.Icon(p.At(r.Centre(), 1), ink)
	} else {
		p.Label(b.Label, r.Inset(Either(b.Small, 2.0, 6), 0), b.style().In(ink).Centred())
	}
	return n
}

func (b Button) style() graph.Style { return Either(b.Small, Caption, Strong) }

// Width is the least that the button needs.
func (b Button) Width() float64 {
	if b.Icon != nil {
		return Target + 4
	}
	return max(Target+4, b.style().Width(b.Label)+Either(b.Small, 12.0, 28))
}

// Raised draws a control that stands on a lip and sinks when it is pressed, and returns a pen for what lies on it.
func Raised(n *graph.Node, tones art.Tones, dimmed float64) graph.Pen {
	const lip, radius = 4, 14
	hover, press := n.Switch("hover", n.Hovered(), Quick), n.Switch("press", n.Pressed(), Quick)
	top := n.Bounds
	top.H -= lip
	n.Fill(top.Moved(pt(0, lip)), radius, tones.Shade)
	p := n.With(graph.Shift(pt(0, (lip-1)*press-hover*(1-press))))
	body := tones.Body.Mix(tones.Light, 0.25*hover).Mix(tones.Shade, 0.6*dimmed)
	p.Fill(top, radius, body)
	p.Blend(top.CutTop(min(top.H*0.7, 40), 0), radius, tones.Light.Alpha(0.75*(1-dimmed)), tones.Light.Alpha(0))
	FocusRing(n, radius)
	return p.With(graph.Shift(pt(0, -lip/2)))
}

// Face draws a flat control's background as hovered, pressed and focused as n is, and returns a pen for
// what lies on it.
func Face(n *graph.Node, radius float64, colour graph.Colour) graph.Pen {
	hover, press := n.Switch("hover", n.Hovered(), Quick), n.Switch("press", n.Pressed(), Quick)
	p := n.With(graph.Shift(pt(0, press)))
	p.Fill(n.Bounds, radius, colour)
	p.Fill(n.Bounds, radius, Ink.Alpha(0.1*max(hover, press)))
	FocusRing(n, radius)
	return p
}

// Row places buttons side by side: those with icons square, and the others sharing what is left.
func Row(parent *graph.Node, r graph.Rect, buttons ...Button) {
	spare, words := r.W+Gap, 0.0
	widths := make([]float64, len(buttons))
	for i, b := range buttons {
		widths[i] = b.Width()
		if b.Icon == nil {
			words += widths[i]
		}
		spare -= widths[i] + Gap
	}
	for i, b := range buttons {
		switch {
		case words == 0:
			widths[i] += spare / float64(len(buttons))
		case b.Icon == nil:
			widths[i] += spare * widths[i] / words
		}
		b.Build(parent, r.CutLeft(widths[i], Gap))
	}
}

// EnterButton is the thing to do next, which Enter does too.
func EnterButton(label string, onTap func()) Button {
	return Button{Label: label, Look: Primary, Keys: Keys("Enter"), OnTap: onTap}
}

// Undoer is anything whose changes can be taken back.
type Undoer interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// UndoButton and RedoButton have the same keys everywhere. Others may be added.
func UndoButton(of Undoer, keys ...graph.Key) Button {
	return Button{Label: "Undo", Repeats: true, Keys: append(keys, "u", "Ctrl+Z"), Disabled: !of.CanUndo(), OnTap: of.Undo}
}

func RedoButton(of Undoer, keys ...graph.Key) Button {
	return Button{Label: "Redo", Repeats: true, Keys: append(keys, "Ctrl+Y", "Ctrl+Shift+Z"), Disabled: !of.CanRedo(), OnTap: of.Redo}
}

// BuildKeys gives the button its keys, and no place on the screen.
func (b Button) BuildKeys(parent *graph.Node) {
	parent.Child(b.Label, graph.Rect{}).Behaviour = graph.Behaviour{Keys: b.Keys, Disabled: b.Disabled, OnTap: b.OnTap}
}

// As returns the button with an icon in place of its label.
func (b Button) As(icon Icon) Button {
	b.Icon = icon
	return b
}

// Keys lists shortcuts.
func Keys(keys ...graph.Key) []graph.Key { return keys }

// KeyCap draws a key's name as a cap with its left edge at a point, and returns its width.
func KeyCap(p graph.Pen, left graph.Pt, name string) float64 {
	r := graph.R(left.X, left.Y-12, max(24, Caption.Width(name)+14), 24)
	p.Fill(r, 6, art.Night.Alpha(0.55))
	p.Outline(r, 6, 1, Ink.Alpha(0.25))
	p.Text(name, r.Centre(), Caption.In(Ink).Centred())
	return r.W
}
