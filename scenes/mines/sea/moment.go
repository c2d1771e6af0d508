package sea

import (
	"iter"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
)

// A run's time counts steps. These are shares of a step, and of a volley.
const (
	dropBegins = 0.76
	moveLength = 0.26
	impact     = 0.68
)

// warningDistance is how many km below the vessel a mine becomes urgent.
const warningDistance = 2

// span returns when the action at index i of a step begins and ends, as shares of the step.
func span(step mines.Step, i int) (begin, end float64) {
	if len(step) == 1 {
		return 0, dropBegins
	}
	handover := moveLength
	if step[0].Fires() {
		handover = dropBegins - moveLength
	}
	if i == 0 {
		return 0, handover
	}
	return handover, dropBegins
}

// Moment is how a run looks at a time. Nothing in it depends on how that time was reached.
type Moment struct {
	run
	time   float64
	done   int // whole steps
	vessel graph.Pt
	// course is the last move, or the present one, and thrust rises and falls through that.
	course graph.Pt
	thrust float64
	// drop is how far the step's drop has come, from 0 to 1.
	drop  float64
	tally mines.Tally

	// Targets are the cells of the step's volley, from when it is fired.
	Targets []mines.Point
	origin  graph.Pt
	flight  float64 // from 0 at launch to 1 at impact
	hit     []mines.Mine
	blast   float64 // from 0 at impact to 1 at the step's end

	// heading is where the next step will take the vessel, when that is being previewed.
	heading *graph.Pt
	// Unfinished is set when the run has no result to show, since its script is still being written or is faulty.
	Unfinished, Faulty bool
	// hurried is set when blasts may come more than three times a second, and so must not flash.
	hurried bool
}

// At returns how the run looks after a time, in steps.
func (r run) At(time float64) Moment {
	done := min(int(time), r.Steps())
	m := Moment{run: r, time: time, done: done, course: r.courseAfter(done), vessel: place(r.Frames[done].Vessel), tally: r.Frames[done].Tally}
	share := time - float64(done)
	if share == 0 || done == r.Steps() {
		return m
	}
	m.drop = graph.EaseInOut(graph.Span(share, dropBegins, 1))
	step := r.Script[done]
	for i, action := range step {
		begin, end := span(step, i)
		if share < begin {
			break
		}
		if !action.Fires() {
			m.vessel = m.vessel.Add(place(action.Shift()).Mul(graph.EaseInOut(graph.Span(share, begin, end))))
			m.course, m.thrust = place(action.Shift()), graph.Pulse(graph.Span(share, begin, end))
			m.tally.Moves++
			continue
		}
		m.origin = m.vessel
		m.tally.Volleys++
		for _, offset := range action.Offsets() {
			m.Targets = append(m.Targets, cellAt(m.vessel).Add(offset))
		}
		strikes := graph.Lerp(begin, end, impact)
		m.flight = graph.Span(share, begin, strikes)
		if m.flight == 1 {
			m.hit, m.blast = r.Frames[done+1].Hit, graph.Span(share, strikes, 1)
		}
	}
	return m
}

// minesWithin yields the mines that remain in a rectangle of cells.
func (m Moment) minesWithin(low, high mines.Point) iter.Seq[mines.Mine] {
	return func(yield func(mines.Mine) bool) {
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				at := mines.Point{X: x, Y: y}
				if depth := m.mineAt(at); depth > 0 && !yield(mines.Mine{At: at, Depth: depth}) {
					return
				}
			}
		}
	}
}

// bearing places a mine from the vessel, as the slice shows it.
func (m Moment) bearing(mine mines.Mine) string {
	return offsetName(cellAt(place(mine.At).Sub(m.vessel)))
}

func offsetName(offset mines.Point) string {
	if offset == (mines.Point{}) {
		return "straight below"
	}
	return offset.String()
}

// Aiming adds the footprint of the next step, without carrying it out.
func (m Moment) Aiming() Moment {
	if m.done < m.Steps() {
		planned := m.At(float64(m.done) + dropBegins)
		m.Targets, m.heading = planned.Targets, &planned.vessel
	}
	return m
}

// Written returns the moment after the steps of a draft. A pass counts there only once it has been flown.
func (m Moment) Written(draft mines.Draft) Moment {
	written := m.At(float64(draft.Done))
	flown := m.Ended() && m.Passes()
	written.Unfinished, written.Faulty = !flown && !draft.Sunk(), m.Faulty
	return written
}

func (m Moment) depth() float64 { return float64(m.done) + m.drop }

// mineAt returns the depth of the mine at a cell, or 0.
func (m Moment) mineAt(cell mines.Point) int {
	depth := m.DepthAfter(m.done, cell)
	if depth > 0 && slices.Contains(m.hit, mines.Mine{At: cell, Depth: depth}) {
		return 0
	}
	return depth
}

// distance is how far a mine lies below the vessel, to the nearest km.
func (m Moment) distance(depth int) int { return depth - int(math.Round(m.depth())) }

// Ended reports whether the run has a result to show.
func (m Moment) Ended() bool { return m.done == m.Steps() && !m.Unfinished }

// Tint darkens the water as the vessel falls, in steps too small to see.
func (m Moment) Tint() graph.Colour {
	const steps = 24
	fallen := math.Round(steps*m.depth()/float64(max(8, m.Steps(), m.Field.Deepest()))) / steps
	return graph.White.Mix(graph.Hex(0x404C78), fallen)
}
