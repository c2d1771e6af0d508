package classtable

import (
	"math"
	"strings"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// latest writes each move's share of the last round, or a dash if nobody of the role chose in it.
func (c chart) latest(move int) string {
	mix := nash.MixOf(c.census.Rounds[len(c.census.Rounds)-1].Chosen[c.role])
	if mix == nil {
		return "–"
	}
	return arena.Percent(mix.Floats()[move])
}

// drawShares takes the right of a row for a move's share of the last round, and in room at most, its share at the equilibrium.
func (c chart) drawShares(p graph.Pen, r *graph.Rect, move int, style graph.Style, room float64) {
	shares := c.sharesFor(room)
	p.Label(shares[move], r.CutRight(min(widest(style, shares)+1, room), 2), style)
	drawStar(p, r.CutRight(style.Size, 0.4*style.Size).Centre(), 0.45*style.Size)
	p.Label(c.latest(move), r.CutRight(style.Width("100%")+1, 4), style.In(art.Blue.Light).Right())
}

// sharesWidth is what drawShares needs for any move.
func (c chart) sharesWidth() float64 {
	return c.style().Width("100%") + 1.4*c.size + widest(c.style(), c.sharesFor(math.Inf(1))) + 8
}

// drawFigures writes a move's name and its shares.
func (c chart) drawFigures(p graph.Pen, r graph.Rect, move int) {
	const leastForName = 64
	style := c.style().Sized(math.Floor(min(c.size, 0.8*r.H)))
	c.drawShares(p, &r, move, style, max(0.25*r.W, r.W-leastForName-style.Width("100%")-2*style.Size))
	name := c.names()[move]
	if initial := arena.Initials(c.names())[move]; len(c.names()) == 3 && !strings.HasPrefix(strings.ToUpper(name), initial) {
		name = initial + ": " + name // as the triangle's corner may have it
	}
	arena.DrawName(p, name, r, style)
}

// sharesFor writes the equilibrium in percent, as the class's mix is, with the exact fractions if those fit in a width.
func (c chart) sharesFor(width float64) []string {
	var exact, rough []string
	for move, share := range c.equilibrium() {
		percent := arena.Percent(c.equilibrium().Floats()[move])
		rough = append(rough, percent)
		if !share.IsInt() {
			percent += " (" + share.RatString() + ")"
		}
		exact = append(exact, percent)
	}
	return ui.Either(widest(c.style().Sized(11), exact) <= width, exact, rough)
}

// figuresWidth is what drawFigures needs for any move.
func (c chart) figuresWidth() float64 { return widest(c.style(), c.names()) + c.size + c.sharesWidth() }

func widest(style graph.Style, texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, style.Width(text))
	}
	return width
}
