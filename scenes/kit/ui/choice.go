package ui

import (
	"math"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Choice picks one of a few options that are all shown.
type Choice struct {
	ID       string
	Options  []string
	Chosen   int
	OnChoose func(int)
	// Prefix sets the options' names apart from those of another Choice on the screen.
	Prefix string
	// Pill rounds the ends fully, as tabs have them.
	Pill bool
}

// Build places the options side by side.
func (c Choice) Build(parent *graph.Node, r graph.Rect) {
	group := parent.Child(c.ID, r)
	radius := Either(c.Pill, r.H/2, 14)
	group.Fill(r, radius, art.Night.Alpha(0.55))
	cells := r.Columns(len(c.Options), 0)
	style := Strong // one size for all, so that the longest fits
	for _, option := range c.Options {
		style.Size = max(11, min(style.Size, math.Floor(Strong.Size*(cells[0].W-14)/Strong.Width(option))))
	}
	at := group.Tween("chosen", float64(c.Chosen), Smooth)
	group.Fill(cells[0].Moved(pt(at*cells[0].W, 0)).Inset(4, 4), radius-4, Ink)
	for i, option := range c.Options {
		n := group.Child(i, cells[i])
		n.Behaviour = graph.Behaviour{Name: c.Prefix + option, Focusable: true, OnTap: func() { c.OnChoose(i) }}
		n.On = new(i == c.Chosen)
		n.Fill(cells[i].Inset(3, 3), radius-3, Ink.Alpha(0.1*n.Switch("press", n.Pressed(), Quick)))
		ink := Muted.Mix(Ink, n.Switch("lit", n.Hovered(), Quick)).Mix(Background, 2-2.5*math.Abs(at-float64(i)))
		n.Label(option, cells[i].Inset(4, 0), style.In(ink).Centred())
		FocusRing(n, radius)
	}
}

// Checkbox switches something on and off.
type Checkbox struct {
	Label    string
	On       bool
	Disabled bool
	// Round marks one of several that exclude each other.
	Round    bool
	Keys     []graph.Key
	OnChange func(bool)
}

// Build places the box at the left of r, and the label after it.
func (c Checkbox) Build(parent *graph.Node, r graph.Rect) {
	n := parent.Child(c.Label, r)
	n.Behaviour = graph.Behaviour{Name: c.Label, Focusable: true, Disabled: c.Disabled, Keys: c.Keys, OnTap: func() { c.OnChange(!c.On) }}
	n.Role, n.On = graph.CheckboxRole, &c.On
	p := Face(n, 10, Rule.Alpha(0)).Faded(1 - 0.6*n.Switch("disabled", c.Disabled, Quick))
	on := n.Switch("on", c.On, Quick)
	box := graph.Around(r.CutLeft(36, 0).Centre(), 20, 20)
	radius := Either(c.Round, 10.0, 5)
	p.Outline(box, radius, 2, Muted)
	p.Fill(box, radius, Good.Alpha(on))
	TickIcon(p.At(box.Centre(), on), Background)
	p.Label(c.Label, r, Body)
}
