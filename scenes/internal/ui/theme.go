// Package ui holds the theme and the widgets.
package ui

import "quartet/scenes/internal/graph"

// The palette.
var (
	Background = graph.Hex(0x0F1420)
	Surface    = graph.Hex(0x182032)
	Rule       = graph.Hex(0x2A3550)
	Ink        = graph.Hex(0xE8ECF4)
	Muted      = graph.Hex(0x97A3BC)
	Amber      = graph.Hex(0xFFB454)
	Blue       = graph.Hex(0x56B8FF)
	Good       = graph.Hex(0x5FD4A0)
	Danger     = graph.Hex(0xFF6B7A)
)

// The text styles.
var (
	Title   = graph.Style{Font: graph.Bold, Size: 22, Colour: Ink}
	Heading = graph.Style{Font: graph.Bold, Size: 17, Colour: Ink}
	Strong  = graph.Style{Font: graph.Bold, Size: 15, Colour: Ink}
	Caption = graph.Style{Font: graph.Bold, Size: 13, Colour: Muted}
	Body    = graph.Style{Font: graph.Regular, Size: 15, Colour: Ink}
	Note    = graph.Style{Font: graph.Regular, Size: 13, Colour: Muted}
	Code    = graph.Style{Font: graph.Mono, Size: 15, Colour: Ink}
)

// Sizes, on a grid of 8.
const (
	Gap    = 8.0
	Pad    = 16.0
	Target = 44.0 // the least that a finger can hit
	Corner = 12.0
)

// Lengths of motion, in seconds.
const (
	Quick  = 0.12
	Smooth = 0.25
	Slow   = 0.4
)

// Narrow reports whether the window is upright like a phone, so that panels stack.
func Narrow(n *graph.Node) bool {
	size := n.Stage.Size()
	return size.X < size.Y
}

// Gutter is the space between panels.
func Gutter(n *graph.Node) float64 {
	if Narrow(n) || n.Stage.Size().X < 1000 {
		return Gap
	}
	return Pad
}

// Panel draws a panel with an optional caption, and returns the room inside.
func Panel(p graph.Pen, r graph.Rect, caption string) graph.Rect {
	p.Fill(r, Corner, Surface)
	inside := r.Inset(Pad, 12)
	if caption != "" {
		p.Label(caption, inside.CutTop(20, 6), Caption)
	}
	return inside
}

// SideColour returns the colour of player 0 or 1.
func SideColour(side int) graph.Colour { return [2]graph.Colour{Amber, Blue}[side] }

// Mark draws a player's sign, a disc or a ring, so that colour is not the only cue.
func Mark(p graph.Pen, at graph.Pt, radius float64, side int) {
	p.Ring(at, radius, float64(side)*radius*0.36, SideColour(side))
}

// FocusRing shows that n has the keyboard.
func FocusRing(n *graph.Node, radius float64) {
	n.Outline(n.Bounds.Inset(-3, -3), radius+3, 2, Ink.Alpha(n.Switch("focus", n.Focused(), Quick)))
}
