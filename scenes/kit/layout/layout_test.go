package layout

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"quartet/scenes/kit/graph"
)

// placed records where its parts are built.
type placed []graph.Rect

func (p *placed) part(width, height float64) Part {
	return Sized(width, height, func(_ *graph.Node, r graph.Rect) { *p = append(*p, r) })
}

func TestRowsAndColumnsShareTheirRoom(t *testing.T) {
	var got placed
	for name, c := range map[string]struct {
		Part
		want placed
	}{
		"a row is centred":        {Row(got.part(40, 10), Part{}, got.part(52, 10)), placed{graph.R(50, 0, 40, 100), graph.R(98, 0, 52, 100)}},
		"what grows has the rest": {Row(got.part(40, 10), got.part(0, 10).Growing(1)), placed{graph.R(0, 0, 40, 100), graph.R(48, 0, 152, 100)}},
		"a column stacks":         {Column(got.part(0, 10).Growing(1), got.part(0, 30)), placed{graph.R(0, 0, 200, 62), graph.R(0, 70, 200, 30)}},
	} {
		got = nil
		c.Build(nil, graph.R(0, 0, 200, 100))
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAFlowGivesEachPartItsWidthAndOverlapsNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		widths := rapid.SliceOfN(rapid.Float64Range(44, 200), 1, 9).Draw(t, "widths")
		var got placed
		var parts []Part
		for _, width := range widths {
			parts = append(parts, got.part(width, 44))
		}
		flow, room := Flow(parts...), graph.Rect{W: rapid.Float64Range(200, 900).Draw(t, "room")}
		room.H = flow.Height(room.W)
		flow.Build(nil, room)
		for i, r := range got {
			inner := r.Inset(0.01, 0.01)
			overlaps := slices.ContainsFunc(got[:i], func(other graph.Rect) bool { return !other.Intersect(inner).Empty() })
			if r.W < widths[i]-0.01 || overlaps || !room.Contains(inner.At(0, 0)) || !room.Contains(inner.At(1, 1)) {
				t.Fatalf("part %d is at %v in %v", i, r, room)
			}
		}
	})
}
