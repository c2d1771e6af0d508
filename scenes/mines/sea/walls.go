package sea

import (
	"fmt"
	"math"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

func drawQuad(p graph.Pen, c [4]graph.Pt, fill graph.Colour, width float64, edge graph.Colour) {
	p.Quad(c[0], c[1], c[2], c[3], fill)
	p.Path(width, edge, c[0], c[1], c[2], c[3], c[0])
}

// drawWalls draws the cuboid's floor and its edges.
func (c *cuboid) drawWalls(p graph.Pen) {
	v := c.view
	top, bottom := v.corners(v.low, v.high, 0), v.corners(v.low, v.high, v.floor)
	edge := beam.Alpha(0.3)
	drawQuad(p, bottom, beam.Alpha(0.07), 1.2, edge)
	drawQuad(p, top, graph.Colour{}, 1.2, edge)
	for i := range top {
		p.Line(top[i], bottom[i], 1.2, edge)
	}
}

// drawVesselPlane draws the level that the vessel has reached, ruled into cells, with the volley's cells and a ring over each mine.
func (c *cuboid) drawVesselPlane(p graph.Pen) {
	v, depth := c.view, c.depth()
	drawQuad(p, v.corners(v.low, v.high, depth), graph.Hex(0x5FE0FF).Alpha(0.14), 2.4, beam)
	every := math.Ceil(v.side() / 16) // a large field is ruled more coarsely
	ruling := beam.Alpha(0.28)
	for x := math.Floor(v.low.X+0.5) + every - 0.5; x < v.high.X; x += every {
		p.Line(v.at(graph.P(x, v.low.Y), depth), v.at(graph.P(x, v.high.Y), depth), 1, ruling)
	}
	for y := math.Floor(v.low.Y+0.5) + every - 0.5; y < v.high.Y; y += every {
		p.Line(v.at(graph.P(v.low.X, y), depth), v.at(graph.P(v.high.X, y), depth), 1, ruling)
	}
	for _, target := range c.Targets {
		cell := v.corners(place(target).Plus(-0.44, -0.44), place(target).Plus(0.44, 0.44), depth)
		drawQuad(p.Faded(1-c.drop), cell, ui.Amber.Alpha(0.42), 1.5, art.Amber.Light)
	}
	for _, mine := range c.seen {
		if !mine.plain {
			colour := ui.Either(c.urgentMine(mine.Mine), ui.Danger, graph.White)
			art.Flattened(p, art.Hoop, v.at(place(mine.At), depth), 0.55*c.radius, v.squash(), colour)
		}
	}
}

// drawRuler marks depths down the leftmost edge, and north above the cuboid.
func (c *cuboid) drawRuler(p graph.Pen, r graph.Rect) {
	v := c.view
	edge := v.low
	for _, corner := range []graph.Pt{{X: v.high.X, Y: v.low.Y}, v.high, {X: v.low.X, Y: v.high.Y}} {
		if v.at(corner, 0).X < v.at(edge, 0).X {
			edge = corner
		}
	}
	now := v.at(edge, c.depth())
	tick := func(depth float64, style graph.Style) {
		at := v.at(edge, depth)
		p.Line(at.Plus(-7, 0), at, 2, style.Colour)
		p.Text(fmt.Sprintf("%.0f km", depth), at.Plus(-10, 0), style.Right())
	}
	km := (v.at(edge, v.floor).Y - v.at(edge, 0).Y) / v.floor
	spacing := 1.0
	for _, wider := range []float64{2, 5, 10, 25, 100} {
		if spacing*km < 30 {
			spacing = wider
		}
	}
	for depth := 0.0; depth <= v.floor && v.pitch < 1.2; depth += spacing {
		if math.Abs(v.at(edge, depth).Y-now.Y) > 16 {
			tick(depth, ui.Note.Sized(12).In(foam))
		}
	}
	tick(c.depth(), ui.Caption.In(graph.White))

	northEdge := graph.P(graph.Lerp(v.low.X, v.high.X, 0.8), v.low.Y)
	at := v.at(northEdge, 0)
	north := v.at(northEdge.Plus(0, -1), 0).Sub(at).Unit()
	p.Arrowhead(at.Add(north.Mul(14)), north, 9, beam)
	if letter := at.Add(north.Mul(24)); r.Inset(8, 8).Contains(letter) {
		p.Text("N", letter, ui.Caption.In(beam).Centred())
	}
}
