package sea

import (
	"math"

	"quartet/scenes/kit/graph"
)

// projection maps cells and depths to the screen, in perspective.
type projection struct {
	camera
	low, high graph.Pt // the corners of the part shown, in cells
	floor     float64  // its depth
	centre    graph.Pt
	scale     float64 // of its longer side, on the screen
}

// The cuboid's height and the eye's distance, when its longer side is 1.
const cuboidHeight, eyeDistance = 0.8, 3.0

// fit returns the projection that fills r. As the camera zooms in, it turns its eye to a cell and a depth.
func (c camera) fit(r graph.Rect, low, high graph.Pt, floor float64, focus graph.Pt, depth float64) projection {
	v := projection{camera: c, low: low, high: high, floor: floor, scale: 1}
	var span graph.Rect
	for _, level := range []float64{0, floor} {
		for _, corner := range v.corners(low, high, level) {
			span = span.Union(graph.Around(corner, 0, 0))
		}
	}
	scale := max(1, c.zoom*min(r.W/span.W, r.H/span.H))
	middle := span.Centre().Lerp(v.at(focus, depth), graph.Span(c.zoom, 1, 2.5))
	v.scale, v.centre = scale, r.Centre().Sub(middle.Mul(scale))
	return v
}

func (v projection) side() float64 { return max(v.high.X-v.low.X, v.high.Y-v.low.Y) }

// cell is the width of one at the cuboid's middle.
func (v projection) cell() float64 { return v.scale / v.side() }

// project returns a place on the screen, and how large things are there: the larger, the nearer.
func (v projection) project(cell graph.Pt, depth float64) (at graph.Pt, size float64) {
	flat := graph.Turn(v.yaw).Apply(cell.Sub(v.low.Lerp(v.high, 0.5)).Mul(1 / v.side()))
	down := cuboidHeight * (depth/v.floor - 0.5)
	sin, cos := math.Sincos(v.pitch)
	size = eyeDistance / (eyeDistance - (flat.Y*cos - down*sin))
	return v.centre.Add(graph.P(flat.X, flat.Y*sin+down*cos).Mul(size * v.scale)), size
}

func (v projection) at(cell graph.Pt, depth float64) graph.Pt {
	at, _ := v.project(cell, depth)
	return at
}

// corners goes clockwise round a rectangle of cells, from the north-west.
func (v projection) corners(low, high graph.Pt, depth float64) [4]graph.Pt {
	return [4]graph.Pt{v.at(low, depth), v.at(graph.P(high.X, low.Y), depth), v.at(high, depth), v.at(graph.P(low.X, high.Y), depth)}
}

// squash is how flat a level circle looks.
func (v projection) squash() float64 { return math.Sin(v.pitch) }
