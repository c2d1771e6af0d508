package triangleboard

import (
	"math"
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// grid places a board's points on the screen, and draws its parts.
type grid struct {
	origin graph.Pt
	cell   float64
	size   triangles.Size
}

func fitGrid(r graph.Rect, size triangles.Size) grid {
	const border = 36 // for the row and column numbers
	r = r.Inset(border, border)
	cols, rows := float64(size.Cols-1), float64(size.Rows-1)
	cell := max(1, math.Floor(min(r.W/cols, r.H/rows, 200)))
	return grid{r.Centre().Plus(-cell*cols/2, -cell*rows/2), cell, size}
}

func (g grid) at(p triangles.Point) graph.Pt {
	return g.origin.Plus(g.cell*float64(p.Col), g.cell*float64(p.Row))
}

func (g grid) stroke() float64 { return graph.Clamp(g.cell*0.05, 3.5, 7) }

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

func (g grid) drawGuides(p graph.Pen) {
	for _, line := range g.size.Lines() {
		if !line.Diagonal() {
			p.Dashes(g.at(line.From), g.at(line.To), 1.5, 12, ui.Rule)
		}
	}
}

func (g grid) drawNumbers(p graph.Pen) {
	style := ui.Note.In(ui.Muted.Alpha(0.8)).Centred()
	for row := range g.size.Rows {
		p.Text(strconv.Itoa(row), g.at(triangles.Point{Row: row}).Plus(-25, 0), style)
	}
	for col := range g.size.Cols {
		p.Text(strconv.Itoa(col), g.at(triangles.Point{Col: col}).Plus(0, -25), style)
	}
}

func (g grid) drawPoints(p graph.Pen) {
	for row := range g.size.Rows {
		for col := range g.size.Cols {
			at := g.at(triangles.Point{Row: row, Col: col})
			p.Disc(at, 1.3*g.stroke()+3, ui.Background)
			p.Disc(at, 1.3*g.stroke(), ui.Ink)
		}
	}
}

// drawLine draws as much of a line as has grown from its first end.
func (g grid) drawLine(p graph.Pen, line triangles.Line, colour graph.Colour, grown float64) {
	if grown > 0 {
		from := g.at(line.From)
		p.Line(from, from.Lerp(g.at(line.To), grown), g.stroke(), colour)
	}
}

func (g grid) drawDashed(p graph.Pen, line triangles.Line, colour graph.Colour) {
	p.Dashes(g.at(line.From), g.at(line.To), g.stroke()*0.8, 2.8*g.stroke(), colour)
}

func (g grid) drawTriangle(p graph.Pen, t triangles.Triangle, side int, filled float64) {
	if filled <= 0 {
		return
	}
	a, b, c := g.at(t[0]), g.at(t[1]), g.at(t[2])
	centre := a.Lerp(b.Lerp(c, 0.5), 0.6)
	p.Triangle(centre.Lerp(a, filled), centre.Lerp(b, filled), centre.Lerp(c, filled), ui.SideColour(side).Alpha(0.26+0.5*(1-filled)))
	ui.Mark(p, centre, max(4.5, g.cell*0.06)*graph.Overshoot(filled), side)
}
