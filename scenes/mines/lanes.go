package mines

import (
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// lane is one script's run, and whose it is.
type lane struct {
	name string
	// side is a seat, or kind.Nobody.
	side int
	run  *mines.Run
}

// lanesOf returns a finished race's.
func lanesOf(game race.State, names [2]string) []lane {
	return []lane{{names[0], 0, game.Runs[0]}, {names[1], 1, game.Runs[1]}}
}

// lanes plays one or more runs on the same field in step, each in a panel of its own, and all seen from one place.
type lanes struct {
	env       contract.Env
	all       []lane
	transport *sea.Transport
	views     *sea.Views
}

func newLanes(env contract.Env, all ...lane) *lanes {
	l := &lanes{env: env, all: all, transport: sea.NewTransport(env), views: sea.NewViews()}
	var runs []*mines.Run
	for _, one := range all {
		runs = append(runs, one.run)
	}
	l.transport.LoadTogether(runs)
	return l
}

func (l *lanes) play() {
	l.transport.Jump(0)
	l.transport.Play()
}

func (l *lanes) showEnd()    { l.transport.Jump(l.transport.Steps()) }
func (l *lanes) atEnd() bool { return l.transport.IsAt(l.transport.Steps()) }

// build puts the panels in a row, or in an upright window one above another, with the controls under them.
func (l *lanes) build(n *graph.Node, r graph.Rect) {
	l.transport.Build(n, r.CutBottom(ui.Target, ui.Gap), nil, l.play)
	panels := r.Columns(len(l.all), ui.Gutter(n))
	if ui.FormOf(n) == ui.Upright {
		panels = r.Grid(1, len(l.all), ui.Gap)
	}
	for i, m := range l.transport.Moments() {
		l.buildPanel(n.Child(fmt.Sprint("lane ", i), panels[i]), l.all[i], m)
	}
}

func (l *lanes) buildPanel(n *graph.Node, one lane, m sea.Moment) {
	const stepsWidth, leastCuboid, leastForReason = 140, 180, 200
	ui.Glass(n.Pen, n.Bounds)
	r := n.Bounds.Inset(12, ui.Gap)
	reason, colour := m.Headline()
	score := ui.Heading.In(ui.Amber).Right()
	if m.Ended() {
		score = score.In(colour)
		n.News = fmt.Sprintf("%s: %s. %s.", one.name, m.Result(), reason)
	}
	header := r.CutTop(26, 2)
	n.Label(m.Standing(), header.CutRight(min(score.Width(m.Standing()), header.W/2), ui.Gap), score)
	one.drawName(n.Pen, header)
	if r.H >= leastForReason {
		n.Block(reason, r.CutBottom(38, 0), ui.Caption.In(colour).Centred())
	}
	steps := stepList("Steps of "+one.name, one.run.Script, min(l.transport.Current(), one.run.Steps())-1)
	switch {
	case r.H >= max(r.W, 2*leastCuboid):
		steps.Build(n, r.CutBottom(5*stepHeight, ui.Gap))
	case r.W >= stepsWidth+leastCuboid:
		steps.Build(n, r.CutRight(stepsWidth, ui.Gap))
	}
	cuboid := l.views.BuildCuboid(n, r, m)
	cuboid.Name, cuboid.News = "Cuboid of "+one.name, "" // several would speak at once
}

func (one lane) drawName(p graph.Pen, r graph.Rect) {
	if one.side != kind.Nobody {
		ui.Mark(p, r.CutLeft(14, 6).Centre(), 6, one.side)
	}
	p.Heading().Label(one.name, r, ui.Strong)
}

// buttons has the way to the scripts, in a window whose panels may have no room for them.
func (l *lanes) buttons(n *graph.Node) []ui.Button {
	if ui.Roomy(n) && len(l.all) < 3 {
		return nil
	}
	return []ui.Button{layout.Drawer(l.env, "Steps", "The steps", 520, l.allSteps)}
}

func (l *lanes) allSteps() layout.Part {
	const width, nameHeight = 140, 28
	var columns []layout.Part
	for i, one := range l.all {
		height := nameHeight + stepHeight*float64(max(1, len(one.run.Script)))
		columns = append(columns, layout.Sized(width, height, func(parent *graph.Node, r graph.Rect) {
			n := parent.Child(i, r)
			one.drawName(n.Pen, r.CutTop(nameHeight, 0))
			steps := stepList("", one.run.Script, -1)
			for step := range steps.Count { // the dialog does the scrolling
				steps.Row(n, step, r.CutTop(stepHeight, 0))
			}
		}).Growing(1))
	}
	return layout.Flow(columns...)
}
