package mines

import (
	"fmt"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// news says what the last whole step did.
func (m moment) news() string {
	if m.done == 0 {
		return ""
	}
	frame := m.Frames[m.done]
	step := ui.Either(len(m.Script[m.done-1]) == 0, "only the drop", m.Script[m.done-1].String())
	return fmt.Sprintf("Step %d: %s. %s hit, %d left.", m.done, step, wording.Count(len(frame.Hit), "mine"), frame.Left)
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

// cellName says where a cell of the painter is, and what is in it.
func (s *sandbox) cellName(at mines.Point) string {
	where := ui.Either(at == mines.Point{}, "Straight below", at.String())
	if depth := s.field().Depth(at); depth > 0 {
		return fmt.Sprintf("%s: a mine %d km down", where, depth)
	}
	return where + ": empty"
}

// cellsAround lists the painter's cells as buttons. Of a large field it has those near the cursor, which follows each press.
func (s *sandbox) cellsAround(b *brush, screen func(mines.Point) graph.Pt, side float64) (spots []graph.Spot) {
	const reach = 5
	lastX, lastY := max(0, s.field().Width()/2-reach), max(0, s.field().Height()/2-reach)
	middle := mines.Point{X: min(max(b.cursor.X, -lastX), lastX), Y: min(max(b.cursor.Y, -lastY), lastY)}
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if at := middle.Add(mines.Point{X: x, Y: y}); s.field().Contains(at) {
				press := func() { b.cursor = at; s.paint(at, s.dab(at), false) }
				spots = append(spots, graph.Spot{Name: s.cellName(at), Bounds: graph.Around(screen(at), side, side), OnTap: press})
			}
		}
	}
	return spots
}

// shapeOf says which cells a pattern hits. It is empty for a move.
func shapeOf(action mines.Action) string {
	return map[mines.Action]string{
		mines.Alpha: "hits the four diagonal neighbours",
		mines.Beta:  "hits one cell north, south, east and west",
		mines.Gamma: "hits straight below, and one cell east and west",
		mines.Delta: "hits straight below, and one cell north and south",
	}[action]
}
