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

// mostListed is how many mines a screen reader is told of.
const mostListed = 60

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
	left := slices.DeleteFunc(slices.Clone(s.sample), func(mine mines.Mine) bool { return s.mineAt(mine.At) == 0 })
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

// Clears says what some words would clear, if they were written next.
func Clears(draft mines.Draft, actions ...mines.Action) string {
	words := mines.Step(actions).String()
	if hit := len(draft.Try(actions...).Hit); hit > 0 {
		return words + " clears " + wording.Count(hit, "mine")
	}
	return words + " clears nothing"
}

// news says how a draft stands, so that each word that is written, erased or undone is heard.
func (g grid) news() string {
	d, step := g.Draft, "Before step 1"
	if d.Done > 0 {
		step = fmt.Sprintf("After step %d, %s", d.Done, cmp.Or(d.Script[d.Done-1].String(), "only the drop"))
	}
	return fmt.Sprintf("Planning. %s: the vessel is at %v, with %s left.", step, g.vessel, wording.Count(d.Left(), "mine"))
}

// cellName says where a cell is from the vessel, and what is in it.
func (g grid) cellName(at mines.Point) string {
	where := offsetName(cellAt(place(at).Sub(place(g.vessel))))
	if depth := g.Draft.DepthAfter(g.Draft.Done, at); depth > 0 {
		return fmt.Sprintf("Mine: %s, %s left.", where, wording.Count(g.Draft.StepsLeft(depth), "step"))
	}
	return "Empty: " + where + "."
}

// spots lists the most urgent mines, each as a button that flies there.
func (g grid) spots() (spots []graph.Spot) {
	for _, mine := range g.Moment.sample {
		if g.Draft.DepthAfter(g.Draft.Done, mine.At) == 0 {
			continue
		}
		at := within(g.screen(place(mine.At)), g.area.Centre(), graph.P(g.area.W/2, g.area.H/2))
		spot := graph.Spot{Name: g.cellName(mine.At), Bounds: graph.Around(at, g.cell, g.cell)}
		if g.OnWrite != nil {
			spot.OnTap = func() { g.flyTo(mine.At) }
		}
		spots = append(spots, spot)
		if len(spots) == mostListed {
			break
		}
	}
	return spots
}

// DraftHeadline is Headline for the planning board, where the moment's run stands as a draft does.
func (m Moment) DraftHeadline(draft mines.Draft) (string, graph.Colour) {
	if draft.LastChance() {
		return fmt.Sprintf("Fire now: step %d is the last chance", draft.Done), ui.Danger
	}
	written := m.Written(draft)
	if written.Unfinished && draft.Left() == 0 && draft.Done > 0 {
		return fmt.Sprint("The field is clear after step ", draft.Done), ui.Good
	}
	return written.Headline()
}
