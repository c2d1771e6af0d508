package board

import (
	"cmp"
	"slices"
	"strconv"

	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Count is a count of turns as it is drawn: along a Strip, and on the board under the same letters.
type Count struct {
	Turns review.Count
	// Later are the turns that follow. Their chains are drawn faintly, on the board alone.
	Later review.Count
	// Lit is the turn that is pointed at, counting from 1, or 0 for none.
	Lit int
}

// letter ties a turn on the strip to its place on the board. Triangles that are left are part of the
// chain before them, and so have none.
func (c Count) letter(index int) string {
	lettered := func(i int) bool { return i == 0 || c.Turns[i].Ending != review.Leaving }
	if !lettered(index) {
		return ""
	}
	earlier := 0
	for i := range index {
		if lettered(i) {
			earlier++
		}
	}
	const alphabet = 26
	return string(rune('A' + earlier%alphabet))
}

func tonesOfTurn(turn review.Turn) art.Tones {
	switch {
	case turn.OpensLong():
		return art.Danger
	case turn.Ending == review.Giving:
		return art.Good
	}
	return art.Steel
}

// drawToken shows how many triangles a turn gives.
func drawToken(p graph.Pen, at graph.Pt, radius float64, turn review.Turn) {
	tones := tonesOfTurn(turn)
	if turn.Chain.Loop {
		p.Ring(at, 1.3*radius, 0.14*radius, tones.Light)
	}
	p.Disc(at, radius, tones.Body)
	p.Text(strconv.Itoa(turn.Size()), at, ui.Strong.Sized(max(11, 1.2*radius)).In(ui.Background).Centred())
}

// drawCount marks each turn that is still to come: its safe line, or the triangles that it gives.
// It returns their badges, which go over everything else.
func (v View) drawCount(p graph.Pen, g grid, closed map[triangles.Triangle]bool) (badges []turnBadge) {
	untaken := func(turn review.Turn) []triangles.Triangle {
		return slices.DeleteFunc(slices.Clone(turn.Chain.Triangles), func(t triangles.Triangle) bool { return closed[t] })
	}
	for _, turn := range v.Count.Later {
		if left := untaken(turn); turn.Ending == review.Giving && len(left) > 0 {
			g.drawLater(p.Faded(0.6), turn, left)
		}
	}
	for i, turn := range v.Count.Turns {
		lit, letter := v.Count.Lit == i+1, v.Count.letter(i)
		if letter == "" && !lit {
			continue
		}
		colour := ui.SideColour(v.Side(turn.Player))
		at, showing := g.spotOn(turn.Line), turn.Ending == review.Safely
		if !v.Game.Board().Has(turn.Line) && (showing || lit) {
			g.drawDashed(p, turn.Line, colour)
		}
		if showing {
			at = g.at(turn.Line.From).Lerp(g.at(turn.Line.To), 0.76) // clear of a cross or a tick
		}
		left := untaken(turn)
		for _, t := range left {
			g.drawLink(p, turn.Before, t, tonesOfTurn(turn).Body)
			if lit {
				p.Triangle(g.at(t[0]), g.at(t[1]), g.at(t[2]), tonesOfTurn(turn).Light.Alpha(0.25))
			}
		}
		if len(left) > 0 {
			at, showing = g.centreOf(left[(len(left)-1)/3]), true
		}
		if showing && letter != "" {
			badges = append(badges, turnBadge{turn, at, letter, colour, lit})
		}
	}
	return badges
}

func (g grid) drawLater(p graph.Pen, turn review.Turn, left []triangles.Triangle) {
	for _, t := range left {
		g.drawLink(p, turn.Before, t, tonesOfTurn(turn).Body)
	}
	g.drawLength(p, g.centreOf(left[len(left)/2]), turn.Chain, tonesOfTurn(turn))
}

// clearOf returns the place along a line that is furthest from the badges.
func (g grid) clearOf(badges []turnBadge, line triangles.Line) graph.Pt {
	room := func(at graph.Pt) float64 {
		least := 0.3 * g.cell // which is enough
		for _, badge := range badges {
			least = min(least, at.Dist(badge.at))
		}
		return least
	}
	from, to := g.at(line.From), g.at(line.To)
	places := []graph.Pt{g.spotOn(line), from.Lerp(to, 0.72), from.Lerp(to, 0.28)}
	return slices.MaxFunc(places, func(a, b graph.Pt) int { return cmp.Compare(room(a), room(b)) })
}

// turnBadge is a turn's token on the board, with its letter in the colour of whoever gives it.
type turnBadge struct {
	turn   review.Turn
	at     graph.Pt
	letter string
	colour graph.Colour
	lit    bool
}

func (g grid) drawTurn(p graph.Pen, badge turnBadge) {
	at, radius := badge.at, graph.Clamp(0.12*g.cell, 9, 19)
	tag := max(7, 0.6*radius)
	if badge.lit {
		p.Outline(graph.Around(at, 3.4*radius, 3.4*radius), 5, 2.5, ui.Ink) // a ring would mean a loop
	}
	if badge.turn.Ending != review.Safely {
		drawToken(p, at, radius, badge.turn)
		at = at.Plus(0.62*radius+tag, -0.62*radius-tag)
	}
	drawLetter(p, at, tag, badge.letter, badge.colour)
}

func drawLetter(p graph.Pen, at graph.Pt, radius float64, letter string, colour graph.Colour) {
	square := graph.Around(at, 2*radius, 2*radius)
	p.Fill(square.Inset(-1.5, -1.5), 5.5, ui.Background)
	p.Fill(square, 4, colour)
	p.Text(letter, at, ui.Strong.Sized(max(11, 1.35*radius)).In(ui.Background).Centred())
}
