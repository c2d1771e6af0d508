package mines

import (
	"fmt"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// choose shows the missions as a chart of the descent.
func (s *missionTab) choose() {
	s.env.Show(&ui.Dialog{Title: "The descent", Width: 900, Body: func(n *graph.Node) float64 { return s.buildChart(n, n.Bounds) }, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Watch the sample", OnTap: func() { s.env.Dismiss(); s.open(sampleMission()) }},
			{Label: "Endless patrols", OnTap: func() { s.env.Dismiss(); s.choosePatrol() }},
		}
	}})
}

func (s *missionTab) choosePatrol() {
	seed := int(s.env.Seed())
	about := layout.Text("A patrol is a new field, made from its number. Everyone who flies that number gets the same one.", ui.Body)
	number := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		ui.Stepper{Label: "Patrol number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r)
	})
	s.env.Show(&ui.Dialog{Title: "Endless patrols", Width: 420, Body: func(n *graph.Node) float64 { return layout.Place(n, layout.Column(about, number)) },
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Fly the patrol", Look: ui.Primary, OnTap: func() { s.env.Dismiss(); s.patrol(uint64(seed)) }}}
		}})
}

// buildChart strings the missions on a cable that winds down into darker water, and returns its height.
func (s *missionTab) buildChart(n *graph.Node, r graph.Rect) float64 {
	const stopWidth, stopHeight, slope = 136, 130, 16
	all := designedMissions()
	columns := max(2, int(r.W/stopWidth))
	r.H = float64((len(all)+columns-1)/columns)*stopHeight + slope + ui.Pad
	n.Blend(r, ui.Corner, sky[0].Mix(sky[1], 0.25), graph.Hex(0x030A1E))
	stops := make([]graph.Rect, len(all))
	for i := range stops {
		row, along := i/columns, i%columns
		column, width := ui.Either(row%2 == 0, along, columns-1-along), r.W/float64(columns)
		stops[i] = graph.R(r.X+width*float64(column), r.Y+ui.Gap+stopHeight*float64(row)+slope*float64(along)/float64(columns-1), width, stopHeight-slope)
	}
	for i := 1; i < len(stops); i++ {
		from, to := stops[i-1].At(0.5, 0.33), stops[i].At(0.5, 0.33)
		bend := graph.P(ui.Either(i%columns != 0, 0, ui.Either(from.X > r.Centre().X, 0.62, -0.62)*stops[i].W), 0)
		flown := starsOf(s.env.Library(), all[i-1]) > 0
		n.Path(2.5, ui.Either(flown, ui.Amber, graph.Hex(0x3F7FA6)), graph.Curve(12, from, from.Add(bend), to.Add(bend), to)...)
	}
	for i, stop := range stops {
		s.buildStop(n, i, stop.Inset(6, 0))
	}
	return r.H
}

func (s *missionTab) buildStop(parent *graph.Node, i int, r graph.Rect) {
	mission, n := designedMissions()[i], parent.Child(i, r)
	n.Behaviour = graph.Behaviour{Name: mission.Name, Focusable: true, OnTap: func() { s.env.Dismiss(); s.open(mission) }}
	current := mission.Name == s.Now().Name
	if shown := graph.State[bool](n); current && !*shown {
		*shown = true
		n.Focus() // which scrolls the chart to it
	}
	p := ui.Face(n, ui.Corner, graph.Colour{})
	port, stars := r.At(0.5, 0.33), starsOf(s.env.Library(), mission)
	const radius = 35
	art.Ball(p, port, radius, ui.Either(stars > 0, art.Brass, art.Steel))
	p.Disc(port, radius-4, graph.Hex(0x082B50))
	drawFromAbove(p, graph.Around(port, 1.3*radius, 1.3*radius), mission.Field)
	if current {
		drawVessel(p, port.Plus(-radius, -0.55*radius), 40, 1, 0.15)
	}
	r.CutTop(r.H*0.33+radius, 0)
	p.Label(fmt.Sprintf("%d. %s", i+1, mission.Name), r.CutTop(22, 0).Inset(6, 0), ui.Caption.In(ui.Ink).Centred())
	art.Stars(p, graph.Around(r.At(0.5, 0.4), 51, r.H), stars)
}
