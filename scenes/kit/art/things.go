package art

import (
	"math"

	"quartet/scenes/kit/graph"
)

// The drawings here are about 20 units across, around the origin.

var ball = Each(func(t Tones) *graph.Art {
	return graph.NewArt(graph.Part{Path: graph.Oval(0, 0, 10, 10), Fill: t.Rounded()})
})

// Ball draws a lit sphere.
func Ball(p graph.Pen, at graph.Pt, radius float64, t Tones) {
	p.Figure(ball(t), at, radius/10, 0, graph.White)
}

// Spiky returns the path of a star. Its points fall short by up to the share rough, as those of a blast do.
func Spiky(points int, outer, inner, rough float64) string {
	corners := make([]graph.Pt, 2*points)
	for i := range corners {
		reach := inner
		if i%2 == 0 {
			reach = outer * (1 - rough*graph.Chance(points, i))
		}
		corners[i] = graph.Polar(reach, math.Pi*float64(i)/float64(points)-math.Pi/2)
	}
	return graph.Closed(corners...)
}

var (
	starPath  = Spiky(5, 10, 4.9, 0)
	Star      = graph.NewArt(graph.Part{Path: starPath, Fill: graph.Downwards(Amber.Light, Amber.Body), Stroke: Amber.Shade, Width: 0.8})
	EmptyStar = graph.NewArt(graph.Part{Path: starPath, Fill: graph.Flat(graph.White.Alpha(0.1)), Stroke: graph.White.Alpha(0.35), Width: 0.8})
	Sparkle   = graph.NewArt(graph.Part{Path: "M0,-10 Q0,0 10,0 Q0,0 0,10 Q0,0 -10,0 Q0,0 0,-10Z", Fill: graph.Flat(graph.White)})
	// Spot and Hoop are white, to be tinted and stretched.
	Spot = graph.NewArt(graph.Part{Path: graph.Oval(0, 0, 10, 10), Fill: graph.Flat(graph.White)})
	Hoop = graph.NewArt(graph.Part{Path: graph.Oval(0, 0, 10, 10), Stroke: graph.White, Width: 0.8})
)

// Stars draws three in a row, of which some are earned.
func Stars(p graph.Pen, r graph.Rect, earned int) {
	for i, cell := range r.Columns(3, 0) {
		star := EmptyStar
		if i < earned {
			star = Star
		}
		p.Figure(star, cell.Centre(), cell.W/21, 0, graph.White)
	}
}

// Flattened draws Spot or Hoop as an ellipse that lies on the ground.
func Flattened(p graph.Pen, round *graph.Art, at graph.Pt, radius, squash float64, colour graph.Colour) {
	rastered := math.Exp2(math.Ceil(math.Log2(max(1, radius)))) // few sizes, since a ring may grow every frame
	p.At(at, rastered/10).Posed(round, graph.Stretch(radius/rastered, squash*radius/rastered), colour)
}

// Sparkles draws stars that fly from a point as t goes from 0 to 1.
func Sparkles(p graph.Pen, burst graph.Burst, t, size float64, colour graph.Colour) {
	burst.Draw(p, t, func(p graph.Pen, spark graph.Particle) {
		p.At(spark.At, size/10).Posed(Sparkle, graph.Scale(spark.Size*(1-t*t)), graph.White.Mix(colour, float64(spark.Index%2)))
	})
}

// Logo draws a sign for each game in a square of 44 units, from the origin.
func Logo(p graph.Pen) { p.Sprite(logo) }

var logo = graph.NewArt(
	graph.Part{Path: "M1,20 L20,1 L20,20Z", Fill: Amber.Downwards(), Stroke: Amber.Body, Width: 1},
	graph.Part{Path: graph.Oval(34, 10, 10, 10), Fill: Danger.Rounded()},
	graph.Part{Path: graph.Slab(graph.R(0, 24, 20, 20), 6), Fill: Good.Downwards()},
	graph.Part{Path: graph.Oval(34, 34, 7.6, 7.6), Stroke: Blue.Body, Width: 4.8},
	graph.Part{Path: "M27.5,31 Q29,27 33,26.5", Stroke: Blue.Light, Width: 1.6},
)

// Hall is the backdrop of the menu and of Triangles: a wall of stained glass at night.
func Hall(p graph.Pen, window graph.Rect) {
	p.Fill(window, 0, graph.Hex(0x0E0B24))
	p.Glow(window.At(0.5, 0.42), 0.78*max(window.W, window.H), graph.Hex(0x3D2F7E))
	const pane = 128
	for y := 0.0; y < window.H; y += pane {
		for x := 0.0; x < window.W; x += pane {
			corners := [4]graph.Pt{{X: x, Y: y}, {X: x + pane, Y: y}, {X: x + pane, Y: y + pane}, {X: x, Y: y + pane}}
			first, light := int(4*graph.Chance(int(x), int(y))), graph.Chance(int(y), int(x)+1)
			p.Triangle(corners[first], corners[(first+1)%4], corners[(first+2)%4], graph.Hex(0xC9B8FF).Alpha(0.008+0.035*light))
		}
	}
}
