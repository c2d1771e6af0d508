package mines

import (
	"quartet/engine/mines/course"
	"quartet/engine/mines/missions"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// choose shows the missions as a chart of the descent.
func (s *missionTab) choose() {
	s.env.Show(&ui.Dialog{Title: "The descent", Width: 900, Body: s.buildChart, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Watch the sample", OnTap: ui.Dismissing(s.env, func() { s.open(missions.Sample()) })},
			{Label: "Endless patrols", OnTap: ui.Dismissing(s.env, s.choosePatrol)},
		}
	}})
}

func (s *missionTab) buildChart(n *graph.Node) float64 {
	var chart sea.Chart
	for i, mission := range missions.Designed() {
		chart = append(chart, sea.Stop{
			Title:   mission.Title,
			Field:   mission.Field,
			Stars:   course.Mines.Puzzles()[i].Stars(s.env.Library()),
			Current: mission.ID == s.Now().Mission.ID,
			OnTap:   ui.Dismissing(s.env, func() { s.open(mission) }),
		})
	}
	return chart.Build(n)
}

func (s *missionTab) choosePatrol() {
	seed := int(s.env.Seed())
	about := layout.Text("A patrol is a new field, made from its number. Everyone who flies that number gets the same one.", ui.Body)
	number := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		ui.Stepper{Label: "Patrol number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r)
	})
	s.env.Show(&ui.Dialog{
		Title: "Endless patrols", Width: 420, Body: body(about, number),
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Fly the patrol", Look: ui.Primary, OnTap: ui.Dismissing(s.env, func() { s.patrol(uint64(seed)) })}}
		},
	})
}
