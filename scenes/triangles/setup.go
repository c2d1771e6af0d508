package triangles

import (
	"slices"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// buildSeatChoices places a captioned row of options for each side, and a line about the chosen one.
func buildSeatChoices(n *graph.Node, r *graph.Rect, seats *[2]timeline.Seat, options []timeline.Seat, size triangles.Size) {
	titles := make([]string, len(options))
	for i, option := range options {
		titles[i] = kinds.SeatTitle(option, size)
	}
	for side, name := range [2]string{"Moves first", "Moves second"} {
		caption := r.CutTop(44, 4)
		art.Face{Who: whoIs(seats[side]), Side: side}.Draw(n.Pen, caption.CutLeft(40, ui.Gap).At(0.5, 0.55), 19)
		n.Label(name, caption.CutTop(22, 0), ui.Strong.In(ui.SideColour(side)))
		n.Label(describeSeat(seats[side], size), caption, ui.Note)
		ui.Choice{
			ID: name, Prefix: name + ": ", Options: titles, Chosen: slices.Index(options, seats[side]),
			OnChoose: func(i int) { seats[side] = options[i] },
		}.Build(n, r.CutTop(ui.Target, 12))
	}
}

func (s *play) setUp() {
	seats, size := s.game.Setup().Seats, s.game.State().Board().Size()
	s.env.Show(&ui.Dialog{
		Title: "New game", Width: 480,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			buildSeatChoices(n, &r, &seats, playingSeats(), size)
			for i, points := range []*int{&size.Rows, &size.Cols} {
				ui.Stepper{Label: [2]string{"Rows", "Columns"}[i], Value: *points, Min: triangles.MinSide, Max: triangles.MaxSide, OnChange: func(v int) { *points = v }}.
					Build(n, r.CutTop(ui.Target, ui.Gap))
			}
			if s.game.Len() > 0 {
				n.Label("The present game stays in Your games.", r.CutTop(20, ui.Gap), ui.Note)
			}
			return r.Y - n.Bounds.Y - ui.Gap
		},
		Actions: ui.Submit(s.env, "Start", func() { s.begin(size, seats) }),
	})
}
