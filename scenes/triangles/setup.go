package triangles

import (
	"slices"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// setUpWidth is that of a dialog in which the two sides' choices fit side by side.
const setUpWidth = 800

// buildSeatChoices places the options for each side, side by side if there is room.
func buildSeatChoices(n *graph.Node, r *graph.Rect, seats *[2]timeline.Seat, options []timeline.Seat, size triangles.Size) {
	choice := ui.SeatChoice{Names: [2]string{"Moves first", "Moves second"}, OnChoose: func(side, i int) { seats[side] = options[i] }}
	for _, seat := range options {
		choice.Options = append(choice.Options, ui.SeatOption{Title: kinds.SeatTitle(seat, size), About: describeSeat(seat, size), Who: whoIs(seat)})
	}
	for side, seat := range seats {
		choice.Chosen[side] = max(0, slices.Index(options, seat))
	}
	choice.Build(n, r)
}

func (s *play) setUp() {
	seats, size := s.game.Setup().Seats, s.game.State().Board().Size()
	s.env.Show(&ui.Dialog{
		Title: "New game", Width: setUpWidth,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			buildSeatChoices(n, &r, &seats, playingSeats(), size)
			steppers := ui.CutPair(&r, ui.Target)
			for i, points := range []*int{&size.Rows, &size.Cols} {
				ui.Stepper{Label: [2]string{"Rows", "Columns"}[i], Value: *points, Min: triangles.MinSide, Max: triangles.MaxSide, OnChange: func(v int) { *points = v }}.
					Build(n, steppers[i])
			}
			if s.game.Len() > 0 {
				n.Label("The present game stays in Your games.", r.CutTop(20, ui.Gap), ui.Note)
			}
			return r.Y - n.Bounds.Y - ui.Gap
		},
		Actions: func() []ui.Button {
			return []ui.Button{
				{Label: "All rivals", OnTap: ui.Dismissing(s.env, s.showLadder)},
				{Label: contract.InviteLabel, OnTap: ui.Dismissing(s.env, func() { invite(s.env, size) })},
				ui.EnterButton("Start", ui.Dismissing(s.env, func() { s.begin(size, seats) })),
			}
		},
	})
}
