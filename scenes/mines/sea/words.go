package sea

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// news says what the last whole step did.
func (m Moment) news() string {
	if m.done == 0 {
		return ""
	}
	frame := m.Frames[m.done]
	step := cmp.Or(m.Script[m.done-1].String(), "only the drop")
	return fmt.Sprintf("Step %d: %s. %s hit, %d left.", m.done, step, wording.Count(len(frame.Hit), "mine"), frame.Left)
}

// spots lists the mines that are left, or of a crowd those that are nearest in depth.
func (s slice) spots() (spots []graph.Spot) {
	const mostListed = 60
	left := slices.DeleteFunc(slices.Clone(s.sample), func(mine mines.Mine) bool { return s.mineAt(mine.At) == 0 })
	slices.SortStableFunc(left, func(a, b mines.Mine) int { return a.Depth - b.Depth })
	for _, mine := range left[:min(len(left), mostListed)] {
		depth := "passed"
		if distance := s.distance(mine.Depth); distance > 0 {
			depth = fmt.Sprint(distance, " km down")
		}
		spots = append(spots, graph.Spot{
			Name:   fmt.Sprintf("Mine: %s, %s.", s.bearing(mine), depth),
			Bounds: graph.Around(s.screen(place(mine.At)), s.cell, s.cell),
		})
	}
	return spots
}

// Headline says how the run ended, or warns of a mine. It is empty when there is nothing to say.
func (m Moment) Headline() (string, graph.Colour) {
	if m.Ended() && m.Ending == mines.MinePassed {
		passed, _ := m.Passed()
		return fmt.Sprintf("Fail: step %d sank to the mine marked * (%s)", m.Steps(), m.bearing(passed)), ui.Danger
	}
	if m.Ended() {
		return ui.Either(m.Passes(), "Pass: ", "Fail: ") + m.Reason(), m.verdictColour()
	}
	if mine, urgent := m.urgent(m.done); urgent && m.mineAt(mine.At) > 0 {
		return fmt.Sprintf("Warning: %s left to clear the mine %s", wording.Count(mine.Depth-m.done, "step"), m.bearing(mine)), ui.Danger
	}
	return "", graph.Colour{}
}

// Standing returns the result, or until there is one, the score so far.
func (m Moment) Standing() string {
	switch {
	case m.Ended():
		return m.Result()
	case m.Faulty:
		return ""
	}
	return fmt.Sprint(m.tally.Score(), " so far")
}
