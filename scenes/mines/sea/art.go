// Package sea draws Mine clearing: a field and a run in depth and from above, and the controls that belong to them.
// It is given what to show, and only reports what was chosen.
package sea

import (
	"math"

	"quartet/engine/mines"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var (
	foam  = graph.Hex(0xC8F6FF)
	beam  = graph.Hex(0x8FEAFF)
	flame = graph.Hex(0xFF8A3D)
)

// Sky is the colour of the water, at the top and the bottom.
var Sky = [2]graph.Colour{graph.Hex(0x12709A), graph.Hex(0x051A3A)}

func place(p mines.Point) graph.Pt { return graph.P(float64(p.X), float64(p.Y)) }

func cellAt(p graph.Pt) mines.Point {
	return mines.Point{X: int(math.Round(p.X)), Y: int(math.Round(p.Y))}
}

func hull(path string, fill graph.Paint) graph.Part {
	return graph.Part{Path: path, Fill: fill, Stroke: graph.Hex(0x5A2C08), Width: 2}
}

func porthole(x, radius float64) graph.Part {
	glass := graph.Rounded(graph.White, graph.Hex(0x63DFFF), graph.Hex(0x0E5B9E))
	return graph.Part{Path: graph.Oval(x, 1, radius, radius), Fill: glass, Stroke: graph.Hex(0x6B3A0E), Width: 0.3 * radius}
}

// vessel faces right, and is about 100 units long.
var vessel = graph.NewArt(
	hull("M-34,-4 L-60,-22 L-56,0 L-60,20 L-34,8Z", graph.Downwards(art.Amber.Body, art.Amber.Shade)),
	graph.Part{Path: "M2,-40 L2,-50 L12,-50", Stroke: art.Steel.Body, Width: 4},
	hull("M-16,-22 L-12,-38 Q0,-43 12,-38 L17,-22Z", graph.Downwards(art.Amber.Light, art.Amber.Body)),
	graph.Part{Path: graph.Slab(graph.R(-22, 20, 46, 12), 6), Fill: graph.Downwards(art.Steel.Body, art.Steel.Shade), Stroke: graph.Hex(0x1A2440), Width: 2},
	hull("M-46,0 C-36,-24 -10,-28 10,-27 C36,-26 48,-12 48,0 C48,14 34,26 8,26 C-14,26 -36,22 -46,0Z", art.Amber.Downwards()),
	graph.Part{Path: "M-26,-13 Q-10,-22 12,-21", Stroke: graph.White.Alpha(0.7), Width: 2.5},
	porthole(22, 14), porthole(-6, 6), porthole(-23, 4.5),
)

// drawVessel draws it at a length. facing goes from -1 for left to 1 for right, and lean is clockwise.
func drawVessel(p graph.Pen, at graph.Pt, length, facing, lean float64) {
	rastered := 8 * math.Ceil(length/8)
	turning := math.Copysign(max(0.25, math.Abs(facing)), facing)
	p.At(at, rastered/100).Posed(vessel, graph.Stretch(turning*length/rastered, length/rastered).Then(graph.Turn(lean)), graph.White)
}

// mineArt has a body of radius 10. An urgent mine is red.
var mineArt = art.Each(func(urgent bool) *graph.Art {
	body, tip := graph.Rounded(graph.Hex(0x8AA2C4), graph.Hex(0x33476A), graph.Hex(0x0C1628)), graph.Hex(0xC5D6EC)
	if urgent {
		body, tip = graph.Rounded(graph.Hex(0xF08C98), graph.Hex(0x9A2C46), graph.Hex(0x2E0C1C)), art.Danger.Body
	}
	var spikes, tips string
	for i := range 8 {
		end := graph.Polar(13.6, (float64(i)+0.5)*math.Pi/4)
		spikes += graph.Closed(graph.Pt{}, end)
		tips += graph.Oval(end.X, end.Y, 1.7, 1.7)
	}
	dark := graph.Hex(0x0A1626)
	return graph.NewArt(
		graph.Part{Path: spikes, Stroke: dark, Width: 3.8},
		graph.Part{Path: spikes, Stroke: graph.Hex(0x7D93B2), Width: 2},
		graph.Part{Path: tips, Fill: graph.Flat(tip)},
		graph.Part{Path: graph.Oval(0, 0, 10, 10), Fill: body, Stroke: dark, Width: 0.9},
		graph.Part{Path: "M-6.6,-4.2 Q-4.5,-7.6 -0.5,-8", Stroke: graph.White.Alpha(0.6), Width: 1},
	)
})

func drawMine(p graph.Pen, at graph.Pt, radius float64, letter string, urgent bool) {
	p.Figure(mineArt(urgent), at, radius/10, 0, graph.White)
	p.Text(letter, at.Plus(0, -0.05*radius), ui.Strong.Sized(math.Round(max(11, 1.15*radius))).Centred())
}

func drawTorpedo(p graph.Pen, from, head graph.Pt, scale float64) {
	back := from.Sub(head).Unit()
	tail := head.Add(back.Mul(min(130*scale, from.Dist(head))))
	side := back.Perp().Mul(4.5 * scale)
	p.Graded(head, tail, art.Amber.Body.Alpha(0)).Triangle(head.Add(side), head.Sub(side), tail, art.Amber.Light)
	p.Additive().Glow(head, 22*scale, art.Amber.Body.Alpha(0.8))
	p.Line(head, head.Add(back.Mul(10*scale)), 8*scale, graph.White)
}

var fireball = func() *graph.Art {
	var parts []graph.Part
	for ring, fill := range []graph.Paint{
		graph.Rounded(art.Amber.Body, graph.Hex(0xF2542D), graph.Hex(0x9C2238)),
		graph.Rounded(graph.Hex(0xFFF6D0), graph.Hex(0xFFC34D), flame),
	} {
		puffs := 9 - 4*ring
		for i := range puffs {
			at := graph.Polar(6.2-3*float64(ring), 2*math.Pi*float64(i)/float64(puffs))
			radius := 3.4 + 1.4*graph.Chance(ring, i)
			parts = append(parts, graph.Part{Path: graph.Oval(at.X, at.Y, radius, radius), Fill: fill})
		}
	}
	core := graph.Paint{Colours: []graph.Colour{graph.White, graph.White.Alpha(0)}, From: graph.P(0.5, 0.5), To: graph.P(1, 0.5), Radial: true}
	return graph.NewArt(append(parts, graph.Part{Path: graph.Oval(0, 0, 7, 7), Fill: core})...)
}()

// blast is a mine that bursts.
type blast struct {
	at     graph.Pt
	radius float64
	// squash flattens its ring, as the view does. flashes is off when they would come too fast.
	squash  float64
	flashes bool
	seed    int
}

// draw shows the blast as t goes from 0 to 1.
func (b blast) draw(p graph.Pen, t float64) {
	spread := graph.EaseOut(t)
	if b.flashes {
		p.Additive().Glow(b.at, b.radius*2.3, flame.Mix(graph.White, 1-4*t).Alpha(1.1*(1-t)))
	}
	art.Flattened(p, art.Hoop, b.at, b.radius*(0.6+1.6*spread), b.squash, art.Amber.Light.Alpha(1.4*(1-t)))
	size := (0.45 + 0.6*spread) * (1 - graph.Span(t, 0.6, 1)*0.6)
	p.Faded(3.5*(1-t)).At(b.at, math.Ceil(b.radius/8)*0.8).Posed(fireball, graph.Scale(size).Then(graph.Turn(float64(b.seed))), graph.White)
	graph.Burst{Seed: b.seed, Count: 14, From: b.at, Reach: 2.2 * b.radius, Fall: 0.5 * b.radius}.Draw(p, t, func(p graph.Pen, bit graph.Particle) {
		if bit.Index%3 == 0 { // a piece of the shell
			p.Arrowhead(bit.At, graph.Polar(1, bit.Spin), 0.24*b.radius*bit.Size, art.Steel.Body)
		} else {
			p.Line(bit.At, bit.At.Sub(bit.Way.Mul(0.3*b.radius*(1-t))), 2.4, art.Amber.Light)
		}
	})
}

func drawBubble(p graph.Pen, at graph.Pt, radius float64) {
	p.Disc(at, radius, foam.Alpha(0.14))
	p.Ring(at, radius, 1, foam.Alpha(0.7))
}
