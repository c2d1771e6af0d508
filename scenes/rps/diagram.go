package rps

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// statesThatFit is how many states a panel can show in a ring and stay readable.
func statesThatFit(panel graph.Rect) int { return graph.Clamp(int(min(panel.W, panel.H)/46), 4, 8) }

// diagram draws a machine in a state.
type diagram struct {
	machine.Machine
	current int
	// previous is the state that the last move came from, or -1.
	previous int
	// most is how many states are drawn in full. A larger machine shows a neighbourhood.
	most int
	// onTap, if set, lets a state be chosen.
	onTap func(state int)
}

func (d diagram) whole() bool { return len(d.States) <= d.most }

// shown returns the states to draw. A neighbourhood starts with the current state.
func (d diagram) shown() []int {
	var states []int
	if d.whole() {
		for state := range d.States {
			states = append(states, state)
		}
		return states
	}
	for _, state := range append(append([]int{d.current}, d.States[d.current].Next[:]...), d.previous) {
		if state >= 0 && !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	return states
}

// ring is where the states lie.
type ring struct {
	centre graph.Pt
	radius float64 // of a state
	places map[int]graph.Pt
}

func (d diagram) layOut(r graph.Rect, states []int) ring {
	count := float64(len(states))
	layout := ring{r.Centre(), graph.Clamp(min(r.W, r.H)/(4.6+0.75*count), 14, 46), map[int]graph.Pt{}}
	spokes, span := make([]graph.Pt, len(states)), graph.Around(graph.Pt{}, 0.01, 0.01)
	for i := range states {
		spokes[i] = graph.Polar(min(1, count-1), 2*math.Pi*(float64(i)+0.5)/count+math.Pi/2)
		span = span.Union(graph.Around(spokes[i], 0, 0))
	}
	room := r.Inset(layout.radius+17+layout.lettering(), layout.radius+min(2*layout.lettering(), r.H/10)) // loops lie outside the ring
	room = graph.Around(room.Centre(), min(room.W, 2*max(room.H, 80)), min(room.H, 1.3*room.W))
	for i, state := range states {
		layout.places[state] = room.At((spokes[i].X-span.X)/span.W, (spokes[i].Y-span.Y)/span.H)
	}
	return layout
}

// lettering is the size of the labels, which grow with the states so that a class can read them.
func (g ring) lettering() float64 { return math.Round(max(13, 0.5*g.radius)) }

func (d diagram) build(parent *graph.Node, r graph.Rect) {
	n := parent.Child("diagram", r)
	n.Pen = n.Muted()
	states := d.shown()
	layout := d.layOut(r, states)
	var labels []func()
	// The current state's arrows come last, so that they lie on top.
	for _, from := range append(slices.DeleteFunc(slices.Clone(states), func(s int) bool { return s == d.current }), d.current) {
		next := d.States[from].Next
		for i, to := range next {
			if _, visible := layout.places[to]; !visible || slices.Index(next[:], to) < i || !d.whole() && from != d.current && to != d.current {
				continue
			}
			var moves []string
			for _, move := range rps.Moves() {
				if next[move] == to {
					moves = append(moves, initial(move))
				}
			}
			colour := ui.Either(from == d.current, ui.Ink, ui.Muted)
			if from == d.previous && to == d.current {
				colour = ui.Amber
			}
			at := layout.drawArrow(n.Pen, from, to, colour)
			labels = append(labels, func() {
				text, style := strings.Join(moves, ""), ui.Caption.Sized(layout.lettering()).In(colour.Mix(ui.Ink, 0.5)).Centred()
				n.Fill(graph.Around(at, style.Width(text)+10, style.Size+6), 9, ui.Background)
				n.Text(text, at, style)
			})
		}
	}
	for _, label := range labels {
		label()
	}
	for _, state := range states {
		d.drawState(n, layout, state)
	}
}

func (d diagram) drawState(n *graph.Node, layout ring, state int) {
	at, radius := layout.places[state], layout.radius
	spot := n.Child(state, graph.Around(at, max(ui.Target, 2*radius), max(ui.Target, 2*radius)))
	if d.onTap != nil {
		spot.Behaviour = graph.Behaviour{Name: fmt.Sprint("State ", state), Focusable: true, OnTap: func() { d.onTap(state) }}
		n.Disc(at, radius+5, ui.Ink.Alpha(0.6*spot.Switch("hover", spot.Hovered() || spot.Focused(), ui.Quick)))
	}
	lit := spot.Switch("lit", state == d.current, ui.Smooth)
	n.Additive().Glow(at, 2*radius, ui.Blue.Alpha(0.55*lit))
	art.Ball(n.Pen, at, radius, ui.Either(state == d.current, art.Blue, art.Slate))
	n.Ring(at, radius, 2, ui.Blue.Mix(ui.Ink, lit))
	move := d.States[state].Move
	if radius >= 22 {
		drawMove(n.Pen, graph.Around(at.Plus(0, -0.2*radius), 1.45*radius, radius), move, 1)
	} else {
		n.Text(initial(move), at.Plus(0, -0.25*radius), ui.Caption.In(ui.Either(state == d.current, ui.Background, ui.Ink)).Centred())
	}
	next := d.States[state].Next
	spot.Description = fmt.Sprintf("State %d plays %v. Rock leads to %d, paper to %d and scissors to %d.%s",
		state, move, next[rps.Rock], next[rps.Paper], next[rps.Scissors], ui.Either(state == d.current, " It is lit.", ""))
	number, style := ui.Either(state == d.Start, "▶ ", "")+strconv.Itoa(state), ui.Caption.Sized(layout.lettering()).In(ui.Background).Centred()
	tag := graph.Around(at.Plus(0, 0.72*radius+2), style.Width(number)+12, style.Size+4)
	n.Fill(tag, 8, ui.Ink)
	n.Text(number, tag.Centre(), style)
}

// drawArrow draws a curve between two states, or a loop, and returns where its label goes.
func (g ring) drawArrow(p graph.Pen, from, to int, colour graph.Colour) graph.Pt {
	a, b := g.places[from], g.places[to]
	if from == to {
		outward := a.Sub(g.centre).Unit()
		centre, size, angle := a.Add(outward.Mul(g.radius+6)), g.lettering(), math.Atan2(outward.Y, outward.X)
		p.Arc(centre, size, angle-2.2, angle+1.7, g.lettering()/6, colour)
		p.Arrowhead(centre.Add(graph.Polar(size, angle+2.2)), graph.Polar(1, angle+1.9).Perp(), 10, colour)
		return centre.Add(outward.Mul(size))
	}
	// Each arrow bows to its own left, which keeps a pair of opposite arrows apart.
	bow := a.Lerp(b, 0.5).Sub(b.Sub(a).Unit().Perp().Mul(min(26, a.Dist(b)*0.17)))
	start, end := a.Add(bow.Sub(a).Unit().Mul(g.radius+2)), b.Add(bow.Sub(b).Unit().Mul(g.radius+3))
	along := func(t float64) graph.Pt { return start.Lerp(bow, t).Lerp(bow.Lerp(end, t), t) }
	points := make([]graph.Pt, 12)
	for i := range points {
		points[i] = along(0.95 * float64(i) / float64(len(points)-1))
	}
	p.Path(g.lettering()/6, colour, points...)
	p.Arrowhead(end, end.Sub(bow), 11, colour)
	return along(0.36)
}
