package triangleboard

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func (s seat) describe(size triangles.Size) string {
	if s == computer(bots.Perfect) && !solver.Solved(size) {
		return "Searches for a second, and plays the ending exactly."
	}
	return [...]string{
		"Plays on this screen.", "Draws any line.", "Takes triangles, and avoids giving them.",
		"Opens by instinct, then plays exactly.", "Never makes a mistake.",
	}[s]
}

// buildSeatChoice places a captioned row of options for a side, and a line about the chosen one.
func buildSeatChoice(n *graph.Node, r *graph.Rect, side int, about string, choice ui.Choice) {
	caption := r.CutTop(20, 6)
	ui.Mark(n.Pen, caption.CutLeft(12, ui.Gap).Centre(), 6, side)
	choice.ID = ui.Either(side == 0, "Moves first", "Moves second")
	choice.Prefix = choice.ID + ": "
	n.Label(choice.ID, caption, ui.Caption)
	choice.Build(n, r.CutTop(ui.Target, 4))
	n.Label(about, r.CutTop(20, 12), ui.Note)
}

func (s *play) setUp() {
	seats, size := s.seats, s.record.Board().Size()
	s.env.Show(&ui.Dialog{
		Title: "New game", Width: 480,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			for side := range seats {
				buildSeatChoice(n, &r, side, seats[side].describe(size),
					ui.Choice{Options: seatTitles(size), Chosen: int(seats[side]), OnChoose: func(i int) { seats[side] = seat(i) }})
			}
			for i, points := range []*int{&size.Rows, &size.Cols} {
				ui.Stepper{Label: [2]string{"Rows", "Columns"}[i], Value: *points, Min: triangles.MinSide, Max: triangles.MaxSide, OnChange: func(v int) { *points = v }}.
					Build(n, r.CutTop(ui.Target, ui.Gap))
			}
			return r.Y - n.Bounds.Y - ui.Gap
		},
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Start", Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() {
				game, _ := triangles.NewGame(size) // the steppers keep it in bounds
				s.env.Dismiss()
				s.begin(game, seats, false)
			}}}
		},
	})
}
