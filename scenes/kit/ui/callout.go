package ui

import (
	"strings"

	"quartet/scenes/kit/graph"
)

// Callout draws a few lines in a bubble that points at a place from some distance: from above if there
// is room, and otherwise from below.
func Callout(p graph.Pen, text string, at graph.Pt, away float64, room graph.Rect, colour graph.Colour) {
	const pointer = 10
	style, width := Strong.Sized(16).In(Background).Centred(), 0.0
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, style.Width(line)+1)
	}
	width = min(width, room.W-24)
	bubble := graph.Around(at, width+24, style.Height(text, width)+14)
	fitsAbove := at.Y-away-pointer-bubble.H >= room.Y
	way := Either(fitsAbove, -1.0, 1)
	bubble.X = graph.Clamp(bubble.X, room.X, room.Right()-bubble.W)
	bubble.Y += way * (away + pointer + bubble.H/2)
	base := pt(graph.Clamp(at.X, bubble.X+22, bubble.Right()-22), at.Y+way*(away+pointer+1))
	p.Triangle(base.Plus(-10, 0), base.Plus(10, 0), pt(base.X, at.Y+way*away), colour)
	p.Fill(bubble, 12, colour)
	p.Paragraph(text, bubble.Inset(12, 7), style)
}
