package learn

import (
	"math"
	"slices"

	"quartet/engine/journey"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// road winds through a journey's stops: across a wide view, and down an upright one.
type road struct {
	// points are its middle line, in even steps.
	points []graph.Pt
	marks  []mark
	// along is the way that it goes, and middle the line that it winds about, at its start.
	along, middle graph.Pt
	// swing is how far it goes to either side, and wave the length of one bend to each.
	swing, wave float64
}

// mark is something that stands on the road.
type mark struct {
	// place is a stop's, or the journey's End. A chapter's sign has that of the stop after it.
	place int
	sign  bool
	// point is where on the road it is, and room what nothing else may take.
	point int
	room  graph.Rect
}

// The room of a stop, with its name, and of a sign.
const stopWidth, stopHeight, signWidth, signHeight = 122.0, 108.0, 150.0, 68.0

// layRoad starts at a view's corner, and puts each mark at the first point that is clear of those before it.
func layRoad(j *journey.Journey, view graph.Rect, upright bool) road {
	r := road{along: graph.P(1, 0), middle: view.At(0, 0.49), swing: min(165, (view.H-stopHeight)/2-14), wave: 560}
	if upright {
		r = road{along: graph.P(0, 1), middle: view.At(0.5, 0), swing: min(190, (view.W-signWidth)/2), wave: 440}
	}
	gone := 80.0
	step := func() {
		const length = 16
		angle := 2 * math.Pi * gone / r.wave
		side := func(angle float64) float64 { return (math.Cos(angle) - math.Cos(3*angle)/9) * 9 / 8 } // a wave with round bends
		slope := (side(angle+0.01) - side(angle)) / 0.01 * 2 * math.Pi * r.swing / r.wave
		r.points = append(r.points, r.at(gone, side(angle)))
		gone += length / math.Hypot(1, slope)
	}
	add := func(m mark, width, height float64) {
		for crowded := true; crowded; {
			step()
			m.point = len(r.points) - 1
			m.room = graph.Around(r.points[m.point], width, height)
			crowded = slices.ContainsFunc(r.marks[max(0, len(r.marks)-6):], func(other mark) bool { return other.room.Overlaps(m.room) })
		}
		r.marks = append(r.marks, m)
	}
	for place, stop := range j.Stops {
		if place == j.Opening(stop.Chapter) {
			add(mark{place: place, sign: true}, signWidth, signHeight)
		}
		add(mark{place: place}, stopWidth, stopHeight)
	}
	add(mark{place: j.End()}, stopWidth, stopHeight)
	return r
}

// at returns the point at some distance along, and some share of the swing to one side.
func (r road) at(distance, side float64) graph.Pt {
	return r.middle.Add(r.along.Mul(distance)).Add(r.along.Perp().Mul(side * r.swing))
}

// distanceTo returns how far along a place is.
func (r road) distanceTo(place int) float64 {
	m := r.marks[slices.IndexFunc(r.marks, func(m mark) bool { return m.place == place && !m.sign })]
	return m.room.Centre().Sub(r.middle).Dot(r.along)
}

// draw paints what is in view. The stretch after a stop that is done is lit.
func (r road) draw(p graph.Pen, view graph.Rect, world World, done func(place int) bool) {
	view = view.Inset(-50, -50)
	for bend := 1; float64(bend)*r.wave/2 < r.distanceTo(r.marks[len(r.marks)-1].place); bend++ {
		at := r.at(float64(bend)*r.wave/2, 0.7*float64(2*(bend%2)-1)) // in the hollow that the bend leaves
		if view.Contains(at) {
			world.Ornament(p.At(at, graph.Clamp(r.swing/150, 0.6, 1.3)), bend)
		}
	}
	stretches := func(draw func(from, to graph.Pt, lit bool)) {
		for i, m := range r.marks[1:] {
			lit := m.place == 0 || done(m.place-1)
			for point := r.marks[i].point; point < m.point; point++ {
				if view.Contains(r.points[point]) {
					draw(r.points[point], r.points[point+1], lit)
				}
			}
		}
	}
	stretches(func(from, to graph.Pt, _ bool) { p.Line(from, to, 40, world.Road.Mix(art.Night, 0.8)) })
	stretches(func(from, to graph.Pt, lit bool) { p.Line(from, to, 28, ui.Either(lit, litRoad, world.Road)) })
	stretches(func(from, _ graph.Pt, _ bool) { p.Disc(from, 2, graph.White.Alpha(0.5)) })
}

var litRoad = graph.Hex(0xE8A244)
