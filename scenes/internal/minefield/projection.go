package minefield

import (
	"math"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// The cuboid is turned a little, so that north still reads as up, and seen from above at a slant.
const (
	yaw  = 0.5
	tilt = 0.42
)

// projection maps cells and depths to the screen.
type projection struct {
	centre    graph.Pt // where the middle of the top face is
	cell, km  float64  // sizes on the screen
	low, high graph.Pt // the corners of the part shown, in cells
}

func fitProjection(r graph.Rect, low, high graph.Pt, depth float64) projection {
	span := high.Sub(low)
	width := span.X*math.Cos(yaw) + span.Y*math.Sin(yaw)
	height := (span.X*math.Sin(yaw) + span.Y*math.Cos(yaw)) * tilt
	cell := min(r.W/width, 0.48*r.H/height, 72)
	km := min((r.H-cell*height)/depth, 64)
	return projection{r.Centre().Plus(0, -km*depth/2), cell, km, low, high}
}

func (v projection) at(cell graph.Pt, depth float64) graph.Pt {
	turned := graph.Turn(yaw).Apply(cell.Sub(v.low.Lerp(v.high, 0.5))).Mul(v.cell)
	return v.centre.Plus(turned.X, turned.Y*tilt+depth*v.km)
}

// corners goes round a rectangle of cells from the north-west: far, right, near, left on the screen.
func (v projection) corners(low, high graph.Pt, depth float64) [4]graph.Pt {
	return [4]graph.Pt{v.at(low, depth), v.at(graph.P(high.X, low.Y), depth), v.at(high, depth), v.at(graph.P(low.X, high.Y), depth)}
}

func (v projection) drawPlane(p graph.Pen, depth float64, fill, edge graph.Colour) {
	c := v.corners(v.low, v.high, depth)
	p.Quad(c[0], c[1], c[2], c[3], fill)
	p.Path(1.4, edge, c[0], c[1], c[2], c[3], c[0])
}

func (v projection) fillCell(p graph.Pen, cell graph.Pt, depth float64, colour graph.Colour) {
	c := v.corners(cell.Plus(-0.46, -0.46), cell.Plus(0.46, 0.46), depth)
	p.Quad(c[0], c[1], c[2], c[3], colour)
}

// drawVesselPlane draws the level that the vessel has reached, ruled into cells.
func (v projection) drawVesselPlane(p graph.Pen, depth float64) {
	v.drawPlane(p, depth, ui.Blue.Alpha(0.12), ui.Blue)
	ruling := ui.Blue.Alpha(graph.Clamp(v.cell/130, 0.1, 0.25))
	for x := math.Floor(v.low.X+0.5) + 0.5; x < v.high.X; x++ {
		p.Line(v.at(graph.P(x, v.low.Y), depth), v.at(graph.P(x, v.high.Y), depth), 1, ruling)
	}
	for y := math.Floor(v.low.Y+0.5) + 0.5; y < v.high.Y; y++ {
		p.Line(v.at(graph.P(v.low.X, y), depth), v.at(graph.P(v.high.X, y), depth), 1, ruling)
	}
}
