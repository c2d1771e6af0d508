package minefield

import (
	"fmt"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// Scene plays a script on a field.
type Scene struct {
	env                   ui.Env
	transport             transport
	fieldName, scriptName string
	// sliceLarge swaps the slice and the cuboid.
	sliceLarge bool
}

func newScene(env ui.Env) *Scene {
	s := &Scene{env: env, transport: transport{env: env}}
	if err := s.open(sampleFiles()); err != nil {
		panic("the embedded sample mission is damaged: " + err.Error())
	}
	return s
}

func (s *Scene) Tick(seconds float64) { s.transport.tick(seconds) }

func (s *Scene) Build(n *graph.Node) {
	area, gutter := n.Bounds, ui.Gutter(n)
	controls := area.CutBottom(s.transport.height(n), gutter)
	var column, script graph.Rect
	if ui.Narrow(n) {
		column = area.CutBottom(area.H*0.5, gutter)
		script = column.CutRight(column.W*0.47, gutter)
	} else {
		script = area.CutRight(graph.Clamp(area.W*0.2, 184, 288), gutter)
		column = area.CutRight(graph.Clamp(area.W*0.3, 200, 320), gutter)
	}
	score := column.CutBottom(graph.Clamp(column.H*0.36, 144, 184), gutter)

	m := s.transport.at(s.transport.time)
	s.buildViews(n, area, column, m)
	drawScore(n.Pen, ui.Panel(n.Pen, score, "Score"), m)
	buildScript(n, ui.Panel(n.Pen, script, s.scriptName), &s.transport)
	s.transport.build(n, controls)
}

func (s *Scene) buildViews(n *graph.Node, large, small graph.Rect, m moment) {
	reach := m.after(m.done).reach
	captions := [2]string{s.fieldName, fmt.Sprintf("Slice, %d×%d", 2*reach.X+1, 2*reach.Y+1)}
	panels := [2]graph.Rect{large, small}
	if s.sliceLarge {
		panels = [2]graph.Rect{small, large}
	}
	for i := range panels {
		isLarge := panels[i] == large
		if panels[i] = ui.Panel(n.Pen, panels[i], captions[i]); isLarge {
			text, colour := m.headline()
			strip := panels[i].CutBottom(32, 0).Inset(-ui.Gap, 0).Moved(graph.P(0, 4))
			n.Fill(strip, ui.Gap, colour.Alpha(0.14))
			n.Label(text, strip.Inset(ui.Gap, 0), ui.Strong.Sized(14).In(colour).Centred())
		}
	}
	drawCuboid(n.Pen, panels[0], m)
	buildSlice(n, panels[1], m)
	ui.Button{Label: "Swap the views", Icon: ui.SwapIcon, Look: ui.Quiet, Keys: ui.Keys("v"), OnTap: func() { s.sliceLarge = !s.sliceLarge }}.
		Build(n, graph.R(small.Right()-ui.Target, small.Y, ui.Target, ui.Target))
}
