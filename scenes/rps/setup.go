package rps

import (
	"quartet/engine/rps"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// askRounds sets up a new match. more, if set, adds to the dialog under the number of rounds.
func askRounds(env contract.Env, rounds int, more func(*graph.Node, *graph.Rect), start func(rounds int)) {
	env.Show(roundsDialog(env, &rounds, more, start))
}

// roundsDialog keeps the number that is chosen in rounds.
func roundsDialog(env contract.Env, rounds *int, more func(*graph.Node, *graph.Rect), start func(rounds int)) *ui.Dialog {
	return &ui.Dialog{
		Title: "New match", Width: 400,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			ui.Stepper{Label: "Rounds", Value: *rounds, Min: 1, Max: rps.MaxRounds, OnChange: func(v int) { *rounds = v }}.Build(n, r.CutTop(ui.Target, ui.Gap))
			if more != nil {
				more(n, &r)
			}
			return r.Y - n.Bounds.Y
		},
		Actions: ui.Submit(env, "Start", func() { start(*rounds) }),
	}
}

func newMatchButton(setUp func()) ui.Button {
	return ui.Button{Label: "New match", Keys: ui.Keys("n"), OnTap: setUp}
}
