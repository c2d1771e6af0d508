package sea

import (
	"fmt"

	"quartet/engine/mines"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Chart strings missions on a cable that winds down into darker water.
type Chart []Stop

// Stop is a mission on a chart.
type Stop struct {
	Title string
	Field *mines.Field
	Stars int
	// Current marks the one that the vessel is at.
	Current bool
	OnTap   func()
}

// Build fills the width of n, and returns the height that it takes.
func (c Chart) Build(n *graph.Node) float64 {
	const stopWidth, stopHeight, slope = 136, 130, 16
	r := n.Bounds
	columns := max(2, int(r.W/stopWidth))
	width := r.W / float64(columns)
	r.H = float64((len(c)+columns-1)/columns)*stopHeight + slope + ui.Pad
	n.Blend(r, ui.Corner, Sky[0].Mix(Sky[1], 0.25), graph.Hex(0x030A1E))
	places := make([]graph.Rect, len(c))
	for i := range places {
		row, along := i/columns, i%columns
		column := ui.Either(row%2 == 0, along, columns-1-along)
		top := r.Y + ui.Gap + stopHeight*float64(row) + slope*float64(along)/float64(columns-1)
		places[i] = graph.R(r.X+width*float64(column), top, width, stopHeight-slope)
	}
	for i := 1; i < len(c); i++ {
		from, to := places[i-1].At(0.5, 0.33), places[i].At(0.5, 0.33)
		var bend graph.Pt
		if i%columns == 0 { // the cable loops outwards from one row to the next
			bend.X = ui.Either(from.X > r.Centre().X, 0.62, -0.62) * width
		}
		colour := ui.Either(c[i-1].Stars > 0, ui.Amber, graph.Hex(0x3F7FA6))
		n.Path(2.5, colour, graph.Curve(12, from, from.Add(bend), to.Add(bend), to)...)
	}
	for i, stop := range c {
		stop.build(n.Child(i, places[i].Inset(6, 0)), i+1)
	}
	return r.H
}

func (s Stop) build(n *graph.Node, number int) {
	const radius = 35
	n.Behaviour = graph.Behaviour{Name: s.Title, Focusable: true, OnTap: s.OnTap}
	if shown := graph.State[bool](n); s.Current && !*shown {
		*shown = true
		n.Focus() // which scrolls the chart to it
	}
	p, r := ui.Face(n, ui.Corner, graph.Colour{}), n.Bounds
	port := r.At(0.5, 0.33)
	art.Ball(p, port, radius, ui.Either(s.Stars > 0, art.Brass, art.Steel))
	p.Disc(port, radius-4, graph.Hex(0x082B50))
	drawFromAbove(p, graph.Around(port, 1.3*radius, 1.3*radius), s.Field)
	if s.Current {
		drawVessel(p, port.Plus(-radius, -0.55*radius), 40, 1, 0.15)
	}
	r.CutTop(r.H*0.33+radius, 0)
	p.Label(fmt.Sprintf("%d. %s", number, s.Title), r.CutTop(22, 0).Inset(6, 0), ui.Caption.In(ui.Ink).Centred())
	art.Stars(p, graph.Around(r.At(0.5, 0.4), 51, r.H), s.Stars)
}
