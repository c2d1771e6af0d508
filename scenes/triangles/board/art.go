package board

import (
	"math"
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// drawFrame draws the empty window. Its rim takes some of a colour, such as that of the player to move.
func (g grid) drawFrame(p graph.Pen, rim graph.Colour) {
	frame := g.bounds().Inset(-g.margin(), -g.margin())
	corner, edge := 0.9*g.margin(), max(3, g.margin()/6)
	p.Outline(frame.Moved(graph.P(0, edge)), corner, 2*edge, art.Night.Alpha(0.5))
	p.Blend(frame.Inset(1, 1), corner, graph.Hex(0x17123A), graph.Hex(0x221A4E))
	light, shade := graph.Hex(0x6C5FB0).Mix(rim.Alpha(1), float64(rim.A)), graph.Hex(0x2B2360).Mix(rim, 0.7*float64(rim.A))
	light.A, shade.A = 1, 1
	p.Graded(frame.At(0, 0), frame.At(0.5, 1), shade).Outline(frame, corner, edge, light)
	tint := graph.Hex(0xB9A8FF)
	for _, cell := range g.bounds().Grid(g.size.Cols-1, g.size.Rows-1, 0) {
		p.Graded(cell.At(0, 0), cell.At(1, 1), tint.Alpha(0.04)).Fill(cell.Inset(0.035*g.cell, 0.035*g.cell), 0.06*g.cell, tint.Alpha(0.15))
	}
}

func (g grid) drawNumbers(p graph.Pen) {
	style, away := ui.Note.Sized(graph.Clamp(g.margin()*0.4, 11, 14)).Centred(), 0.58*g.margin()
	for row := range g.size.Rows {
		p.Text(strconv.Itoa(row), g.at(triangles.Point{Row: row}).Plus(-away, 0), style)
	}
	for col := range g.size.Cols {
		p.Text(strconv.Itoa(col), g.at(triangles.Point{Col: col}).Plus(0, -away), style)
	}
}

func (g grid) drawPoints(p graph.Pen) {
	radius := 1.1 * g.stroke()
	for _, draw := range []func(graph.Pt){ // all the shadows and then all the studs, which makes two batches
		func(at graph.Pt) { p.Disc(at.Plus(0, 0.18*radius), 1.2*radius, art.Night.Alpha(0.8)) },
		func(at graph.Pt) { art.Ball(p, at, radius, art.Steel) },
	} {
		for i := range g.size.Rows * g.size.Cols {
			draw(g.at(triangles.Point{Row: i / g.size.Cols, Col: i % g.size.Cols}))
		}
	}
}

// drawRod draws a line's rod, which comes down from above the board as placed goes from 0 to 1.
func (g grid) drawRod(p graph.Pen, line triangles.Line, tones art.Tones, placed float64) {
	if placed <= 0 {
		return
	}
	height := 1 - graph.Overshoot(placed)
	middle, width := g.at(line.From).Lerp(g.at(line.To), 0.5), g.stroke()*(1+0.7*height)
	half := graph.Turn(0.22 * height).Apply(g.at(line.To).Sub(middle))
	stripe := func(shift graph.Pt, share float64, colour graph.Colour) {
		at := middle.Add(shift.Mul(width))
		p.Faded(3*placed).Line(at.Sub(half), at.Add(half), share*width, colour)
	}
	stripe(graph.P(0, 0.26+1.5*height), 1.3, art.Night.Alpha(0.6))
	stripe(graph.Pt{}, 1, tones.Shade)
	stripe(graph.P(-0.07, -0.09), 0.63, tones.Body)
	stripe(graph.P(-0.17, -0.2), 0.17, tones.Light)
}

func (g grid) drawDashed(p graph.Pen, line triangles.Line, colour graph.Colour) {
	const dots = 9
	for i := 1; i < dots; i++ {
		p.Disc(g.at(line.From).Lerp(g.at(line.To), float64(i)/dots), 0.4*g.stroke(), colour)
	}
}

func (g grid) centreOf(t triangles.Triangle) graph.Pt {
	return g.at(t[0]).Add(g.at(t[1])).Add(g.at(t[2])).Mul(1.0 / 3)
}

// drawPane draws a triangle's bevelled glass, which lights up as lit goes from 0 to 1.
func (g grid) drawPane(p graph.Pen, t triangles.Triangle, side int, lit float64) {
	if lit <= 0 {
		return
	}
	tones, centre := art.Side(side), g.centreOf(t)
	var outer, inner [3]graph.Pt
	for i, corner := range t {
		outer[i], inner[i] = g.at(corner), centre.Lerp(g.at(corner), 0.54*graph.Overshoot(lit))
	}
	p = p.Faded(2 * lit)
	slant := graph.P(0.3, 0.5).Mul(g.cell)
	p.Graded(centre.Sub(slant), centre.Add(slant), tones.Shade).Triangle(outer[0], outer[1], outer[2], tones.Body)
	for i := range outer {
		next := (i + 1) % 3
		facing := outer[i].Lerp(outer[next], 0.5).Sub(centre).Unit().Dot(graph.P(-0.6, -0.8))
		bevel := ui.Either(facing > 0, graph.White, graph.Hex(0x1A0A30))
		p.Quad(outer[i], outer[next], inner[next], inner[i], bevel.Alpha(0.3*math.Abs(facing)))
	}
	p.Graded(centre.Sub(slant.Mul(0.5)), centre.Add(slant.Mul(0.5)), tones.Body).Triangle(inner[0], inner[1], inner[2], tones.Light)
	radius := 0.062 * g.cell * lit
	p.Ring(centre, radius, 0.45*radius*float64(side), tones.Shade)
	if !p.Stage.ReducedMotion {
		p.Triangle(outer[0], outer[1], outer[2], graph.White.Alpha(0.9*(1-lit)))
	}
}

// drawCapture celebrates a move's triangles as t goes from 0 to 1. The longer the run of captures, the more it does.
func (g grid) drawCapture(p graph.Pen, move triangles.Move, tones art.Tones, run int, t float64) {
	if t >= 1 {
		return
	}
	for _, end := range []triangles.Point{move.Line.From, move.Line.To} {
		click := graph.Span(t, 0.12, 0.5)
		p.Ring(g.at(end), g.stroke()*(1.2+2*graph.EaseOut(click)), 2.5, tones.Light.Alpha(graph.Pulse(click)))
	}
	strength := float64(min(run, 6))
	for i, closed := range move.Closed {
		centre := g.centreOf(closed)
		p.Additive().Glow(centre, g.cell*0.6, tones.Body.Alpha((0.3+0.05*strength)*graph.Pulse(t)))
		burst := graph.Burst{Seed: run + 9*i, Count: 4 + 3*int(strength), From: centre, Reach: g.cell * (0.4 + 0.08*strength)}
		art.Sparkles(p, burst, t, max(7, g.cell*0.1), tones.Light)
	}
}

// drawGame draws a position that stands still, except for its last move.
func (g grid) drawGame(p graph.Pen, moves []triangles.Move, side func(triangles.Player) int, t float64) {
	progress := func(i int, from, to float64) float64 {
		if i < len(moves)-1 {
			return 1
		}
		return graph.Span(t, from, to)
	}
	g.drawFrame(p, graph.Colour{})
	for i, move := range moves {
		for _, triangle := range move.Closed {
			g.drawPane(p, triangle, side(move.Player), progress(i, 0.3, 0.7))
		}
	}
	for i, move := range moves {
		g.drawRod(p, move.Line, art.Side(side(move.Player)), progress(i, 0.05, 0.35))
	}
	g.drawPoints(p)
	if len(moves) > 0 {
		last := moves[len(moves)-1]
		g.drawCapture(p, last, art.Side(side(last.Player)), 2, graph.Span(t, 0.25, 1))
	}
}

// drawTally draws a small triangle for each that is needed to win, lit for those that a player has.
func drawTally(p graph.Pen, r graph.Rect, score, needed, side int) {
	const mostShown = 13
	if needed > mostShown {
		ui.Bar(p, graph.Around(r.At(0.5, 0.3), r.W-ui.Pad, 8), float64(score)/float64(needed), ui.SideColour(side))
	} else {
		pitch := min(15, r.W/float64(needed+1))
		for i := range needed {
			at, up := r.At(0.5, 0.3).Plus(pitch*(float64(i)-float64(needed-1)/2), 0), float64(1-2*(i%2))
			colour := ui.Either(i < score, ui.SideColour(side), ui.Ink.Alpha(0.16))
			p.Triangle(at.Plus(0, -7*up), at.Plus(0.85*pitch, 7*up), at.Plus(-0.85*pitch, 7*up), colour)
		}
	}
	p.Label(strconv.Itoa(needed)+" wins the game", graph.Around(r.At(0.5, 0.75), r.W, 16), ui.Note.Sized(12).Centred())
}
