package boxtable

import (
	"strings"

	"quartet/engine/boxes"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// tableView shows the four boxes on their springs.
type tableView struct {
	table boxes.Table
	// next marks the box that takes the next token.
	next bool
	// following, if set, marks the box that would take the token after that.
	following *int
	// landed is the turn that just ended, if landedAt is recent.
	landed   *boxes.Turn
	landedAt float64
}

// build returns where each box is.
func (v tableView) build(parent *graph.Node, r graph.Rect) (places [4]graph.Rect) {
	n := parent.Child("table", r)
	compact := r.W < 520
	legends := r.CutBottom(ui.Either(compact, 52.0, 44), 12).Columns(4, ui.Gap)
	columns := r.Columns(4, ui.Either(compact, 6, ui.Pad))
	height := graph.Clamp(r.H*0.45, 64, 128)
	travel := max(0, r.H-height-20)

	heaviest := 0.0
	for _, box := range v.table.Boxes {
		heaviest = max(heaviest, box.Weight.Float())
	}
	for i, box := range v.table.Boxes {
		// The springs stiffen as the game goes on, so that any weights fit and lighter is always higher.
		sunk := n.Tween(i, box.Weight.Float()/(heaviest+4), ui.Slow)
		place := graph.R(columns[i].X, r.Y+travel*sunk, columns[i].W, height)
		if v.landed != nil && v.landed.Box == i {
			place.Y += 12 * graph.Wobble(n.Stage.Progress(v.landedAt, 0.6))
		}
		places[i] = place
		colour := colourOf(box.Colour)
		drawSpring(n.Pen, place.At(0.5, 1), r.Bottom(), min(20, place.W/5))
		n.Outline(place.Inset(-5, -5), 15, 2, ui.Ink.Alpha(0.7*n.Switch(-1-i, v.next && i == v.table.Lightest(), ui.Smooth)))
		drawBox(n.Pen, place, colour)
		if v.following != nil && *v.following == i {
			tag := graph.Around(place.At(0.5, 0), 44, 20)
			n.Fill(tag, 10, ui.Ink)
			n.Text("then", tag.Centre(), ui.Caption.In(ui.Background).Centred())
		}
		drawContents(n.Pen, place.Inset(6, ui.Gap), box)

		legend := legends[i]
		n.Label(ui.Either(box.Colour == boxes.Green, "Green", "Blue"), legend.CutTop(20, 2), ui.Strong.In(colour).Centred())
		n.Paragraph(ui.Either(box.Colour == boxes.Green, "mean of last 3, squared", "pairing of min and max"),
			legend, ui.Note.Sized(ui.Either(compact, 11.0, 13)).Centred())
	}
	if t := n.Stage.Progress(v.landedAt, 1.1); v.landed != nil && t < 1 {
		slot := places[v.landed.Box]
		n.Faded(4*(1-t)).Label("+"+show(v.landed.Score), graph.R(slot.X, slot.Y-24-20*graph.EaseOut(t), slot.W, 20),
			ui.Title.In(ui.SideColour(int(v.landed.Player))).Centred())
	}
	return places
}

// drawContents shows a box's weight, and the tokens that its score is made of.
func drawContents(p graph.Pen, r graph.Rect, box boxes.Box) {
	weight := show(box.Weight)
	if !strings.Contains(weight, ".") {
		weight += ".0"
	}
	p.Label(weight, r.CutTop(r.H*0.5, 0), ui.Title.Sized(min(26, r.W/4)).Centred())
	tokens := box.Scoring[:min(len(box.Scoring), box.Count)]
	radius := min(17, r.H/2, (r.W-4)/6)
	widths, total := make([]float64, len(tokens)), -2.0
	for i, token := range tokens {
		widths[i] = tokenWidth(radius, show(token))
		total += widths[i] + 2
	}
	if total > r.W+0.5 { // too long to read here; the formula has them
		p.Label(ui.Count(box.Count, "token"), r, ui.Note.Centred())
		return
	}
	row := graph.Around(r.Centre(), total, 2*radius)
	for i, token := range tokens {
		drawPill(p, row.CutLeft(widths[i], 2), show(token), colourOf(box.Colour))
	}
}

// drawFlight draws a token on its arc into a box, as t goes from 0 to 1.
func drawFlight(p graph.Pen, from graph.Pt, box graph.Rect, turn boxes.Turn, t float64) {
	to := box.At(0.5, 0.3)
	at := graph.P(graph.Lerp(from.X, to.X, graph.EaseOut(t)), graph.Lerp(from.Y, to.Y, t*t)-14*graph.Pulse(t))
	drawToken(p, at, 20, show(turn.Token), ui.SideColour(int(turn.Player)))
}
