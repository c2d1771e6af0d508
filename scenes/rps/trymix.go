package rps

import (
	"math/big"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// bestReplies are the moves that can expect the most.
func bestReplies(expected []*big.Rat) (best []rps.Move) {
	for _, move := range rps.Moves() {
		if expected[move].Cmp(slices.MaxFunc(expected, (*big.Rat).Cmp)) == 0 {
			best = append(best, move)
		}
	}
	return best
}

// evenly mixes some moves.
func evenly(moves []rps.Move) (mix twelfths) {
	for _, move := range moves {
		mix[move] = whole / len(moves)
	}
	return mix
}

// tryMix lets a mix play on the lab's table, against its opponent or one who knows the mix. It leaves the match as it is.
func (s *strategyTab) tryMix() {
	t, lab, exploited := &trial{env: s.env}, s.lab(), 0
	run := func() {
		chance := timeline.Chance(s.env.Seed())
		var cpu rps.Opponent = opponents.NewMixer(lab.Ticked, lab.OnlyOne, lab.Table, chance)
		if exploited == 1 {
			cpu = opponents.Blind{Mix: evenly(bestReplies(lab.Table.CPUExpects(s.tried.mix()))).mix(), Chance: chance}
		}
		t.run(opponents.Blind{Mix: s.tried.mix(), Chance: chance}, cpu, lab.Table.Human)
	}
	ticked := "Those ticked"
	if len(lab.Ticked) <= 1 {
		ticked = append(lab.Ticked, opponents.Random)[0].String()
	}
	s.env.Show(&ui.Dialog{
		Title: "Try a mix", Width: 760, OnClose: t.clear, Actions: func() []ui.Button { return []ui.Button{t.button(run)} },
		Body: func(n *graph.Node) float64 {
			picker := mixPicker{s.tried, 0, func(mix twelfths) { s.tried = mix; t.clear() }}
			rival := ui.Choice{ID: "rival", Options: []string{ticked, "Its best reply"}, Chosen: exploited, OnChoose: func(i int) { exploited = i; t.clear() }}
			outcome := layout.Column(layout.Sized(0, ui.Target, rival.Build), layout.Fill(110, t.build))
			height := map[ui.Form]float64{ui.Wide: 320, ui.Upright: 460, ui.Short: 200}[ui.FormOf(n)]
			about := layout.Text("Drag the ball to set your mix, and choose what it plays against. Your match is not affected.", ui.Body)
			return layout.Place(n, layout.Column(about, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
				buildLab(n, r, layout.Fill(0, picker.build), outcome)
			})))
		},
	})
}
