package exam

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/referee"
)

func TestAdviceFitsTheMisses(t *testing.T) {
	var safeButWrong, gift Answer
	for _, q := range Practice().Questions {
		board := q.Game().Board()
		for _, line := range board.Legal() {
			miss := Answer{Position: q.Position, Theme: q.Theme, Line: line.String(), Lost: q.Lost[line.String()]}
			switch {
			case q.Theme != puzzles.SafeLine || miss.Lost == 0:
			case slices.Contains(chains.Safe(board), line):
				safeButWrong = miss
			default:
				gift = miss
			}
		}
	}
	crash := Answer{Theme: puzzles.SafeLine, Foul: &referee.Foul{Kind: referee.Disconnected}}
	const basic, further = "no triangle its second side", "who will run out of safe lines"
	for name, c := range map[string]struct {
		answers []Answer
		want    []string
	}{
		"no miss":          {[]Answer{{Theme: puzzles.SafeLine}, {Theme: puzzles.Take, Lost: 1}}, nil},
		"only safe lines":  {[]Answer{safeButWrong, safeButWrong}, []string{further}},
		"only gifts":       {[]Answer{gift}, []string{basic}},
		"only crashes":     {[]Answer{crash, crash}, []string{"2 got no legal line."}},
		"gifts and safety": {[]Answer{safeButWrong, gift}, []string{basic, further}},
	} {
		if got := (Result{Answers: c.answers}).Advice(puzzles.SafeLine); !slices.EqualFunc(got, c.want, strings.Contains) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	for _, theme := range Themes {
		if wrongOfItsKind[theme] == "" {
			t.Errorf("%s has no advice for a wrong line of its kind", theme)
		}
	}
}
