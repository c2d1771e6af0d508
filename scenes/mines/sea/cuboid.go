package sea

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// widestView is the most cells shown along a side. A larger field slides past the vessel.
const widestView = 41

// cuboid draws a moment in depth.
type cuboid struct {
	Moment
	view projection
	// radius is that of a mine at its middle, on the screen.
	radius float64
	// seen holds the mines in view, the furthest first.
	seen []seenMine
}

type seenMine struct {
	mines.Mine
	spot   graph.Pt
	radius float64
	// plain mines are in a crowd, and go without a letter or a line.
	plain bool
}

// lookout is what the user has chosen to see of a cuboid.
type lookout struct {
	camera
	// chosen is the mine that was last tapped or stepped to, which keeps its label.
	chosen *mines.Point
}

// BuildCuboid shows a moment in depth, and lets the user look around it.
func (l *lookout) BuildCuboid(parent *graph.Node, r graph.Rect, m Moment) *graph.Node {
	n := parent.Child("cuboid", r)
	c := &cuboid{Moment: m}
	n.Name, n.News = "Cuboid", m.news()
	n.Pen = n.Muted()
	eye := l.steer(n, func(at graph.Pt) { l.chosen = c.mineNear(at) })
	n.Focusable = true
	n.OnKey = func(key graph.Key) bool { return l.pressArrow(key, c.seen) }
	ui.FocusRing(n, ui.Corner)
	reach := r.Inset(-ui.Gap, -2*ui.Gap)
	if eye.zoom > 1.05 { // a frame explains why the view is cut
		reach = r.Inset(2, 2)
		n.Outline(r, 4, 2, beam.Alpha(0.5))
	}
	p := n.Clipped(reach)
	low, high, cropped := m.extent()
	if cropped {
		p.Label(fmt.Sprintf("The part near the vessel, of %d×%d", m.Field.Width(), m.Field.Height()), r.CutBottom(16, 0), ui.Note.Right())
	}

	ruled := r.W > 200
	length := graph.Clamp(min(r.W, r.H)/5, 40, 128) // the vessel's
	r.CutLeft(ui.Either(ruled, 46.0, 0), 0)
	r.CutTop(0.4*length, 0)
	c.view = eye.fit(r.Inset(ui.Gap, 4), low, high, float64(max(m.Field.Deepest()+1, 4)), m.vessel, m.depth())
	c.radius = graph.Clamp(c.view.cell()*0.27, graph.Clamp(r.W/34, 8, 12), graph.Clamp(r.W/22, 11, 26))
	c.findMines()
	if len(m.hit) > 0 {
		p = p.Shaken(4, m.blast)
	}

	c.drawWalls(p)
	c.drawMines(p)
	c.drawVolley(p)
	c.drawVesselPlane(p)
	if ruled {
		c.drawRuler(p, reach)
	}
	c.buildVessel(n, p, min(length*min(eye.zoom, 1.5), max(0.55*length, 1.7*c.view.cell())))
	pointed := l.chosen
	if at, pointing := n.Pointer(); pointing && !n.Pressed() {
		pointed = cmp.Or(c.mineNear(at), pointed)
	}
	c.drawLabels(n.Pen, n.Bounds, pointed)
	return n
}

// pressArrow turns the view with the arrows, and steps through the mines with Enter.
func (l *lookout) pressArrow(key graph.Key, seen []seenMine) bool {
	if _, _, isArrow := key.Arrow(); isArrow {
		return l.press("Shift+" + key)
	}
	if key != "Enter" || len(seen) == 0 {
		return false
	}
	at := slices.IndexFunc(seen, func(mine seenMine) bool { return l.chosen != nil && mine.At == *l.chosen })
	l.chosen = &seen[(at+1)%len(seen)].At
	return true
}

// extent returns the corners of the cells to show: the field and all of the vessel's path.
func (m Moment) extent() (low, high graph.Pt, cropped bool) {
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

// findMines sorts the mines by their distance from the eye. In a crowd, only the shallowest are drawn in full.
func (c *cuboid) findMines() {
	for mine := range c.minesWithin(cellAt(c.view.low.Plus(0.5, 0.5)), cellAt(c.view.high.Plus(-0.5, -0.5))) {
		spot, size := c.view.project(place(mine.At), float64(mine.Depth))
		c.seen = append(c.seen, seenMine{Mine: mine, spot: spot, radius: c.radius * size})
	}
	slices.SortStableFunc(c.seen, func(a, b seenMine) int { return cmp.Compare(a.Depth, b.Depth) })
	if crowd := graph.Clamp(int(c.view.scale/14), 12, 40); len(c.seen) > crowd {
		for i := crowd / 3; i < len(c.seen); i++ {
			c.seen[i].plain = true
		}
	}
	slices.SortStableFunc(c.seen, func(a, b seenMine) int { return cmp.Compare(a.radius, b.radius) })
}

// mineNear returns the cell of the mine nearest to a place on the screen, if one is within a finger's reach.
func (c *cuboid) mineNear(at graph.Pt) (cell *mines.Point) {
	least := max(ui.Target/2, 1.4*c.radius)
	for i, mine := range c.seen {
		if distance := mine.spot.Dist(at); distance <= least {
			cell, least = &c.seen[i].At, distance
		}
	}
	return cell
}

func (c *cuboid) urgentMine(mine mines.Mine) bool { return c.distance(mine.Depth) <= warningDistance }

func (c *cuboid) drawMines(p graph.Pen) {
	for _, mine := range c.seen {
		if mine.plain {
			continue
		}
		above := c.view.at(place(mine.At), c.depth())
		p.Line(above, mine.spot, 1.2, foam.Alpha(0.4))
		art.Flattened(p, art.Spot, c.view.at(place(mine.At), c.view.floor), 1.1*mine.radius, 0.8*c.view.squash(), art.Night.Alpha(0.5))
		glow := beam.Alpha(0.16)
		if c.urgentMine(mine.Mine) {
			glow = art.Danger.Body.Alpha(0.6)
		}
		p.Additive().Glow(mine.spot, 2.5*mine.radius, glow)
	}
	for i, mine := range c.seen {
		urgent, letter := c.urgentMine(mine.Mine), string(mines.Letter(c.distance(mine.Depth)))
		hides := func(front seenMine) bool {
			return front.spot.Dist(mine.spot) < ui.Either(front.plain, 1.0, 1.7)*c.radius
		}
		switch {
		case mine.plain:
			drawMine(p, mine.spot, graph.Clamp(c.view.cell()*0.36, 3, 0.62*c.radius)*mine.radius/c.radius, "", urgent)
		case slices.ContainsFunc(c.seen[i+1:], hides):
			drawMine(p, mine.spot, mine.radius, "", urgent)
		default:
			drawMine(p, mine.spot, mine.radius, letter, urgent)
		}
	}
}

func (c *cuboid) drawVolley(p graph.Pen) {
	const fanOut = 0.25 // the share of the flight in which torpedoes spread to their cells
	for _, target := range c.Targets {
		end := c.view.floor
		if depth := c.DepthAfter(c.done, target); depth > 0 {
			end = float64(depth)
		}
		start := float64(c.done)
		cell := c.origin.Lerp(place(target), graph.EaseOut(graph.Span(c.flight, 0, fanOut)))
		if c.flight > 0 && c.flight < 1 {
			head := c.view.at(cell, graph.Lerp(start, end, math.Pow(graph.Span(c.flight, fanOut/2, 1), 1.5)))
			drawTorpedo(p, c.view.at(cell, start), head, c.radius/18)
		}
	}
	for _, mine := range c.hit {
		blast{c.view.at(place(mine.At), float64(mine.Depth)), 2.3 * c.radius, c.view.squash(), !c.hurried, mine.Depth + mine.At.X}.draw(p, c.blast)
	}
}

// buildVessel turns the vessel to face its last move, leans it into the present one, and trails bubbles while time passes.
func (c *cuboid) buildVessel(n *graph.Node, p graph.Pen, length float64) {
	hover := graph.P(0, -0.3*length*math.Cos(c.view.pitch))
	at := c.view.at(c.vessel, c.depth())
	way := c.view.at(c.vessel.Add(c.course), c.depth()).Sub(at).Unit()
	facing := n.Tween("facing", ui.Either(way.X < 0, -1.0, 1), ui.Smooth)
	lean := facing * (c.thrust*(0.14+0.4*way.Y) + 0.16*graph.Pulse(c.drop))

	const bubblesAStep, trail = 10, 14
	wake := p.Faded(n.Switch("wake", c.time != math.Floor(c.time), ui.Slow))
	for i := range trail {
		number := int(c.time*bubblesAStep) - i
		born := float64(number) / bubblesAStep
		if age := (c.time - born) * bubblesAStep / trail; number > 0 {
			then := c.At(born)
			drift := graph.P(-facing*0.5+0.4*(graph.Chance(1, number)-0.5)*(0.3+age), -0.9*age).Mul(length)
			drawBubble(wake.Faded(2*(1-age)), c.view.at(then.vessel, then.depth()).Add(hover).Add(drift), length*(0.02+0.035*graph.Chance(2, number)))
		}
	}
	art.Flattened(p, art.Spot, at, 0.3*length, 0.6*c.view.squash(), art.Night.Alpha(0.3))
	seenThrough := graph.Span(c.view.pitch, 1.1, math.Pi/2) // from above it would hide the mine under it
	drawVessel(p.Faded(1-0.5*seenThrough), at.Add(hover), length, facing, lean)
}

// drawLabels says which mine was passed and why, or else where a mine is that is pointed at.
func (c *cuboid) drawLabels(p graph.Pen, view graph.Rect, pointed *mines.Point) {
	text, tones := "", art.Blue
	if passed, is := c.Passed(); is && c.Ended() && (pointed == nil || *pointed == passed.At) {
		pointed, tones = &passed.At, art.Danger
		text = fmt.Sprintf("Too late! It lies %d km down,\nand step %[1]d sank to it.", passed.Depth)
	}
	i := slices.IndexFunc(c.seen, func(mine seenMine) bool { return pointed != nil && mine.At == *pointed })
	if i < 0 {
		return
	}
	mine := c.seen[i]
	if text == "" {
		text = fmt.Sprintf("%s\n%d km down, %d to go", wording.Capital(c.bearing(mine.Mine)), mine.Depth, c.distance(mine.Depth))
	}
	p.Ring(mine.spot, 1.9*mine.radius, 2.5, tones.Body)
	room := view.Union(graph.R(view.X, view.Y, 260, 1))
	if hidesAll := tones == art.Danger && min(view.W, view.H) < 240; !hidesAll { // the card or the headline says as much
		ui.Callout(p, text, mine.spot, 2*mine.radius, room, tones.Light)
	}
}
