package sea

import (
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Sizes of a cell: the least that is ruled, that holds a letter, and that is drawn as a tile.
const ruledCell, letteredCell, tiledCell = 4, 13, 16

// slice draws the transcript's grid, all of it, however small that makes a cell.
type slice struct {
	Moment
	// centre is the cell in the middle of the panel, and reach how many lie on each side of it.
	centre, reach graph.Pt
	middle        graph.Pt
	cell          float64
}

func (s slice) screen(cell graph.Pt) graph.Pt { return s.middle.Add(cell.Sub(s.centre).Mul(s.cell)) }

// buildSlice gives the grid the next step's size as the vessel drops, and its cells whatever size fills the panel.
func buildSlice(parent *graph.Node, r graph.Rect, m Moment) {
	n := parent.Child("slice", r)
	s := slice{Moment: m, reach: place(m.after(m.done).reach), middle: r.Centre()}
	if m.drop > 0 {
		s.reach = s.reach.Lerp(place(m.after(m.done+1).reach), m.drop)
	}
	// The grid stays where it was while the vessel moves, and centres on it again during the drop.
	s.centre = place(m.Frames[m.done].Vessel).Lerp(m.vessel, m.drop)
	room := graph.P(max(s.reach.X, 1), max(s.reach.Y, 1)).Mul(2).Plus(1, 1)
	s.cell = min((r.W-4)/room.X, (r.H-4)/room.Y, 120)

	n.Parts = s.spots
	p := n.Muted().Clipped(r)
	grid := graph.Around(s.middle, (2*s.reach.X+1)*s.cell+4, (2*s.reach.Y+1)*s.cell+4)
	p.Fill(grid, min(10, s.cell/3), ui.Good.Alpha(0.08))
	p.Outline(grid, min(10, s.cell/3), 1.5, ui.Good.Alpha(0.7))
	if s.cell >= tiledCell {
		s.drawTiles(p)
	} else if s.cell >= ruledCell {
		drawGridLines(p, grid, s.screen(s.centre.Sub(s.reach)), s.cell, ui.Good.Alpha(0.16))
	}
	for _, target := range m.Targets {
		p.Fill(graph.Around(s.screen(place(target)), max(4, s.cell*0.9), max(4, s.cell*0.9)), s.cell*0.2, ui.Amber.Alpha(0.45*(1-m.drop)))
	}
	if m.heading != nil && *m.heading != m.vessel {
		along := m.heading.Sub(m.vessel)
		p.Arrowhead(s.screen(m.vessel.Add(along.Mul(0.8))), along, max(5, s.cell*0.3), ActionColour(mines.North))
	}
	s.drawMines(p)
	at, length := s.screen(m.vessel), max(16, 0.85*s.cell)
	if m.mineAt(cellAt(m.vessel)) > 0 && s.cell >= letteredCell { // make way for the mine's letter
		p.Ring(at, s.cell*0.52, 2, ui.Amber)
		at, length = at.Plus(-0.36*s.cell, -0.36*s.cell), 0.6*length
	}
	drawVessel(p, at, length, ui.Either(m.course.X < 0, -1.0, 1), 0)
	for _, mine := range m.hit {
		blast{s.screen(place(mine.At)), max(6, s.cell*0.42), 1, false, mine.Depth}.draw(p, m.blast)
	}
}

func (s slice) drawTiles(p graph.Pen) {
	low, high := cellAt(s.centre.Sub(s.reach)), cellAt(s.centre.Add(s.reach))
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			here := place(mines.Point{X: x, Y: y})
			offset := here.Sub(s.centre)
			inside := 1 + 2*min(0, s.reach.X-math.Abs(offset.X), s.reach.Y-math.Abs(offset.Y))
			p.Fill(graph.Around(s.screen(here), s.cell*0.88, s.cell*0.88), s.cell*0.2, ui.Good.Alpha(0.13*inside))
		}
	}
}

// drawMines letters every mine. Where cells are too small for that, a lettered mine spreads over its neighbours,
// and one that would cover a shallower mine's letter stays a dot.
func (s slice) drawMines(p graph.Pen) {
	const mostSpread = 40
	draw := func(mine mines.Mine, radius float64) {
		if at := s.screen(place(mine.At)); s.distance(mine.Depth) <= warningDistance { // square as well as red
			p.Fill(graph.Around(at, 2*radius, 2*radius), 0.4*radius, art.Danger.Body)
		} else {
			p.Disc(at, radius, ui.Good)
		}
	}
	var lettered []mines.Mine
	spread := 0
	for _, mine := range s.sample {
		if s.mineAt(mine.At) == 0 {
			continue
		}
		spread++
		covers := func(other mines.Mine) bool { return place(other.At).Dist(place(mine.At))*s.cell < letteredCell }
		if s.cell >= letteredCell || spread <= mostSpread && !slices.ContainsFunc(lettered, covers) {
			lettered = append(lettered, mine)
		} else {
			draw(mine, max(2, s.cell*0.36))
		}
	}
	for _, mine := range lettered {
		draw(mine, max(letteredCell/2.0, s.cell*0.42))
	}
	style := ui.Strong.Sized(math.Round(graph.Clamp(s.cell*0.62, 10, 28))).In(ui.Background).Centred()
	for _, mine := range lettered { // after the discs, so that those go to the screen in one batch
		p.Text(string(mines.Letter(s.distance(mine.Depth))), s.screen(place(mine.At)), style)
	}
}
