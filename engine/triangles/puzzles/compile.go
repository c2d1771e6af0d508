package puzzles

import (
	"context"
	"slices"
	"strings"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// quota is how many puzzles of a theme the collection has, and how hard the idea itself is.
type quota struct {
	count, hardness int
	// warmUp themes are those that Greedy gets right.
	warmUp bool
}

// Compile searches plausible games afresh, and returns what All should. Saves name a puzzle by its place in the list.
func Compile() []Puzzle {
	quotas := map[Theme]quota{
		Take: {1, 0, true}, SafeLine: {2, 100, true}, SmallestGift: {2, 200, true},
		LeaveTwo: {30, 300, false}, LeaveFour: {22, 305, false}, LargerGift: {23, 301, false},
		Sacrifice: {30, 302, false}, BigSacrifice: {22, 304, false},
	}
	wanted := 0
	for _, q := range quotas {
		wanted += q.count
	}
	ctx, search, chance := context.Background(), new(solver.Solver), timeline.Chance(1)
	var all []Puzzle
	difficulty, seen := map[string]int{}, map[string]bool{}
	for len(all) < wanted {
		for _, c := range candidates(ctx, search, chance) {
			q, b := quotas[c.Theme], c.Game().Board()
			decisions, _ := Decisions(ctx, search, b)
			plain := decisions == 0 && b.Open() > 2
			if q.count == 0 || q.warmUp && !plain || !q.warmUp && !c.tricky || seen[shape(b)] {
				continue
			}
			q.count--
			quotas[c.Theme], seen[shape(b)], all = q, true, append(all, c.Puzzle)
			difficulty[c.Position] = q.hardness + 4*decisions + len(b.Legal())
			break // a game's other puzzles are too like this one
		}
	}
	slices.SortStableFunc(all, func(a, b Puzzle) int { return difficulty[a.Position] - difficulty[b.Position] })
	return all
}

// shape is the same for positions whose legal lines are turns or reflections of each other's.
func shape(b triangles.Board) string {
	last := b.Size().Rows - 1
	turn := func(p triangles.Point) triangles.Point { return triangles.Point{Row: p.Col, Col: last - p.Row} }
	flip := func(p triangles.Point) triangles.Point { return triangles.Point{Row: p.Col, Col: p.Row} }
	lines := b.Legal()
	var images []string
	for _, move := range []func(triangles.Point) triangles.Point{turn, turn, turn, flip, turn, turn, turn, flip} {
		names := make([]string, len(lines))
		for i, line := range lines {
			lines[i] = triangles.Join(move(line.From), move(line.To))
			names[i] = lines[i].String()
		}
		slices.Sort(names)
		images = append(images, strings.Join(names, ","))
	}
	return slices.Min(images)
}
