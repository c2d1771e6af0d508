package minefield

import (
	"fmt"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// news says what the last whole step did.
func (m moment) news() string {
	if m.done == 0 {
		return ""
	}
	frame := m.Frames[m.done]
	step := ui.Either(len(m.Script[m.done-1]) == 0, "only the drop", m.Script[m.done-1].String())
	return fmt.Sprintf("Step %d: %s. %s hit, %d left.", m.done, step, ui.Count(len(frame.Hit), "mine"), frame.Left)
}

// spots lists the mines that are left, or of a crowd those that are nearest in depth.
func (s slice) spots() (spots []graph.Spot) {
	const mostListed = 60
	left := slices.DeleteFunc(slices.Clone(s.sample), func(mine mines.Mine) bool { return s.mineAt(mine.At) == 0 })
	slices.SortStableFunc(left, func(a, b mines.Mine) int { return a.Depth - b.Depth })
	for _, mine := range left[:min(len(left), mostListed)] {
		depth := ui.Either(s.distance(mine.Depth) > 0, fmt.Sprint(s.distance(mine.Depth), " km down"), "passed")
		spots = append(spots, graph.Spot{
			Name: fmt.Sprintf("Mine: %s, %s.", s.bearing(mine), depth), Bounds: graph.Around(s.screen(place(mine.At)), s.cell, s.cell),
		})
	}
	return spots
}
