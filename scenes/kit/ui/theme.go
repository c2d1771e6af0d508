// Package ui holds the theme and the widgets.
package ui

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// The palette.
var (
	// Background is the darkest colour, for wells and for words on what is bright. Surface is a dialog's.
	Background = graph.Hex(0x110E28)
	Surface    = graph.Hex(0x211C48)
	Rule       = graph.Hex(0x434A78)
	Ink        = graph.Hex(0xF4F2FF)
	Muted      = graph.Hex(0xC3C1DE)
	Amber      = art.Amber.Body
	Blue       = art.Blue.Body
	Good       = art.Good.Body
	Danger     = graph.Hex(0xFF8590)
)

// The text styles.
var (
	Title   = graph.Style{Font: graph.Bold, Size: 25, Colour: Ink}
	Heading = graph.Style{Font: graph.Bold, Size: 19, Colour: Ink}
	Strong  = graph.Style{Font: graph.Bold, Size: 17, Colour: Ink}
	Caption = graph.Style{Font: graph.Bold, Size: 14, Colour: Muted}
	Body    = graph.Style{Font: graph.Regular, Size: 15, Colour: Ink}
	Note    = graph.Style{Font: graph.Regular, Size: 13, Colour: Muted}
	Code    = graph.Style{Font: graph.Mono, Size: 15, Colour: Ink}
	// Shout is for words that stand on the scenery with no panel behind them.
	Shout = graph.Style{Font: graph.Bold, Size: 40, Colour: art.Amber.Light, Outlined: true}
)

// Sizes, on a grid of 8.
const (
	Gap    = 8.0
	Pad    = 16.0
	Target = 44.0 // the least that a finger can hit
	Corner = 16.0
)

// Lengths of motion, in seconds.
const (
	Quick  = 0.12
	Smooth = 0.25
	Slow   = 0.4
)

// Form is the shape of the window. Every screen has a layout for each.
type Form int

const (
	Wide    Form = iota
	Upright      // a phone
	Short        // a phone on its side
)

func FormOf(n *graph.Node) Form {
	switch size := n.Stage.Size(); {
	case size.X < size.Y:
		return Upright
	case size.Y < 540:
		return Short
	}
	return Wide
}

// Roomy reports whether the window has space for more than the least.
func Roomy(n *graph.Node) bool { return FormOf(n) == Wide && n.Stage.Size().X >= 1100 }

// Gutter is the space between panels.
func Gutter(n *graph.Node) float64 { return Either(Roomy(n), Pad, Gap) }

// Glass draws a dark pane over the scenery.
func Glass(p graph.Pen, r graph.Rect) {
	p.Fill(r, Corner, glass)
	p.Outline(r, Corner, 1.5, glassEdge)
}

var glass, glassEdge = art.Night.Alpha(0.62), Ink.Alpha(0.14)

// Panel draws Glass with an optional caption, and returns the room inside.
func Panel(p graph.Pen, r graph.Rect, caption string) graph.Rect {
	Glass(p, r)
	inside := r.Inset(14, 10)
	if caption != "" {
		p.Heading().Label(caption, inside.CutTop(20, 4), Caption)
	}
	return inside
}

// SideColour returns the colour of player 0 or 1.
func SideColour(side int) graph.Colour { return art.Side(side).Body }

// Mark draws a player's sign, a disc or a ring, so that colour is not the only cue.
func Mark(p graph.Pen, at graph.Pt, radius float64, side int) {
	p.Ring(at, radius, float64(side)*radius*0.4, SideColour(side))
}

// FocusRing shows that n has the keyboard.
func FocusRing(n *graph.Node, radius float64) {
	n.Outline(n.Bounds.Inset(-3, -3), radius+3, 2, Ink.Alpha(n.Switch("focus", n.Focused(), Quick)))
}

// Bar draws a track that is filled for some share of its length.
func Bar(p graph.Pen, r graph.Rect, share float64, colour graph.Colour) {
	p.Fill(r, r.H/2, Ink.Alpha(0.16))
	if share > 0 {
		p.Fill(r.CutLeft(max(r.H, r.W*min(1, share)), 0), r.H/2, colour)
	}
}
