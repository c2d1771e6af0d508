package minefield

import (
	"math"

	"quartet/engine/mines"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// smallestCell still fits a letter. A grid that needs smaller ones is cropped, and can be dragged.
const smallestCell = 11

// buildSlice shows the transcript's grid. It takes the next grid's size as the vessel drops.
func buildSlice(parent *graph.Node, r graph.Rect, m moment) {
	n := parent.Child("slice", r)
	reach := place(m.after(m.done).reach)
	if m.drop > 0 {
		reach = reach.Lerp(place(m.after(m.done+1).reach), m.drop)
	}
	size := reach.Mul(2).Plus(1, 1)
	if m.heading != nil { // leave room for a footprint beyond the grid
		for _, cell := range append([]mines.Point{cellAt(*m.heading)}, m.targets...) {
			offset := place(cell).Sub(m.vessel)
			size = graph.P(max(size.X, 2*math.Abs(offset.X)+1), max(size.Y, 2*math.Abs(offset.Y)+1))
		}
	}
	cell := graph.Clamp(min(r.W/size.X, r.H/size.Y), smallestCell, 56)

	if size.X*cell > r.W+0.5 || size.Y*cell > r.H+0.5 {
		n.Label("Drag to see the rest", r.CutBottom(14, 4), ui.Note.Sized(12).Centred())
		odd := func(length float64) float64 { return cell * (2*math.Floor((length/cell-1)/2) + 1) }
		r = graph.Around(r.Centre(), odd(r.W), odd(r.H)) // whole cells only
	}
	pan := graph.State[graph.Pt](n)
	slack := graph.P(max(0, size.X-r.W/cell), max(0, size.Y-r.H/cell)).Mul(0.5)
	*pan = graph.P(graph.Clamp(pan.X, -slack.X, slack.X), graph.Clamp(pan.Y, -slack.Y, slack.Y))
	if slack.Len() > 0.01 {
		n.OnScroll = func(by graph.Pt) { *pan = pan.Add(by.Mul(1 / cell)) }
		n.Focusable, n.OnKey = true, func(key graph.Key) bool {
			dx, dy, isArrow := key.Arrow()
			*pan = pan.Plus(4*float64(dx), 4*float64(dy))
			return isArrow
		}
		ui.FocusRing(n, 4)
	}

	// The grid stays where it was while the vessel moves, and centres on it again during the drop.
	centre := place(m.Frames[m.done].Vessel).Lerp(m.vessel, m.drop)
	screen := func(at graph.Pt) graph.Pt { return r.Centre().Add(at.Sub(centre).Sub(*pan).Mul(cell)) }
	p := n.Clipped(r)
	seen := graph.P(min(reach.X+1, r.W/cell/2+1), min(reach.Y+1, r.H/cell/2+1))
	low, high := cellAt(centre.Add(*pan).Sub(seen)), cellAt(centre.Add(*pan).Add(seen))
	tiled := cell >= 18
	if !tiled {
		p.Fill(graph.Around(screen(centre), (2*reach.X+1)*cell, (2*reach.Y+1)*cell), 4, ui.Background)
	}
	type letter struct {
		at       graph.Pt
		distance int
	}
	var letters []letter // drawn last, so that the tiles go to the screen in one batch
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			here := mines.Point{X: x, Y: y}
			offset, at := place(here).Sub(centre), screen(place(here))
			inside := p.Faded(1 + min(0, reach.X-math.Abs(offset.X), reach.Y-math.Abs(offset.Y)))
			tile := graph.Around(at, cell*0.9, cell*0.9)
			if tiled {
				inside.Fill(tile, cell*0.16, ui.Background)
			}
			if depth := m.mineAt(here); depth > 0 {
				letters = append(letters, letter{at, m.distance(depth)})
			} else {
				inside.Disc(at, 1.4, ui.Rule.Mix(ui.Muted, 0.15))
			}
		}
	}
	for _, target := range m.targets {
		p.Outline(graph.Around(screen(place(target)), cell*0.9, cell*0.9), cell*0.16, 2, ui.Amber.Alpha(1-m.drop))
	}
	if m.heading != nil && *m.heading != m.vessel {
		along := m.heading.Sub(m.vessel)
		p.Arrowhead(screen(m.vessel.Add(along.Mul(0.72))), along, cell*0.3, ui.Blue)
	}
	vessel, vesselSize := screen(m.vessel), max(5, cell*0.26)
	if m.mineAt(cellAt(m.vessel)) > 0 { // make way for the mine's letter
		p.Outline(graph.Around(vessel, cell, cell), cell*0.2, 1.5, ui.Amber)
		vessel, vesselSize = vessel.Plus(-0.3*cell, -0.3*cell), cell*0.13
	}
	drawVessel(p, vessel, vesselSize)
	for _, l := range letters {
		style := ui.Code.Sized(graph.Clamp(cell*0.55, 11, 24)).Centred()
		if l.distance <= warningDistance {
			p.Fill(graph.Around(l.at, cell*0.8, cell*0.8), cell*0.16, ui.Danger)
			style = style.In(ui.Background)
		}
		p.Text(string(mines.Letter(l.distance)), l.at, style)
	}
	for _, mine := range m.hit {
		drawExplosion(p, screen(place(mine.At)), cell*0.5, m.blast)
	}
}
