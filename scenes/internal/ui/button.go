package ui

import "quartet/scenes/internal/graph"

// Look is how much a button stands out.
type Look int

const (
	Plain   Look = iota
	Primary      // the thing to do next
	Quiet        // no face until it is hovered
)

// Button shows its Icon if it has one, and otherwise its Label.
type Button struct {
	Label string
	// ID keeps a button's focus while its Label changes.
	ID       string
	Icon     Icon
	Look     Look
	Tint     graph.Colour
	Small    bool
	Disabled bool
	Keys     []graph.Key
	OnTap    func()
}

// Build places the button.
func (b Button) Build(parent *graph.Node, r graph.Rect) *graph.Node {
	key := b.ID
	if key == "" {
		key = b.Label
	}
	n := parent.Child(key, r)
	n.Behaviour = graph.Behaviour{Name: b.Label, Focusable: true, Disabled: b.Disabled, Keys: b.Keys, OnTap: b.OnTap}
	face, ink := Rule, Ink
	switch b.Look {
	case Primary:
		face, ink = Good, Background
	case Quiet:
		face, ink = Rule.Alpha(0), Muted.Mix(Ink, n.Switch("lit", n.Hovered(), Quick))
	}
	if b.Tint.A > 0 {
		ink = b.Tint
	}
	off := n.Switch("disabled", b.Disabled, Quick)
	if b.Look != Quiet {
		face = face.Mix(Surface.Mix(Rule, 0.35), off)
	}
	ink = ink.Mix(Rule.Mix(Muted, 0.4), off)
	p := Face(n, 10, face)
	if b.Icon != nil {
		b.Icon(p.At(r.Centre(), 1), ink)
	} else {
		p.Label(b.Label, r.Inset(Either(b.Small, 2.0, 6), 0), Either(b.Small, Caption, Strong).In(ink).Centred())
	}
	return n
}

// Face draws a control's background as hovered, pressed and focused as n is, and returns a pen for
// what lies on it.
func Face(n *graph.Node, radius float64, colour graph.Colour) graph.Pen {
	hover, press := n.Switch("hover", n.Hovered(), Quick), n.Switch("press", n.Pressed(), Quick)
	lit := colour.Mix(Blue.Mix(Ink, 0.6), 0.11)
	if colour.A == 0 {
		lit, hover = Rule, max(hover, press)
	}
	p := n.With(graph.Shift(pt(0, press)))
	p.Fill(n.Bounds, radius, colour.Mix(lit, hover).Mix(Background, 0.25*press))
	FocusRing(n, radius)
	return p
}

// Row places buttons side by side: those with icons square, and the others sharing what is left.
func Row(parent *graph.Node, r graph.Rect, buttons ...Button) {
	const iconWidth, padding = 48, 24
	spare, words := r.W+Gap, 0.0
	widths := make([]float64, len(buttons))
	for i, b := range buttons {
		widths[i] = iconWidth
		if b.Icon == nil {
			widths[i] = max(64, Strong.Width(b.Label)+padding)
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

// Undoer is anything whose changes can be taken back.
type Undoer interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// UndoButton and RedoButton have the same keys everywhere. Others may be added.
func UndoButton(of Undoer, keys ...graph.Key) Button {
	return Button{Label: "Undo", Keys: append(keys, "u", "Ctrl+Z"), Disabled: !of.CanUndo(), OnTap: of.Undo}
}

func RedoButton(of Undoer, keys ...graph.Key) Button {
	return Button{Label: "Redo", Keys: append(keys, "Ctrl+Y", "Ctrl+Shift+Z"), Disabled: !of.CanRedo(), OnTap: of.Redo}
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
	p.Fill(r, 6, Rule)
	p.Text(name, r.Centre(), Caption.In(Ink).Centred())
	return r.W
}
