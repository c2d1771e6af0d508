package board

import (
	"math"

	"quartet/engine/triangles"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// buildOffer asks which diagonal of a cell a tap meant, if that is in doubt. It lies over all the rest of the board.
func (k *Picker) buildOffer(parent *graph.Node, g grid, board triangles.Board, tones art.Tones, draw func(triangles.Line)) {
	if !k.offering || board.Check(k.offered) != nil {
		return
	}
	falling, rising := k.offered, k.offered.Crossing()
	if falling.From.Row > falling.To.Row {
		falling, rising = rising, falling
	}
	g.drawDashed(parent.Pen, falling, tones.Light)
	g.drawDashed(parent.Pen, rising, tones.Light)

	const side, padding, captionHeight = 56, 8, 22
	middle := g.at(falling.From).Lerp(g.at(falling.To), 0.5)
	card := g.beside(middle, graph.P(2*side+3*padding, side+captionHeight+2*padding), parent.Bounds)
	n := parent.Child("diagonals", card)
	n.OnPointer = func(graph.Pointer) {} // a press on the card reaches nothing under it
	n.News = "Which diagonal?"
	towards := graph.P(0, math.Copysign(1, middle.Y-card.Centre().Y))
	n.Arrowhead(graph.P(middle.X, card.Centre().Y).Add(towards.Mul(card.H/2+10)), towards, 16, tones.Body)
	ui.Pane(n.Pen, card, tones.Body)
	inside := card.Inset(padding, padding)
	n.Label("Which diagonal?", inside.CutTop(captionHeight, 0), ui.Caption.In(ui.Ink).Centred())
	choose := k.chooser(n, board, draw)
	ui.Row(n, inside,
		ui.Button{Label: "Falling diagonal", Icon: diagonalIcon(1), Tint: tones.Light, OnTap: func() { choose(falling) }},
		ui.Button{Label: "Rising diagonal", Icon: diagonalIcon(-1), Tint: tones.Light, OnTap: func() { choose(rising) }},
	)
}

// beside places a card above the middle of a cell, or below where there is no room. It is never under the finger.
func (g grid) beside(middle, size graph.Pt, room graph.Rect) graph.Rect {
	gap := max(36, 0.4*g.cell)
	card := graph.R(middle.X-size.X/2, middle.Y-gap-size.Y, size.X, size.Y)
	if card.Y < room.Y {
		card.Y = middle.Y + gap
	}
	card.X = graph.Clamp(card.X, room.X, room.Right()-card.W)
	return card
}

// diagonalIcon shows a cell's four points, and the diagonal that has a slope.
func diagonalIcon(slope float64) ui.Icon {
	return func(p graph.Pen, colour graph.Colour) {
		const half = 13
		p.Line(graph.P(-half, -half*slope), graph.P(half, half*slope), 5, colour)
		for _, corner := range []graph.Pt{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			p.Disc(corner.Mul(half), 3.5, ui.Ink)
		}
	}
}
