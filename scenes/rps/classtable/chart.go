package classtable

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"quartet/engine/rps/census"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// chart sets one role's mix, round by round, beside the equilibrium.
type chart struct {
	census  census.Census
	role    int
	targets []nash.Equilibrium
	target  int
	// size is that of the text.
	size float64
}

// point is the mix of a round in which somebody of the role chose.
type point struct {
	round  int
	shares []float64
}

// points returns the latest, up to some number.
func (c chart) points(most int) (points []point) {
	for _, round := range c.census.Rounds {
		if mix := nash.MixOf(round.Chosen[c.role]); mix != nil {
			points = append(points, point{round.Number, mix.Floats()})
		}
	}
	return points[max(0, len(points)-most):]
}

func (c chart) names() []string       { return c.census.Moves[c.role] }
func (c chart) equilibrium() nash.Mix { return c.targets[c.target].MixOf(c.role) }
func (c chart) style() graph.Style    { return ui.Strong.Sized(c.size) }

func (c chart) inWords() string {
	words := ui.Either(c.census.Symmetric(), "The class", roles[c.role]) + "."
	for move, name := range c.names() {
		words += fmt.Sprintf(" %s: %s, and at the equilibrium %s.", name, c.latest(move), c.equilibrium()[move].RatString())
	}
	return words
}

func (c chart) build(n *graph.Node, r graph.Rect) {
	n.Pen, n.Spoken = n.Muted(), c.inWords()
	if !c.census.Symmetric() {
		n.Label(roles[c.role], r.CutTop(1.4*c.size, 0), c.style().In(ui.SideColour(c.role)).Centred())
	}
	count := len(c.names())
	if count > 3 {
		c.drawBars(n.Pen, r)
		return
	}
	if count == 3 && r.W > r.H && 2*c.sharesWidth()+widest(c.style(), c.names()) < r.W {
		c.drawWithSharesAtCorners(n.Pen, r)
		return
	}
	height := 1.35 * c.size * float64(count)
	var list graph.Rect
	if r.W > 1.6*r.H {
		list = r.CutRight(0.48*r.W, ui.Gap)
	} else {
		list = r.CutBottom(height, 6)
	}
	for move, row := range graph.Around(list.Centre(), min(list.W, 22*c.size), height).Grid(1, count, 0) {
		c.drawFigures(n.Pen, row, move)
	}
	if count == 2 {
		c.drawLine(n.Pen, r)
	} else {
		c.drawTriangle(n.Pen, r)
	}
}

func drawStar(p graph.Pen, at graph.Pt, radius float64) {
	p.Glow(at, 1.3*radius, graph.White.Alpha(0.35))
	p.Figure(art.Sparkle, at, radius/10, 0, graph.White)
}

// drawPath joins the rounds, and numbers those that no later one covers.
func (c chart) drawPath(p graph.Pen, points []point, places []graph.Pt) {
	if len(places) > 1 {
		p.Path(c.size/6, art.Blue.Shade.Mix(art.Blue.Body, 0.6), places...)
	}
	for i, at := range places {
		radius := c.size * ui.Either(i == len(places)-1, 0.85, 0.62)
		if slices.ContainsFunc(places[i+1:], func(later graph.Pt) bool { return later.Dist(at) < 1.5*c.size }) {
			art.Ball(p, at, 0.3*c.size, art.Blue)
			continue
		}
		p.Disc(at, radius+1.5, art.Ink)
		art.Ball(p, at, radius, art.Blue)
		p.Text(strconv.Itoa(points[i].round), at, ui.Strong.Sized(math.Floor(max(11, 1.25*radius))).In(art.Ink).Centred())
	}
}

// drawLine is for two moves. Rounds go across, and the higher one lies, the more chose the first move.
func (c chart) drawLine(p graph.Pen, r graph.Rect) {
	small := c.style().Sized(0.85 * c.size).In(art.Amber.Light).Centred()
	p.Label("All "+c.names()[0], r.CutTop(1.3*c.size, 0), small)
	p.Label("All "+c.names()[1], r.CutBottom(1.3*c.size, 0), small)
	r = r.Inset(0, 0.85*c.size)
	p.Blend(r, 0, ui.Amber.Alpha(0.22), ui.Amber.Alpha(0.04))
	p.Line(r.At(0, 0), r.At(1, 0), 2, ui.Amber)
	p.Line(r.At(0, 1), r.At(1, 1), 2, ui.Amber)
	p.Line(r.At(0, 0.5), r.At(1, 0.5), 1, ui.Rule)
	for i, target := range c.targets {
		down := target.MixOf(c.role).Floats()[1]
		pen := p.Faded(ui.Either(i == c.target, 1, 0.35))
		pen.Dashes(r.At(0, down), r.At(1, down).Plus(-1.6*c.size, 0), 3, 14, graph.White)
		drawStar(pen, r.At(1, down).Plus(-0.8*c.size, 0), 0.8*c.size)
	}
	r.CutRight(1.6*c.size, 0)
	points := c.points(max(2, int(r.W/(0.8*c.size))))
	var places []graph.Pt
	for i, one := range points {
		places = append(places, r.At((float64(i)+0.5)/float64(max(4, len(points))), one.shares[1]))
	}
	c.drawPath(p, points, places)
}

// drawWithSharesAtCorners leaves more of a wide area to the triangle than a list would.
func (c chart) drawWithSharesAtCorners(p graph.Pen, r graph.Rect) {
	width, height := c.sharesWidth(), 1.35*c.size
	below := r.CutBottom(height, 2).Columns(2, 0)
	triangle := c.drawTriangle(p, r)
	topName := triangle[0].Plus(c.style().Width(c.names()[0])/2, -1.2*c.size) // where it ends
	places := [3]graph.Rect{graph.R(topName.X, topName.Y-height/2, width, height)}
	for i, half := range below {
		places[i+1] = graph.Around(graph.P(graph.Clamp(triangle[i+1].X, half.X+width/2, half.Right()-width/2), half.Centre().Y), width, height)
	}
	for move, place := range places {
		c.drawShares(p, &place, move, c.style(), width)
	}
}

// drawTriangle is for three moves. The nearer a round lies to a corner, the more chose that move.
func (c chart) drawTriangle(p graph.Pen, r graph.Rect) arena.MixTriangle {
	style, labels := c.style().In(art.Amber.Light).Centred(), c.names()
	if slices.ContainsFunc(labels, func(name string) bool { return style.Width(name) > 0.45*r.W }) {
		labels = arena.Initials(labels)
	}
	triangle := arena.FitMixTriangle(r.Inset(c.size, 1.6*c.size))
	p.Graded(triangle[0], triangle[1].Lerp(triangle[2], 0.5), ui.Amber.Alpha(0.05)).Triangle(triangle[0], triangle[1], triangle[2], ui.Amber.Alpha(0.3))
	p.Path(2.5, ui.Amber, triangle[0], triangle[1], triangle[2], triangle[0])
	for move, corner := range triangle {
		half := style.Width(labels[move]) / 2
		x := corner.X
		if move > 0 { // the lower two keep to their own halves
			own := r.Columns(2, ui.Gap)[move-1]
			x = graph.Clamp(x, own.X+half, own.Right()-half)
		}
		p.Text(labels[move], graph.P(x, corner.Y+ui.Either(move == 0, -1.2, 1.2)*c.size), style)
	}
	for i, target := range c.targets {
		drawStar(p.Faded(ui.Either(i == c.target, 1, 0.35)), triangle.At(target.MixOf(c.role).Floats()), 1.3*c.size)
	}
	const longestPath = 12
	points := c.points(longestPath)
	var places []graph.Pt
	for _, one := range points {
		places = append(places, triangle.At(one.shares))
	}
	c.drawPath(p, points, places)
	return triangle
}

// drawBars is for four moves or more. Each has a bar for each round, and a line at its share of the equilibrium.
func (c chart) drawBars(p graph.Pen, r graph.Rect) {
	beside := r.W > 20*c.size
	width := ui.Either(beside, max(0.36*r.W, r.W-c.figuresWidth()), r.W)
	points, shares := c.points(max(1, int(width/(1.3*c.size)))), c.equilibrium().Floats()
	tallest := slices.Max(shares)
	for _, one := range points {
		tallest = max(tallest, slices.Max(one.shares))
	}
	slots := max(4, len(points))
	numbers := r.CutBottom(c.size, 2)
	for i, slot := range numbers.CutLeft(width, 0).Columns(slots, 0)[:len(points)] {
		p.Label(strconv.Itoa(points[i].round), slot, ui.Caption.Sized(max(11, 0.7*c.size)).Centred())
	}
	for move, row := range r.Grid(1, len(shares), 0.25*c.size) {
		figures := row
		if beside {
			row = figures.CutLeft(width, ui.Gap)
		} else {
			figures = row.CutTop(max(14, min(1.2*c.size, 0.6*row.H)), 0)
		}
		c.drawFigures(p, figures, move)
		p.Fill(row, 4, ui.Amber.Alpha(0.1))
		for i, slot := range row.Columns(slots, 0)[:len(points)] {
			bar := slot.CutBottom(max(1, slot.H*points[i].shares[move]/tallest), 0)
			p.Fill(bar.Inset(0.12*bar.W, 0), 2, ui.Either(i == len(points)-1, art.Blue.Body, art.Blue.Shade))
		}
		level := 1 - shares[move]/tallest
		p.Dashes(row.At(0, level), row.At(1, level), 2, 10, graph.White)
	}
}
