package board

import (
	"math"

	"quartet/engine/triangles"
	"quartet/scenes/kit/graph"
)

// grid places a board's points on the screen.
type grid struct {
	origin graph.Pt
	cell   float64
	size   triangles.Size
}

// frameShare is the width of the frame around the points, in cells of the standard board.
const frameShare = 0.3

func fitGrid(r graph.Rect, size triangles.Size) grid {
	cols, rows := float64(size.Cols-1), float64(size.Rows-1)
	border := 2 * frameShare * max(cols, rows, 3) / 3
	cell := max(1, math.Floor(min(r.W/(cols+border), (r.H-6)/(rows+border), 200)))
	return grid{r.Centre().Plus(-cell*cols/2, -cell*rows/2-2), cell, size}
}

// bounds holds the points, and margin is the frame's width around them.
func (g grid) bounds() graph.Rect {
	return graph.R(g.origin.X, g.origin.Y, g.cell*float64(g.size.Cols-1), g.cell*float64(g.size.Rows-1))
}

func (g grid) margin() float64 { return frameShare * max(g.bounds().W, g.bounds().H, 3*g.cell) / 3 }

func (g grid) at(p triangles.Point) graph.Pt {
	return g.origin.Plus(g.cell*float64(p.Col), g.cell*float64(p.Row))
}

func (g grid) stroke() float64 { return max(4.5, g.cell*0.07) }

// pointNear returns the point within a share of a cell of a place.
func (g grid) pointNear(at graph.Pt, within float64) (triangles.Point, bool) {
	p := triangles.Point{Row: int(math.Round((at.Y - g.origin.Y) / g.cell)), Col: int(math.Round((at.X - g.origin.X) / g.cell))}
	return p, g.size.Contains(p) && g.at(p).Dist(at) <= within*g.cell
}

// lineNear returns the line that a place is closest to, legal or not.
func (g grid) lineNear(at graph.Pt) (nearest triangles.Line, found bool) {
	least := 0.25 * g.cell
	for _, line := range g.size.Lines() {
		if distance := at.DistToSegment(g.at(line.From), g.at(line.To)); distance < least {
			nearest, found, least = line, true, distance
		}
	}
	return nearest, found
}

// couldBeEither reports whether a place is about as near to a diagonal's crossing as to the diagonal itself.
func (g grid) couldBeEither(at graph.Pt, line triangles.Line) bool {
	if !line.Diagonal() {
		return false
	}
	const fingerError = 12
	doubt := max(0.13*g.cell, min(fingerError, 0.25*g.cell))
	distance := func(line triangles.Line) float64 { return at.DistToSegment(g.at(line.From), g.at(line.To)) }
	return distance(line.Crossing())-distance(line) < doubt
}
