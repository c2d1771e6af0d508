package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/kit/graph"
)

// mesh collects triangles for the box shader.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// premultiplied gives an additive shape no alpha, so that ordinary blending adds it and no batch is broken.
func premultiplied(shape *graph.Shape, c graph.Colour) graph.Colour {
	c.R, c.G, c.B = c.R*c.A, c.G*c.A, c.B*c.A
	if shape.Additive {
		c.A = 0
	}
	return c
}

func vertex(at graph.Pt, shape *graph.Shape, opacity float64) ebiten.Vertex {
	c := premultiplied(shape, shape.ColourAt(at).Alpha(opacity))
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A,
		Custom0: 1, Custom1: 1, // the middle of a box, where the shader leaves the colour alone
	}
}

// addBox leaves out the hollow of a large outline, where every pixel would be shaded to no effect.
func (m *mesh) addBox(shape *graph.Shape) {
	half, margin := shape.Points[1], 1.0
	if shape.Edge < -2 { // a soft edge reaches further
		margin = -shape.Edge / 2
	}
	outer := m.addCorners(shape, half.Plus(margin, margin))
	rim := shape.Edge + 0.3*shape.Radius + 1 // a round corner bulges inwards by under 0.3 of its radius
	if shape.Edge <= 0 || min(half.X, half.Y) < rim+8 {
		m.addQuad(outer, outer+1, outer+2, outer+3)
		return
	}
	inner := m.addCorners(shape, half.Plus(-rim, -rim))
	for side := range uint32(4) {
		next := (side + 1) % 4
		m.addQuad(outer+side, outer+next, inner+next, inner+side)
	}
}

// addCorners adds four vertices around a box's centre, and returns the first one's index.
func (m *mesh) addCorners(shape *graph.Shape, reach graph.Pt) uint32 {
	centre, half, axis := shape.Points[0], shape.Points[1], shape.Points[2]
	first := uint32(len(m.vertices))
	for _, corner := range [4]graph.Pt{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		x, y := corner.X*reach.X, corner.Y*reach.Y
		v := vertex(centre.Add(axis.Mul(x)).Add(axis.Perp().Mul(y)), shape, 1)
		v.SrcX, v.SrcY = float32(x), float32(y)
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(half.X), float32(half.Y), float32(shape.Radius), float32(shape.Edge)
		m.vertices = append(m.vertices, v)
	}
	return first
}

// addPolygon smooths the edges with a fringe, a pixel wide, that fades to nothing.
func (m *mesh) addPolygon(shape *graph.Shape) {
	points := shape.Points[:]
	if points[2] == points[3] {
		points = points[:3]
	}
	count := len(points)
	outward := math.Copysign(1, -points[1].Sub(points[0]).Perp().Dot(points[2].Sub(points[1])))
	first := uint32(len(m.vertices))
	for i, at := range points {
		before := at.Sub(points[(i+count-1)%count]).Unit().Perp()
		after := points[(i+1)%count].Sub(at).Unit().Perp()
		mitre := before.Add(after).Mul(outward * 0.5 / max(0.15, 1+before.Dot(after)))
		m.vertices = append(m.vertices, vertex(at.Sub(mitre), shape, 1), vertex(at.Add(mitre), shape, 0))
		inner, next := first+uint32(2*i), first+uint32(2*((i+1)%count))
		m.addQuad(inner, inner+1, next+1, next)
	}
	m.addQuad(first, first+2, first+4, first+uint32(2*(count-1)))
}

func (m *mesh) addQuad(a, b, c, d uint32) { m.indices = append(m.indices, a, b, c, a, c, d) }
