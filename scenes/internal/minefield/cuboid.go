package minefield

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// widestView is the most cells shown along a side. A larger field slides past the vessel.
const widestView = 41

// cuboid draws a moment in depth.
type cuboid struct {
	moment
	view  projection
	floor float64
	// radius is a mine's, on the screen.
	radius float64
}

func drawCuboid(p graph.Pen, r graph.Rect, m moment) {
	p = p.Clipped(r.Inset(-ui.Gap, -ui.Gap))
	c := cuboid{moment: m, floor: float64(max(m.Field.Deepest(), 4))}
	low, high, cropped := m.extent()
	if cropped {
		p.Label(fmt.Sprintf("The part near the vessel, of %d×%d", m.Field.Width(), m.Field.Height()), r.CutBottom(16, 0), ui.Note.Right())
	}
	const rulerWidth, headroom = 40, 20
	r.CutLeft(rulerWidth, 0)
	r.CutTop(headroom, 0)
	c.view = fitProjection(r.Inset(ui.Gap, 4), low, high, c.floor)
	c.radius = graph.Clamp(c.view.cell*0.24, graph.Clamp(r.W/24, 8, 11), 14)

	c.drawFrame(p)
	c.drawMines(p)
	c.drawVolley(p)
	c.view.drawVesselPlane(p, m.depth())
	c.drawCompass(p)
	for _, target := range m.targets {
		c.view.fillCell(p, place(target), m.depth(), ui.Amber.Alpha(0.4*(1-m.drop)))
	}
	c.view.fillCell(p, m.vessel, m.depth(), ui.Ink.Alpha(0.18))
	drawVessel(p, c.view.at(m.vessel, m.depth()).Plus(0, -1.3*c.radius), 1.5*c.radius)
}

// extent returns the corners of the cells to show: the field and all of the vessel's path.
func (m moment) extent() (low, high graph.Pt, cropped bool) {
	area := graph.Around(graph.Pt{}, float64(max(3, m.Field.Width())), float64(max(3, m.Field.Height())))
	for _, frame := range m.Frames {
		area = area.Union(graph.Around(place(frame.Vessel), 1, 1))
	}
	crop := func(start, length, vessel float64) (float64, float64) {
		if length <= widestView {
			return start, start + length
		}
		cropped = true
		start = graph.Clamp(vessel-widestView/2.0, start, start+length-widestView)
		return start, start + widestView
	}
	low.X, high.X = crop(area.X, area.W, m.vessel.X)
	low.Y, high.Y = crop(area.Y, area.H, m.vessel.Y)
	return low, high, cropped
}

// drawFrame draws the cuboid's edges, and a ruler of depths down the left one.
func (c cuboid) drawFrame(p graph.Pen) {
	top, bottom := c.view.corners(c.view.low, c.view.high, 0), c.view.corners(c.view.low, c.view.high, c.floor)
	c.view.drawPlane(p, c.floor, ui.Background.Alpha(0.55), ui.Rule)
	c.view.drawPlane(p, 0, graph.Colour{}, ui.Rule)
	for i := range top {
		p.Line(top[i], bottom[i], 1.4, ui.Rule)
	}
	tick := func(depth float64, style graph.Style) {
		at := top[3].Plus(0, depth*c.view.km)
		p.Line(at.Plus(-4, 0), at, 1.4, style.Colour)
		p.Text(fmt.Sprintf("%.0f km", depth), at.Plus(-8, 0), style.Sized(12).Right())
	}
	spacing := 1.0
	for _, wider := range []float64{2, 5, 10, 25, 50} {
		if spacing*c.view.km < 28 {
			spacing = wider
		}
	}
	for depth := 0.0; depth <= c.floor; depth += spacing {
		if math.Abs(depth-c.depth())*c.view.km > 14 {
			tick(depth, ui.Note)
		}
	}
	tick(c.depth(), ui.Caption.In(ui.Blue))
}

func (c cuboid) drawCompass(p graph.Pen) {
	middle := c.view.low.Lerp(c.view.high, 0.5)
	edge := c.view.at(graph.P(graph.Lerp(middle.X, c.view.high.X, 0.5), c.view.low.Y), 0)
	north := c.view.at(middle.Plus(0, -1), 0).Sub(c.view.at(middle, 0)).Unit()
	p.Arrowhead(edge.Add(north.Mul(22)), north, 10, ui.Muted)
	p.Text("N", edge.Add(north.Mul(33)), ui.Caption.Centred())
}

func (c cuboid) minesInView() []mines.Mine {
	var seen []mines.Mine
	low, high := cellAt(c.view.low.Plus(0.5, 0.5)), cellAt(c.view.high.Plus(-0.5, -0.5))
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			if depth := c.mineAt(mines.Point{X: x, Y: y}); depth > 0 {
				seen = append(seen, mines.Mine{At: mines.Point{X: x, Y: y}, Depth: depth})
			}
		}
	}
	return seen
}

// spot is where a mine lies on the screen.
func (c cuboid) spot(mine mines.Mine) graph.Pt { return c.view.at(place(mine.At), float64(mine.Depth)) }

// drawMines draws the deepest first. In a crowd only the shallowest are lettered, and the rest are dots.
func (c cuboid) drawMines(p graph.Pen) {
	span := c.view.high.Sub(c.view.low)
	crowd := graph.Clamp(int(c.view.cell*(span.X+span.Y)/16), 8, 40)
	lettered := crowd / 4
	seen := c.minesInView()
	slices.SortStableFunc(seen, func(a, b mines.Mine) int { return cmp.Compare(b.Depth, a.Depth) })
	if len(seen) > crowd {
		for _, mine := range seen[:len(seen)-lettered] {
			colour := ui.Ink.Mix(ui.Rule, 0.2+0.7*float64(mine.Depth)/c.floor)
			if c.distance(mine.Depth) <= warningDistance {
				colour = ui.Danger
			}
			p.Disc(c.spot(mine), graph.Clamp(c.view.cell*0.18, 2, 5), colour)
		}
		seen = seen[len(seen)-lettered:]
	}
	for _, mine := range seen {
		above := c.view.at(place(mine.At), c.depth())
		p.Dashes(above, c.spot(mine), 1, 9, ui.Muted.Alpha(0.55))
		p.Disc(above, 2.5, ui.Ink)
	}
	for i, mine := range seen {
		at, distance, colour := c.spot(mine), c.distance(mine.Depth), ui.Ink
		letter := string(mines.Letter(distance))
		// One that lies behind another fades, so that the front one reads clearly.
		if slices.ContainsFunc(seen[i+1:], func(front mines.Mine) bool { return c.spot(front).Dist(at) < 1.7*c.radius }) {
			letter, colour = "", ui.Rule.Mix(ui.Muted, 0.5)
		}
		if distance <= warningDistance {
			colour = ui.Danger
			p.Glow(at, 3*c.radius, ui.Danger.Alpha(0.4))
			p.Ring(at, c.radius*(1.8+0.5*graph.Pulse(c.drop)), 2, ui.Danger)
		}
		drawMine(p, at, c.radius, letter, colour)
	}
}

func (c cuboid) drawVolley(p graph.Pen) {
	const fanOut = 0.25 // the share of the flight in which torpedoes spread to their cells
	for _, target := range c.targets {
		end := c.floor
		if depth := c.DepthAfter(c.done, target); depth > 0 {
			end = float64(depth)
		}
		start := float64(c.done)
		cell := c.origin.Lerp(place(target), graph.EaseOut(graph.Span(c.flight, 0, fanOut)))
		if c.flight > 0 && c.flight < 1 {
			head := c.view.at(cell, graph.Lerp(start, end, math.Pow(graph.Span(c.flight, fanOut/2, 1), 1.5)))
			drawTorpedo(p, c.view.at(cell, start), head, c.radius/12)
		}
	}
	for _, mine := range c.hit {
		drawExplosion(p, c.spot(mine), 2.8*c.radius, c.blast)
	}
}
