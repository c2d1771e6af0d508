package triangles

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// coachPanel shows a comment beside the chart. A small window has one count at a time.
func (s *reviewTab) coachPanel(n *graph.Node, said comment) layout.Part {
	chart := layout.Fill(ui.Target, chart{wholeLine(s.game), s.seating(), s.analyst, s.game.Shown(), s.game.Seek}.build)
	var strips []layout.Part
	for i, count := range said.counts {
		strips = append(strips, s.strip(i, count, ui.FormOf(n) != ui.Short))
	}
	if len(strips) > 1 && !roomForBothCounts(n) {
		shown := s.pointed.count
		other := ui.Button{Label: "The other line's count", Icon: ui.SwapIcon, Repeats: true, OnTap: func() { s.pointed = pointing{count: 1 - shown} }}
		strips = []layout.Part{layout.Row(strips[shown].Growing(1), layout.Button(other)).Growing(0)}
	}
	if ui.FormOf(n) != ui.Wide {
		controls := []layout.Part{chart}
		for _, button := range said.buttons {
			controls = append(controls, layout.Button(button))
		}
		return layout.Panel(layout.Column(words(said.text, 104, ui.Body.Sized(14)), layout.Column(strips...), layout.Row(controls...).Growing(0)))
	}
	text := layout.Text(said.text, ui.Body.Sized(ui.Either(ui.Roomy(n), 15.0, 14)))
	if len(said.counts) == 0 {
		chart = layout.Column(layout.Text(chartCaption, ui.Note), chart)
	}
	buttons := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Row(n, r, said.buttons...) })
	return layout.Panel(layout.Column(
		layout.Heading(said.caption, ui.Caption), layout.Text(said.summary, ui.Strong), text, layout.Column(strips...),
		layout.If(len(said.counts) == 0, layout.Space), chart, buttons,
	))
}

func roomForBothCounts(n *graph.Node) bool { return ui.Roomy(n) && n.Stage.Size().Y >= 710 }

// words is text of a set height, so that the board does not move when it changes.
func words(text string, height float64, style graph.Style) layout.Part {
	return layout.Fill(height, func(n *graph.Node, r graph.Rect) { n.Block(text, r, style) })
}

func (s *reviewTab) strip(index int, count namedCount, captioned bool) layout.Part {
	strip := board.Strip{Count: count.Count, Seating: s.seating(), Name: count.name, Reached: -1}
	strip.OnPoint = func(turn int) { s.pointed, s.overlay = pointing{index, turn}, chainsOverlay }
	if s.pointed.count == index {
		strip.Lit = s.pointed.turn
	}
	if !captioned {
		return layout.Sized(0, board.StripHeight, strip.Build)
	}
	const captionHeight = 18
	return layout.Sized(0, captionHeight+board.StripHeight, func(n *graph.Node, r graph.Rect) {
		n.Label(count.name+": who gives what", r.CutTop(captionHeight, 0), ui.Note)
		strip.Build(n, r)
	})
}
