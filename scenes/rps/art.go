package rps

import (
	"math"
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var sky = [2]graph.Colour{graph.Hex(0x7A2858), graph.Hex(0x1F3488)}

// drawStage is the backdrop: two spotlights that meet, in a burst of rays.
func drawStage(p graph.Pen, window graph.Rect) {
	middle, reach := window.At(0.5, 0.46), max(window.W, window.H)
	right := window
	left := right.CutLeft(window.W/2+1, -1)
	p.Graded(left.At(0, 0), left.At(1, 0), graph.Hex(0x2C1650)).Fill(left, 0, graph.Hex(0x4A1836))
	p.Graded(right.At(0, 0), right.At(1, 0), graph.Hex(0x0E1E54)).Fill(right, 0, graph.Hex(0x2C1650))
	p.Glow(window.At(0.2, 0.45), 0.45*reach, graph.Hex(0x8A2B52).Alpha(0.75))
	p.Glow(window.At(0.8, 0.5), 0.45*reach, graph.Hex(0x1B45A8).Alpha(0.7))
	const rays = 18
	for i := range rays {
		angle := 2 * math.Pi * float64(i) / rays
		p.Graded(middle, middle.Add(graph.Polar(0.7*reach, angle)), graph.White.Alpha(0)).
			Triangle(middle, middle.Add(graph.Polar(0.7*reach, angle)), middle.Add(graph.Polar(0.7*reach, angle+math.Pi/rays)), graph.White.Alpha(0.07))
	}
}

const cuff = "M-122,-50 C-122,-70 -86,-70 -86,-50 C-80,-16 -80,22 -86,54 C-86,74 -122,74 -122,54 C-116,20 -116,-16 -122,-50Z"

// glovePaths are each move's pieces, from the back to the front. A glove points right, from its palm at the origin.
var glovePaths = [3][]string{
	rps.Rock: {
		"M-92,-42 C-66,-50 -52,-84 -4,-84 L48,-84 L48,80 L-4,80 C-50,80 -64,52 -92,46Z",
		"M34,42 L62,42 C92,42 92,84 62,84 L34,84 C10,84 10,42 34,42Z", "M34,2 L76,2 C106,2 106,44 76,44 L34,44 C10,44 10,2 34,2Z",
		"M34,-40 L82,-40 C112,-40 112,2 82,2 L34,2 C10,2 10,-40 34,-40Z", "M34,-84 L76,-84 C106,-84 106,-42 76,-42 L34,-42 C10,-42 10,-84 34,-84Z",
		"M-38,-72 C-14,-98 30,-92 54,-62 C66,-46 72,-22 66,-10 C58,6 34,4 28,-12 C24,-26 16,-36 4,-40 C-8,-26 -28,-24 -42,-30", cuff,
	},
	rps.Paper: {
		"M-92,-42 C-76,-48 -66,-62 -58,-82 C-48,-108 -34,-136 -12,-140 C10,-143 18,-122 10,-104 C4,-90 0,-76 8,-66 C44,-76 96,-100 126,-104 " +
			"C156,-106 160,-72 134,-62 C108,-52 84,-42 62,-32 C94,-34 130,-42 156,-42 C186,-40 186,-4 156,0 C128,3 94,4 66,8 C92,14 122,16 146,24 " +
			"C172,34 164,66 136,63 C110,60 80,52 54,46 C70,58 92,68 104,80 C120,98 100,120 78,108 C52,94 30,82 0,78 C-44,74 -64,52 -92,46Z", cuff,
	},
	rps.Scissors: {
		"M-92,-42 C-66,-50 -52,-72 -10,-74 C30,-76 96,-116 134,-126 C166,-132 178,-98 150,-84 C118,-68 84,-50 58,-36 C92,-32 138,-30 164,-24 " +
			"C194,-16 188,20 158,20 C122,20 84,14 50,12 L44,80 L-4,80 C-50,80 -64,52 -92,46Z",
		"M30,46 L54,46 C82,46 82,84 54,84 L30,84 C6,84 6,46 30,46Z", "M30,10 L68,10 C96,10 96,48 68,48 L30,48 C6,48 6,10 30,10Z",
		"M-22,-42 C4,-44 40,-18 56,8 C68,30 42,48 24,32 C14,22 4,10 -10,6 C-22,12 -36,10 -46,2", cuff,
	},
}

var glove = art.Each(func(move rps.Move) *graph.Art {
	var parts []graph.Part
	for i, path := range glovePaths[move] {
		fill := graph.Downwards(graph.White, graph.Hex(0xF3F0FF), graph.Hex(0xBDB6E4))
		if isThumb := i > 0 && !strings.HasSuffix(path, "Z"); isThumb { // it grows out of the palm, so it has the palm's colour
			fill = graph.Flat(graph.Hex(0xF8F6FF))
		}
		parts = append(parts, graph.Part{Path: path, Fill: fill, Stroke: art.Ink, Width: 7})
	}
	return graph.NewArt(parts...)
})

// hand is a glove on a sleeve.
type hand struct {
	move rps.Move
	side int
	// sleeve is how far that reaches back from the palm.
	sleeve float64
	// at is where its palm is, in units of the glove, from the middle between the two hands. The second side's is mirrored.
	at graph.Pt
	// swing raises it about the elbow, and swell makes it larger.
	swing, swell float64
}

func (h hand) draw(p graph.Pen) {
	pose := graph.Scale(1 + h.swell).Then(graph.Turn(-h.swing).About(graph.P(-420, 0))).Then(graph.Shift(h.at))
	if h.side == 1 {
		pose = pose.Then(graph.Mirror())
	}
	arm, tones, flare := p.With(pose), art.Side(h.side), (h.sleeve-110)/32
	corners := [4]graph.Pt{{X: -h.sleeve, Y: -46 - flare}, {X: -110, Y: -46}, {X: -110, Y: 50}, {X: -h.sleeve, Y: 50 + flare}}
	axis := [2]graph.Pt{{X: -110}, {X: -h.sleeve}}
	arm.Graded(graph.P(0, -50), graph.Pt{}, tones.Body).Quad(corners[0], corners[1], axis[0].Plus(0, 3), axis[1].Plus(0, 3), tones.Light)
	arm.Graded(graph.Pt{}, graph.P(0, 56), tones.Shade).Quad(axis[1], axis[0], corners[2], corners[3], tones.Body)
	arm.Path(7, art.Ink, corners[1], corners[0], corners[3], corners[2])
	p.Posed(glove(h.move), pose, graph.White)
}

// drawMove draws a still hand in the middle of r.
func drawMove(p graph.Pen, r graph.Rect, move rps.Move, side int) {
	at := graph.P(ui.Either(move == rps.Rock, 20.0, -18), 14)
	hand{move: move, side: side, sleeve: 146, at: at}.draw(p.At(r.Centre(), min(r.W/340, r.H/250)))
}

var starburst = art.Each(func(tones art.Tones) *graph.Art {
	return graph.NewArt(
		graph.Part{Path: art.Spiky(12, 150, 76, 0.25), Fill: graph.Flat(tones.Body)},
		graph.Part{Path: art.Spiky(12, 108, 55, 0.25), Fill: graph.Flat(tones.Light)},
	)
})

// drawBurst goes behind the hands, as t goes from 0 to 1 after they meet. A tie has only ripples.
func drawBurst(p graph.Pen, result rps.Result, t float64) {
	if result == rps.Tie {
		for _, delay := range []float64{0, 0.2} {
			ripple := graph.Span(t, delay, delay+0.7)
			p.Ring(graph.Pt{}, 40+130*graph.EaseOut(ripple), 9, graph.White.Alpha(0.7*graph.Pulse(ripple)))
		}
		return
	}
	p.Posed(starburst(art.Side(ui.Either(result == rps.Win, 0, 1))), graph.Scale(graph.Overshoot(graph.Span(t, 0, 0.35))), graph.White)
}

// drawDebris goes in front: shards where rock blunts, a whirl where paper wraps, and scraps where scissors cut.
// loser is where the losing hand is.
func drawDebris(p graph.Pen, winner rps.Move, loser graph.Pt, t float64) {
	switch winner {
	case rps.Rock:
		graph.Burst{Seed: 1, Count: 16, From: loser.Mul(0.3), Reach: 260, Fall: 160}.Draw(p, t, func(p graph.Pen, shard graph.Particle) {
			p.Arrowhead(shard.At, graph.Polar(1, shard.Spin), 38*shard.Size, ui.Either(shard.Index%2 == 0, art.Steel.Body, art.Amber.Light))
		})
	case rps.Paper:
		for i := 0.0; i < 3 && t < 1; i++ {
			turn := 2*i + 7*graph.EaseOut(t)
			p.Faded(graph.Pulse(t)).Arc(loser.Mul(0.8), 190-60*t, turn, turn+1.2, 9, graph.White)
		}
	case rps.Scissors:
		cut := graph.Span(t, 0, 0.4)
		p.Line(graph.P(70, -170).Lerp(graph.P(-50, 150), cut*cut), graph.P(70, -170).Lerp(graph.P(-50, 150), graph.EaseOut(cut)), 10*graph.Pulse(cut), graph.White)
		graph.Burst{Seed: 2, Count: 12, From: loser.Mul(0.25), Reach: 230, Fall: 120}.Draw(p, t, func(p graph.Pen, scrap graph.Particle) {
			piece := p.With(graph.Turn(scrap.Spin).Then(graph.Shift(scrap.At)))
			piece.Fill(graph.Around(graph.Pt{}, 30*scrap.Size+6, 22*scrap.Size+6), 3, art.Ink)
			piece.Fill(graph.Around(graph.Pt{}, 30*scrap.Size, 22*scrap.Size), 1, graph.White)
		})
	}
}

// picture is the menu's: two pumps and a reveal, as t goes from 0 to 1.
func picture(p graph.Pen, t float64) {
	pumping, shown := graph.Span(t, 0, 0.65), graph.Span(t, 0.65, 1)
	for side, move := range []rps.Move{rps.Scissors, rps.Paper} {
		h := hand{move: ui.Either(shown > 0, move, rps.Rock), side: side, sleeve: 700, at: graph.P(-70, 190*float64(side)-85)}
		h.swing, h.swell = 0.12*math.Abs(math.Sin(2*math.Pi*pumping)), 0.1*graph.Wobble(shown)
		h.draw(p.At(graph.P(120, 92), 0.44))
	}
}
