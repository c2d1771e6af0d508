package sea

import (
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
)

// run adds to a mines.Run the facts about each step that are slow to find in a large field.
type run struct {
	*mines.Run
	facts map[int]stepFacts
	// sample is all the mines, or of a dense field as many as can be drawn, the shallowest first.
	sample []mines.Mine
}

type stepFacts struct {
	reach      mines.Point
	shallowest mines.Mine // of depth 0 when no mine is left
}

// newRun takes the last run's sample if the field is the same, since a full one is slow to go through.
func newRun(played *mines.Run, last run) run {
	const mostDrawn = 2000
	field := played.Field
	next := run{played, map[int]stepFacts{}, last.sample}
	if last.Run != nil && last.Field == field {
		return next
	}
	next.sample = nil
	seen, every := 0, 1+field.Count()/(mostDrawn+1)
	for mine := range field.Mines() {
		if seen%every == 0 {
			next.sample = append(next.sample, mine)
		}
		seen++
	}
	slices.SortStableFunc(next.sample, func(a, b mines.Mine) int { return a.Depth - b.Depth })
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

// urgent returns the mine that will be seen soonest after k steps, if that is soon.
func (r run) urgent(k int) (mines.Mine, bool) {
	mine := r.after(k).shallowest
	return mine, mine.Depth > 0 && mine.Depth-k <= warningDistance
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
