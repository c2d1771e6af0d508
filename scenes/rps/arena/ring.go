package arena

import (
	"math"

	"quartet/scenes/kit/graph"
)

// ring is where the states lie.
type ring struct {
	centre graph.Pt
	radius float64 // of a state
	places map[int]graph.Pt
}

func layOut(r graph.Rect, states []int) ring {
	count := float64(len(states))
	g := ring{r.Centre(), graph.Clamp(min(r.W, r.H)/(4.6+0.75*count), 14, 46), map[int]graph.Pt{}}
	spokes, span := make([]graph.Pt, len(states)), graph.Around(graph.Pt{}, 0.01, 0.01)
	for i := range states {
		spokes[i] = graph.Polar(min(1, count-1), 2*math.Pi*(float64(i)+0.5)/count+math.Pi/2)
		span = span.Union(graph.Around(spokes[i], 0, 0))
	}
	room := r.Inset(g.radius+17+g.lettering(), g.radius+min(2*g.lettering(), r.H/10)) // loops lie outside the ring
	room = graph.Around(room.Centre(), min(room.W, 2*max(room.H, 80)), min(room.H, 1.3*room.W))
	for i, state := range states {
		g.places[state] = room.At((spokes[i].X-span.X)/span.W, (spokes[i].Y-span.Y)/span.H)
	}
	return g
}

// lettering is the size of the labels, which grow with the states so that a class can read them.
func (g ring) lettering() float64 { return math.Round(max(13, 0.5*g.radius)) }

// drawArrow draws a curve between two states, or a loop, and returns where its label goes.
func (g ring) drawArrow(p graph.Pen, from, to int, colour graph.Colour) graph.Pt {
	a, b := g.places[from], g.places[to]
	if from == to {
		outward := a.Sub(g.centre).Unit()
		centre := a.Add(outward.Mul(g.radius + 6))
		size, angle := g.lettering(), math.Atan2(outward.Y, outward.X)
		p.Arc(centre, size, angle-2.2, angle+1.7, g.lettering()/6, colour)
		p.Arrowhead(centre.Add(graph.Polar(size, angle+2.2)), graph.Polar(1, angle+1.9).Perp(), 10, colour)
		return centre.Add(outward.Mul(size))
	}
	// Each arrow bows to its own left, which keeps a pair of opposite arrows apart.
	bow := a.Lerp(b, 0.5).Sub(b.Sub(a).Unit().Perp().Mul(min(26, a.Dist(b)*0.17)))
	start := a.Add(bow.Sub(a).Unit().Mul(g.radius + 2))
	end := b.Add(bow.Sub(b).Unit().Mul(g.radius + 3))
	along := func(t float64) graph.Pt { return start.Lerp(bow, t).Lerp(bow.Lerp(end, t), t) }
	points := make([]graph.Pt, 12)
	for i := range points {
		points[i] = along(0.95 * float64(i) / float64(len(points)-1))
	}
	p.Path(g.lettering()/6, colour, points...)
	p.Arrowhead(end, end.Sub(bow), 11, colour)
	return along(0.36)
}
