package board

import (
	"slices"
	"strconv"

	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

func (g grid) middleOf(line triangles.Line) graph.Pt { return g.at(line.From).Lerp(g.at(line.To), 0.5) }

// spotOn returns a place that belongs to one line alone. A cell's two diagonals meet in the middle, so theirs is off it.
func (g grid) spotOn(line triangles.Line) graph.Pt {
	return g.at(line.From).Lerp(g.at(line.To), ui.Either(line.Diagonal(), 0.3, 0.5))
}

// drawBetter points at a line that is not drawn, with a tick.
func (g grid) drawBetter(p graph.Pen, line triangles.Line, at graph.Pt) {
	p.Additive().SoftLine(g.at(line.From), g.at(line.To), 2.4*g.stroke(), g.stroke(), ui.Good.Alpha(0.35))
	p.Dashes(g.at(line.From), g.at(line.To), 0.7*g.stroke(), g.cell/5, art.Good.Light)
	g.drawBadge(p, at, ui.Good, ui.TickIcon)
	p.Announce("The ticked line is "+spell(line)+".", g.bounds())
}

// drawBlunder points at a line that is drawn, with a cross.
func (g grid) drawBlunder(p graph.Pen, line triangles.Line, at graph.Pt) {
	g.drawRod(p, line, art.Danger, 1)
	g.drawBadge(p, at, art.Danger.Body, ui.CloseIcon)
}

func (g grid) drawBadge(p graph.Pen, at graph.Pt, colour graph.Colour, icon ui.Icon) {
	radius := graph.Clamp(0.1*g.cell, 9, 16)
	p.Disc(at, radius+2, ui.Background)
	p.Disc(at, radius, colour)
	icon(p.At(at, radius/11), ui.Background)
}

// buildChains draws each chain as a dotted path with its length: red if it is long, and white if it can be taken now.
func (g grid) buildChains(parent *graph.Node, board triangles.Board) {
	type found struct {
		board  triangles.Board
		chains []chains.Chain
	}
	n := parent.Child("chains", g.bounds())
	known := graph.State[found](n)
	if known.board != board {
		*known = found{board, chains.Of(board)}
		// A chain that another runs into is drawn after that one, and keeps its own colour.
		slices.SortStableFunc(known.chains, func(a, b chains.Chain) int { return len(b.Triangles) - len(a.Triangles) })
	}
	owner := map[triangles.Triangle]int{}
	for i, chain := range known.chains {
		for _, t := range chain.Triangles {
			owner[t] = i
		}
	}
	p := n.Faded(n.Entering(ui.Smooth))
	for i, chain := range known.chains {
		tones := tonesOf(chain)
		own := slices.DeleteFunc(slices.Clone(chain.Triangles), func(t triangles.Triangle) bool { return owner[t] != i })
		p.Say(spellChain(chain), g.bounds())
		for _, t := range own {
			g.drawLink(p, board, t, tones.Body)
		}
		if len(own) > 0 {
			g.drawLength(p, g.centreOf(own[len(own)/2]), chain, tones)
		}
	}
}

func tonesOf(chain chains.Chain) art.Tones {
	switch {
	case chain.Open:
		return art.Steel
	case chain.Long():
		return art.Danger
	}
	return art.Good
}

// drawLink dots the way through a triangle, between the sides that it lacks.
func (g grid) drawLink(p graph.Pen, board triangles.Board, t triangles.Triangle, colour graph.Colour) {
	p.Triangle(g.at(t[0]), g.at(t[1]), g.at(t[2]), colour.Alpha(0.14))
	var ends []graph.Pt
	for _, side := range t.Sides() {
		if !board.Has(side) {
			ends = append(ends, g.middleOf(side))
		}
	}
	centre := g.centreOf(t)
	from, bend, to := ends[0], centre, centre
	if len(ends) > 1 {
		to = ends[len(ends)-1]
		bend = centre.Lerp(from.Lerp(to, 0.5), -0.8)
	}
	dots := max(2, int(from.Dist(to)/g.cell*10))
	for i := range dots {
		along := (float64(i) + 0.5) / float64(dots)
		p.Disc(from.Lerp(bend, along).Lerp(bend.Lerp(to, along), along), max(1.5, 0.022*g.cell), colour)
	}
}

// drawLength rings the number of a loop.
func (g grid) drawLength(p graph.Pen, at graph.Pt, chain chains.Chain, tones art.Tones) {
	radius := graph.Clamp(0.11*g.cell, 8, 19)
	if chain.Loop {
		p.Ring(at, 1.35*radius, 0.16*radius, tones.Light)
	}
	p.Disc(at, radius, tones.Body)
	p.Text(strconv.Itoa(len(chain.Triangles)), at, ui.Strong.Sized(max(11, 1.2*radius)).In(ui.Background).Centred())
}
