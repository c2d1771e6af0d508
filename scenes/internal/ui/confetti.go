package ui

import (
	"math"
	"math/rand/v2"

	"quartet/scenes/internal/graph"
)

// Confetti bursts from the middle of r at the given time, and is gone two seconds later.
func Confetti(p graph.Pen, r graph.Rect, start float64, colour graph.Colour) {
	t := p.Stage.Progress(start, 1.8)
	if t == 0 || t == 1 {
		return
	}
	p = p.Clipped(r).Faded(4 * (1 - t))
	rng, reach := rand.New(rand.NewPCG(1, 0)), min(r.W, r.H)
	for i := range 56 {
		flung := graph.Polar(reach*(0.2+0.45*rng.Float64()), -math.Pi/2+2.6*(rng.Float64()-0.5))
		at := r.At(0.5, 0.6).Add(flung.Mul(graph.EaseOut(min(1, 1.8*t)))).Plus(0, 0.55*reach*t*t)
		spin := graph.Polar(4, rng.Float64()*6+14*t*(rng.Float64()-0.5))
		p.Line(at.Sub(spin), at.Add(spin), 4, [...]graph.Colour{colour, colour, Ink, Good}[i%4])
	}
}
