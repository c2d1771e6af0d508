package boxtable

import (
	"quartet/engine/boxes"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func colourOf(colour boxes.Colour) graph.Colour {
	return ui.Either(colour == boxes.Green, ui.Good, ui.Blue)
}

// show rounds a number to two places, and says when that changed it.
func show(n boxes.Number) string {
	text, exact := n.Rounded(2)
	return ui.Either(exact, text, "≈"+text)
}

func drawBox(p graph.Pen, r graph.Rect, colour graph.Colour) {
	p.Fill(r, 10, ui.Surface.Mix(colour, 0.16))
	p.Outline(r, 10, 2.5, colour)
}

func drawSpring(p graph.Pen, top graph.Pt, floor, halfWidth float64) {
	const coils = 8
	points := []graph.Pt{top}
	for i := range coils {
		points = append(points, graph.P(top.X+halfWidth*float64(1-2*(i%2)), graph.Lerp(top.Y, floor, (float64(i)+0.5)/coils)))
	}
	p.Path(2, ui.Muted, append(points, graph.P(top.X, floor))...)
	p.Fill(graph.R(top.X-1.9*halfWidth, floor, 3.8*halfWidth, 6), 3, ui.Rule)
}

// tokenWidth grows from a disc to a pill when the text needs it.
func tokenWidth(radius float64, text string) float64 {
	return graph.Clamp(tokenStyle(radius).Width(text)+0.6*radius, 2*radius, 8*radius)
}

func tokenStyle(radius float64) graph.Style {
	return ui.Strong.Sized(max(11, radius*0.8)).In(ui.Background).Centred()
}

func drawToken(p graph.Pen, at graph.Pt, radius float64, text string, colour graph.Colour) {
	drawPill(p, graph.Around(at, tokenWidth(radius, text), 2*radius), text, colour)
}

func drawPill(p graph.Pen, r graph.Rect, text string, colour graph.Colour) {
	p.Fill(r, r.H/2, colour)
	p.Label(text, r.Inset(2, 0), tokenStyle(r.H/2).In(ui.Either(colour == ui.Rule, ui.Ink, ui.Background)))
}

// drawTable draws a position small, in a space of contract.PictureWidth by PictureHeight.
func drawTable(p graph.Pen, table boxes.Table) {
	heaviest := 0.0
	for _, box := range table.Boxes {
		heaviest = max(heaviest, box.Weight.Float())
	}
	for i, box := range table.Boxes {
		r := graph.R(10+56*float64(i), 20+70*box.Weight.Float()/(heaviest+4), 52, 48)
		drawSpring(p, r.At(0.5, 1), 164, 11)
		drawBox(p, r, colourOf(box.Colour))
		for token := range min(box.Count, 3) {
			p.Disc(r.At(0.25+0.25*float64(token), 0.7), 5.5, colourOf(box.Colour))
		}
	}
}
