package mines

import (
	"iter"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// A run's time counts steps. These are shares of a step, and of a volley.
const (
	dropBegins = 0.76
	moveLength = 0.26
	impact     = 0.68
)

// warningDistance is how many km below the vessel a mine becomes urgent.
const warningDistance = 2

// run adds to a mines.Run the facts about each step that are slow to find in a large field.
type run struct {
	*mines.Run
	facts map[int]stepFacts
	// sample is all the mines, or of a dense field as many as can be drawn.
	sample []mines.Mine
}

type stepFacts struct {
	reach      mines.Point
	shallowest mines.Mine // of depth 0 when no mine is left
}

// newRun takes the last run's sample if the field is the same, since a full one is slow to go through.
func newRun(field *mines.Field, script mines.Script, last run) run {
	const mostDrawn = 2000
	next := run{mines.Play(field, script), map[int]stepFacts{}, last.sample}
	if last.Run != nil && last.Field == field {
		return next
	}
	next.sample = nil
	skip, every := 0, 1+field.Count()/(mostDrawn+1)
	for mine := range field.Mines() {
		if skip--; skip < 0 {
			next.sample, skip = append(next.sample, mine), every-1
		}
	}
	return next
}

func (r run) after(k int) stepFacts {
	facts, known := r.facts[k]
	if !known {
		facts.reach = r.Reach(k)
		facts.shallowest, _ = r.Shallowest(k)
		r.facts[k] = facts
	}
	return facts
}

// urgent returns the mine that will be passed soonest after k steps, if that is soon.
func (r run) urgent(k int) (mines.Mine, bool) {
	mine := r.after(k).shallowest
	return mine, mine.Depth > 0 && mine.Depth-k <= warningDistance
}

// span returns when the action at index i of a step begins and ends, as shares of the step.
func span(step mines.Step, i int) (begin, end float64) {
	if len(step) == 1 {
		return 0, dropBegins
	}
	handover := moveLength
	if step[0].Fires() {
		handover = dropBegins - moveLength
	}
	return [2]float64{0, handover}[i], [2]float64{handover, dropBegins}[i]
}

// moment is how a run looks at a time. Nothing in it depends on how that time was reached.
type moment struct {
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

	// targets are the cells of the step's volley, from when it is fired.
	targets []mines.Point
	origin  graph.Pt
	flight  float64 // from 0 at launch to 1 at impact
	hit     []mines.Mine
	blast   float64 // from 0 at impact to 1 at the step's end

	// heading is where the next step will take the vessel, when that is being previewed.
	heading *graph.Pt
	// unfinished is set when the run has no result to show, since its script is still being written or is faulty.
	unfinished, faulty bool
	// hurried is set when blasts may come more than three times a second, and so must not flash.
	hurried bool
}

func (r run) at(time float64) moment {
	done := min(int(time), r.Steps())
	m := moment{run: r, time: time, done: done, course: r.courseAfter(done), vessel: place(r.Frames[done].Vessel), tally: r.Frames[done].Tally}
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
			m.targets = append(m.targets, cellAt(m.vessel).Add(offset))
		}
		strikes := graph.Lerp(begin, end, impact)
		if m.flight = graph.Span(share, begin, strikes); m.flight == 1 {
			m.hit, m.blast = r.Frames[done+1].Hit, graph.Span(share, strikes, 1)
		}
	}
	return m
}

// courseAfter returns the last move of the first k steps. The vessel starts facing east.
func (r run) courseAfter(k int) graph.Pt {
	for ; k > 0; k-- {
		if from, to := r.Frames[k-1].Vessel, r.Frames[k].Vessel; from != to {
			return place(to).Sub(place(from))
		}
	}
	return graph.P(1, 0)
}

// minesWithin yields the mines that remain in a rectangle of cells.
func (m moment) minesWithin(low, high mines.Point) iter.Seq[mines.Mine] {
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
func (m moment) bearing(mine mines.Mine) string {
	offset := cellAt(place(mine.At).Sub(m.vessel))
	return ui.Either(offset == mines.Point{}, "straight below", offset.String())
}

// aiming adds the footprint of the next step, without carrying it out.
func (m moment) aiming() moment {
	if m.done < m.Steps() {
		planned := m.at(float64(m.done) + dropBegins)
		m.targets, m.heading = planned.targets, &planned.vessel
	}
	return m
}

// secondActionBegins returns the share of a step that its first action takes, if it has two.
func (r run) secondActionBegins(step int) float64 {
	if step >= r.Steps() || len(r.Script[step]) < 2 {
		return 0
	}
	begin, _ := span(r.Script[step], 1)
	return begin
}

func (m moment) depth() float64 { return float64(m.done) + m.drop }

// mineAt returns the depth of the mine at a cell, or 0.
func (m moment) mineAt(cell mines.Point) int {
	depth := m.DepthAfter(m.done, cell)
	if depth > 0 && slices.Contains(m.hit, mines.Mine{At: cell, Depth: depth}) {
		return 0
	}
	return depth
}

// distance is how far a mine lies below the vessel, to the nearest km.
func (m moment) distance(depth int) int { return depth - int(math.Round(m.depth())) }

func (m moment) ended() bool { return m.done == m.Steps() && !m.unfinished }
