package triangles

import (
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

const chartCaption = "Who is ahead with best play"

// chart plots the final margin with best play after each line. Amber is up, and estimates are dashed.
type chart struct {
	game triangles.Game
	board.Seating
	analyst *analyst
	cursor  int
	// onSeek, if set, lets the chart be scrubbed.
	onSeek func(lines int)
}

func (c chart) build(parent *graph.Node, r graph.Rect) {
	type sample struct {
		lead         float64
		exact, known bool
	}
	samples, reach := make([]sample, c.game.Len()+1), 4.0
	for i := range samples {
		lead, exact, known := c.analyst.lead(c.game.Until(i))
		samples[i] = sample{float64(ui.Either(c.Swapped, -lead, lead)), exact, known}
		if known {
			reach = max(reach, samples[i].lead, -samples[i].lead)
		}
	}
	parent = parent.Child("plot", r)
	parent.Pen = parent.Muted()
	axis := r.CutLeft(36, ui.Gap)
	plot := r.Inset(4, 8)
	n := parent.Child("chart", r)
	for side := range 2 {
		y := plot.Y + float64(side)*plot.H
		ui.Mark(n.Pen, graph.P(axis.X+4, y), 4, side)
		n.Text("+"+strconv.Itoa(int(reach)), graph.P(axis.Right(), y), ui.Note.Sized(12).Right())
	}
	length := float64(max(12, c.game.Len()))
	at := func(i int) graph.Pt { return plot.At(float64(i)/length, 0.5-samples[i].lead/reach/2) }
	level := func(i int) graph.Pt { return plot.At(float64(i)/length, 0.5) }
	c.shadeOpening(n.Pen, r, plot.X, plot.W/length)
	n.Fill(graph.R(plot.X, plot.Centre().Y, plot.W, 1), 0, ui.Rule)
	if c.onSeek != nil {
		n.Name = "Chart"
		n.OnPointer = func(p graph.Pointer) { c.onSeek(int((p.At.X-plot.X)/plot.W*length + 0.5)) }
		n.Fill(graph.R(n.Tween("cursor", level(c.cursor).X, ui.Quick)-1, r.Y, 2, r.H), 1, ui.Muted.Alpha(0.6))
	}
	for i, s := range samples {
		if s.known && s.lead != 0 {
			n.Line(level(i), at(i), min(3, plot.W/length/2), ui.SideColour(ui.Either(s.lead > 0, 0, 1)).Alpha(0.45))
		}
	}
	for i := 1; i < len(samples); i++ {
		if !samples[i-1].known || !samples[i].known {
			continue
		}
		if samples[i-1].exact {
			n.Line(at(i-1), at(i), 2, ui.Ink)
		} else {
			n.Dashes(at(i-1), at(i), 1.5, 6, ui.Muted)
		}
	}
	for i := 1; i < len(samples); i++ {
		if lost, _ := c.analyst.loss(c.game, i-1); lost > 0 && samples[i].known {
			n.Disc(at(i), 3.5, ui.Danger)
		}
	}
}

// shadeOpening covers the lines that nobody could count out. pitch is the width of one line.
func (c chart) shadeOpening(p graph.Pen, r graph.Rect, left, pitch float64) {
	reviewed, known := c.analyst.reviewOf(c.game)
	if !known || reviewed.Opening == 0 {
		return
	}
	shade := graph.R(left, r.Y, pitch*float64(reviewed.Opening), r.H)
	p.Fill(shade, 4, ui.Ink.Alpha(0.12))
	if style := ui.Note.Sized(11).Centred(); shade.W > style.Width("opening")+4 && shade.H > ui.Target {
		p.Label("opening", shade.CutBottom(16, 0), style)
	}
}
