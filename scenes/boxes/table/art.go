// Package table draws the boxes on their springs, and the tokens that drop into them. It knows no tab.
package table

import (
	"math"

	"quartet/engine/boxes"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var (
	Sky   = [2]graph.Colour{graph.Hex(0x5E392B), graph.Hex(0x2A181B)}
	Paper = graph.Hex(0xFFF6E2)
	soot  = graph.Hex(0x12080A)
)

func tonesOf(colour boxes.Colour) art.Tones {
	return ui.Either(colour == boxes.Green, art.Good, art.Blue)
}

// DrawWall is the backdrop: a workshop's boards, under a lamp.
func DrawWall(p graph.Pen, window graph.Rect) {
	p.Fill(window, 0, graph.Hex(0x1B1016))
	p.Glow(window.At(0.5, 0.35), 0.8*max(window.W, window.H), graph.Hex(0x6B4130))
	const board = 128
	for x := math.Mod(window.W/2, board) - board; x < window.W; x += board {
		p.Fill(graph.R(x, 0, board, window.H), 0, soot.Alpha(0.14*graph.Chance(1, int(x))))
		p.Fill(graph.R(x, 0, 2, window.H), 0, soot.Alpha(0.35))
		for grain := range 4 {
			top := graph.P(x+board*graph.Chance(grain, int(x)), window.H*graph.Chance(int(x), grain))
			p.Line(top, top.Plus(3, 170), 1.2, soot.Alpha(0.13))
		}
	}
}

// drawShelf draws the plank whose top is r.
func drawShelf(p graph.Pen, r graph.Rect) {
	p.Blend(graph.R(r.X, r.Bottom()-4, r.W, 0.6*r.H+4), 4, graph.Hex(0x5A341E), graph.Hex(0x26140E))
	p.Blend(r, 4, graph.Hex(0x8A5632), graph.Hex(0xBC8048))
}

func drawSpring(p graph.Pen, top graph.Pt, floor, halfWidth float64, coils int) {
	wire, pitch := max(2.5, halfWidth/7), (floor-top.Y)/float64(coils)
	art.Flattened(p, art.Spot, graph.P(top.X, floor+4), 2.3*halfWidth, 0.16, soot.Alpha(0.5))
	for coil := range coils {
		y := top.Y + pitch*float64(coil)
		p.Line(graph.P(top.X+halfWidth, y+pitch/2), graph.P(top.X-halfWidth, y+pitch), 0.9*wire, graph.Hex(0x6C7492))
	}
	for coil := range coils {
		y := top.Y + pitch*float64(coil)
		arc := graph.Curve(4, graph.P(top.X-halfWidth, y), graph.P(top.X, y+pitch/4+halfWidth/2.5), graph.P(top.X+halfWidth, y+pitch/2))
		p.Path(1.6*wire, graph.Hex(0x22263A), arc...)
		p.Path(wire, art.Steel.Body, arc...)
		p.With(graph.Shift(graph.P(0, -0.2*wire))).Path(0.28*wire, graph.White, arc[:3]...)
	}
	p.Blend(graph.R(top.X-1.6*halfWidth, floor-2*wire, 3.2*halfWidth, 2.8*wire), wire, art.Brass.Light, art.Brass.Body.Mix(art.Brass.Shade, 0.5))
}

// baseOf returns the plinth of a box, on which its weight is written.
func baseOf(box graph.Rect) graph.Rect { return box.CutBottom(max(22, box.H*0.26), 0).Inset(-3, 0) }

// drawJar draws a box's glass and plinth. lit marks the one that takes the next token.
func drawJar(p graph.Pen, r graph.Rect, tones art.Tones, lit float64) {
	p.Blend(r, 10, tones.Body.Alpha(0.16+0.1*lit), tones.Body.Alpha(0.6))
	p.Outline(r, 10, 2.5, tones.Body.Mix(graph.White, lit))
	p.Quad(r.At(0.1, 0.1), r.At(0.26, 0.1), r.At(0.11, 0.72), r.At(0.05, 0.72), graph.White.Alpha(0.16))
	art.Flattened(p, art.Spot, r.At(0.5, 0.01), r.W/2-1, 0.09, art.Ink.Alpha(0.75))
	rim := graph.Curve(6, r.At(0.01, 0), r.At(0.5, 0).Plus(0, 0.09*r.W), r.At(0.99, 0))
	p.Path(2.5, tones.Light, rim...)
	p.Path(2, tones.Light, graph.Curve(6, rim[0], r.At(0.5, 0).Plus(0, -0.08*r.W), rim[len(rim)-1])...)
	p.Blend(baseOf(r), 8, tones.Light.Mix(tones.Body, 0.6), tones.Body.Mix(tones.Shade, 0.45))
}

// coin has a radius of 10. The nicks in its rim show it turning.
var coin = graph.NewArt(
	graph.Part{Path: graph.Oval(0, 0, 10, 10), Fill: graph.Paint{Colours: []graph.Colour{art.Brass.Light, art.Brass.Body}, To: graph.P(0.6, 1)}, Stroke: art.Brass.Shade, Width: 0.6},
	graph.Part{Path: graph.Oval(0, 0, 8, 8) + "M8,0 L10,0 M-8,0 L-10,0 M0,8 L0,10 M0,-8 L0,-10", Stroke: art.Brass.Shade.Alpha(0.55), Width: 0.6},
)

func coinStyle(radius float64) graph.Style {
	return ui.Strong.Sized(math.Round(max(11, radius*0.9))).In(graph.Hex(0x3A2408)).Centred()
}

// CoinWidth grows from a coin's to an ingot's when the text needs it.
func CoinWidth(radius float64, text string) float64 {
	return graph.Clamp(coinStyle(radius).Width(text)+0.55*radius, 2*radius, 9*radius)
}

func DrawCoin(p graph.Pen, at graph.Pt, radius, turned float64, text string) {
	r := graph.Around(at, CoinWidth(radius, text), 2*radius)
	p.Fill(r.Moved(graph.P(0, 0.12*radius)), radius, art.Brass.Shade)
	if r.W == r.H {
		p.Figure(coin, at, radius/10, turned, graph.White)
	} else {
		p.Blend(r, radius, art.Brass.Light, art.Brass.Body)
	}
	p.Label(text, r.Inset(1, 0), coinStyle(radius))
}

func DrawRail(p graph.Pen, from, to graph.Pt) {
	lip := graph.Curve(5, to, to.Plus(-22, 2), to.Plus(-28, 18))
	points := append([]graph.Pt{from}, lip...)
	p.Path(11, graph.Hex(0x2A1608), points...)
	p.Path(7, art.Brass.Body, points...)
	p.With(graph.Shift(graph.P(0, -1.5))).Path(1.8, art.Brass.Light, points...)
}

// DrawSmall draws a position small, in a space of art.PictureWidth by PictureHeight.
func DrawSmall(p graph.Pen, table boxes.Table) {
	drawShelf(p, graph.R(0, 160, 240, 12))
	for i, box := range table.Boxes {
		r := graph.R(10+57*float64(i), 16+72*sinking(table, box.Weight.Float()), 49, 56)
		drawSpring(p, r.At(0.5, 1), 164, 12, 5)
		drawJar(p, r, tonesOf(box.Colour), 0)
		for token := range min(box.Count, 3) {
			DrawCoin(p, r.At(0.22+0.28*float64(token), 0.45), 7, 0, "")
		}
	}
}

// Picture is the menu's: a coin drops as t goes from 0 to 1.
func Picture(p graph.Pen, t float64) {
	falling, landed := graph.Span(t, 0, 0.4), graph.Span(t, 0.4, 1)
	drawShelf(p, graph.R(-40, 164, 320, 16))
	jars := []graph.Rect{graph.R(14, 70, 96, 64), graph.R(130, 38+16*springy(landed), 96, 64)}
	for i, jar := range jars {
		drawSpring(p, jar.At(0.5, 1), 170, 20, 5)
		drawJar(p, jar, tonesOf(boxes.Colour(i)), 0)
		p.Label([]string{"6.0", ui.Either(landed > 0, "8.2", "0.2")}[i], baseOf(jar), ui.Strong.Sized(15).In(ui.Background).Centred())
	}
	DrawCoin(p, jars[0].At(0.32, 0.42), 14, 0, "1")
	DrawCoin(p, jars[0].At(0.68, 0.42), 14, 0, "5")
	DrawCoin(p, graph.P(178, graph.Lerp(-10, jars[1].At(0, 0.42).Y, falling*falling)), 14, 3*falling, "8")
}
