package arena

import (
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var starburst = art.Each(func(tones art.Tones) *graph.Art {
	return graph.NewArt(
		graph.Part{Path: art.Spiky(12, 150, 76, 0.25), Fill: graph.Flat(tones.Body)},
		graph.Part{Path: art.Spiky(12, 108, 55, 0.25), Fill: graph.Flat(tones.Light)},
	)
})

// drawBurst goes behind the hands, as t goes from 0 to 1 after they meet. A tie has only ripples.
func drawBurst(p graph.Pen, round duel.Hands, t float64) {
	if round.Result() == rps.Tie {
		for _, delay := range []float64{0, 0.2} {
			ripple := graph.Span(t, delay, delay+0.7)
			p.Ring(graph.Pt{}, 40+130*graph.EaseOut(ripple), 9, graph.White.Alpha(0.7*graph.Pulse(ripple)))
		}
		return
	}
	p.Posed(starburst(art.Side(round.Winner())), graph.Scale(graph.Overshoot(graph.Span(t, 0, 0.35))), graph.White)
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
		from, to := graph.P(70, -170), graph.P(-50, 150)
		p.Line(from.Lerp(to, cut*cut), from.Lerp(to, graph.EaseOut(cut)), 10*graph.Pulse(cut), graph.White)
		graph.Burst{Seed: 2, Count: 12, From: loser.Mul(0.25), Reach: 230, Fall: 120}.Draw(p, t, func(p graph.Pen, scrap graph.Particle) {
			piece := p.With(graph.Turn(scrap.Spin).Then(graph.Shift(scrap.At)))
			piece.Fill(graph.Around(graph.Pt{}, 30*scrap.Size+6, 22*scrap.Size+6), 3, art.Ink)
			piece.Fill(graph.Around(graph.Pt{}, 30*scrap.Size, 22*scrap.Size), 1, graph.White)
		})
	}
}
