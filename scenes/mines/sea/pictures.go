package sea

import (
	"math"

	"quartet/engine/mines"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// DrawWater is the backdrop: light that falls through deep water to a rocky floor.
func DrawWater(p graph.Pen, window graph.Rect) {
	below := window
	p.Blend(below.CutTop(window.H*0.35, -1), 0, graph.Hex(0x10628A), graph.Hex(0x0A416E))
	p.Blend(below, 0, graph.Hex(0x0A416E), graph.Hex(0x040F28))
	for i, left := range []float64{0.1, 0.24, 0.41, 0.58, 0.8} {
		width := 0.03 + 0.04*graph.Chance(1, i)
		p.Graded(window.At(0, 0), window.At(0, 0.85), foam.Alpha(0)).
			Quad(window.At(left, 0), window.At(left+width, 0), window.At(left+0.14+2*width, 0.85), window.At(left+0.08, 0.85), foam.Alpha(0.11))
	}
	for ridge, colour := range []graph.Colour{graph.Hex(0x071F3F), graph.Hex(0x040D22)} {
		const pitch = 80
		peak := func(x float64) graph.Pt {
			return graph.P(x, window.H*(0.77+0.11*float64(ridge))+26*math.Sin(x/170+2*float64(ridge))+30*graph.Chance(ridge, int(x)))
		}
		for x := 0.0; x < window.W; x += pitch {
			p.Quad(peak(x).Plus(-1, 0), peak(x+pitch).Plus(1, 0), graph.P(x+pitch+1, window.H+99), graph.P(x-1, window.H+99), colour)
		}
	}
	for i := range 70 {
		p.Disc(window.At(graph.Chance(3, i), graph.Chance(4, i)), 0.7+1.3*graph.Chance(5, i), foam.Alpha(0.1+0.2*graph.Chance(6, i)))
	}
}

// drawFromAbove pictures the middle of a field in r.
func drawFromAbove(p graph.Pen, r graph.Rect, field *mines.Field) {
	reach := mines.Point{X: min(field.Width()/2, 10), Y: min(field.Height()/2, 7)}
	size := place(reach).Mul(2).Plus(1, 1)
	cell := min(r.H/3, r.W/size.X, r.H/size.Y)
	p.Fill(graph.Around(r.Centre(), cell*size.X, cell*size.Y), cell/4, art.Night.Alpha(0.4))
	p.Outline(graph.Around(r.Centre(), cell, cell), cell/4, cell/10, ui.Amber)
	for y := -reach.Y; y <= reach.Y; y++ {
		for x := -reach.X; x <= reach.X; x++ {
			at := mines.Point{X: x, Y: y}
			if depth := field.Depth(at); depth > 0 {
				colour := ui.Either(depth <= warningDistance, art.Danger.Body, ui.Good)
				p.Disc(r.Centre().Add(place(at).Mul(cell)), max(2, cell*0.33), colour)
			}
		}
	}
}

// DrawSmall pictures a field in a space of art.PictureWidth by PictureHeight.
func DrawSmall(p graph.Pen, field *mines.Field) {
	drawFromAbove(p, graph.R(6, 6, art.PictureWidth-12, art.PictureHeight-12), field)
}

// Picture is the menu's: a torpedo finds its mine as t goes from 0 to 1.
func Picture(p graph.Pen, t float64) {
	const width = art.PictureWidth
	p.Graded(graph.P(0, -40), graph.P(0, 170), foam.Alpha(0)).Quad(graph.P(70, -60), graph.P(100, -60), graph.P(190, 170), graph.P(110, 170), foam.Alpha(0.2))
	drawMine(p, graph.P(36, 126), 17, "", false)
	drawMine(p, graph.P(width-34, 104), 13, "", false)
	at, target := graph.P(width/2, 40+5*math.Sin(2*math.Pi*t)), graph.P(width/2, 140)
	if flight := graph.Span(t, 0.1, 0.5); flight < 1 {
		drawMine(p, target, 15, "", true)
		drawTorpedo(p.Faded(8*flight), at, at.Lerp(target, flight*flight), 0.8)
	} else {
		blast{target, 30, 0.33, true, 3}.draw(p, 0.42*graph.Span(t, 0.5, 1))
	}
	for i := range 4 {
		drawBubble(p, at.Plus(-62-7*float64(i)+6*graph.Chance(2, i), -6-(8+3*t)*float64(i)), 2+2*graph.Chance(1, i))
	}
	drawVessel(p, at, 88, 1, 0.1*math.Sin(2*math.Pi*t))
}

// StarAt is when a star lands in a StarsEmblem, in seconds after that appears.
func StarAt(star int) float64 { return 0.35 + 0.35*float64(star) }

// StarsEmblem drops so many stars into three places, as the seconds t go by.
func StarsEmblem(stars int) func(p graph.Pen, r graph.Rect, t float64) {
	return func(p graph.Pen, r graph.Rect, t float64) {
		size := r.H / 24
		for star, slot := range graph.Around(r.Centre(), 2.6*r.H, r.H).Columns(3, 0) {
			at := slot.At(0.5, ui.Either(star == 1, 0.44, 0.58))
			p.Figure(art.EmptyStar, at, size, 0, graph.White)
			lands := StarAt(star)
			if falling := graph.Span(t, lands-0.2, lands); star < stars && falling > 0 {
				pose := graph.Scale(2 - graph.Overshoot(falling)).Then(graph.Turn(1 - falling))
				p.Faded(falling).At(at, size).Posed(art.Star, pose, graph.White)
				burst := graph.Burst{Seed: star, Count: 8, From: at, Reach: r.H * 0.8}
				art.Sparkles(p, burst, graph.Span(t, lands, lands+0.6), 9, art.Amber.Light)
			}
		}
	}
}

// VesselEmblem sails the vessel into r, in the first second of t.
func VesselEmblem(p graph.Pen, r graph.Rect, t float64) {
	drawVessel(p, r.At(0.5, 0.6).Plus(-60*(1-graph.EaseOut(min(1, t))), 0), 1.1*r.H, 1, 0)
}

// MineEmblem is a red mine, which shudders in the first second of t.
func MineEmblem(p graph.Pen, r graph.Rect, t float64) {
	p.Figure(mineArt(true), r.Centre(), r.H/32, 0.5*graph.Wobble(min(1, t)), graph.White)
}
