package rps

import (
	"context"

	"quartet/engine/rps/course"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// sparring lets a style be chosen, to meet the champion.
type sparring struct{ charting[course.Sparring] }

// choose takes the place of any earlier choice.
func (e *sparring) choose(style course.Style) {
	chosen, _ := course.Sparring{Goal: e.attempt.Goal}.Answer(context.Background(), style.ID) // only its styles are offered
	e.Show(chosen)
}

func (e *sparring) Screen(*graph.Node) layout.Screen {
	styles, chart := layout.Fill(0, e.buildStyles), layout.Fill(120, e.trial.Build)
	return layout.Screen{Stage: func(n *graph.Node, r graph.Rect) { arena.BuildLab(n, r, styles, chart) }}
}

func (e *sparring) buildStyles(n *graph.Node, r graph.Rect) {
	styles := e.attempt.Styles
	r = graph.Around(r.Centre(), r.W, min(r.H, 64*float64(len(styles))))
	for i, row := range r.Grid(1, len(styles), ui.Gap) {
		if styles[i] == e.attempt.Chosen {
			announce(n, "style", "Against the champion: "+styles[i].Title+".")
		}
		look := ui.ChosenIf(styles[i] == e.attempt.Chosen)
		ui.Button{Label: styles[i].Title, Look: look, OnTap: func() { e.choose(styles[i]) }}.Build(n, row)
	}
}
