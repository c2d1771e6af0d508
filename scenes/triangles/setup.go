package triangles

import (
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// setUpWidth is that of a dialog in which the two sides' choices fit side by side.
const setUpWidth = 800

// buildSeatChoices places the options for each side, side by side if there is room.
func buildSeatChoices(n *graph.Node, r *graph.Rect, seats *[2]timeline.Seat, options []timeline.Seat, size triangles.Size) {
	const captionHeight, optionHeight = 44, 58
	columns := (len(options) + 1) / 2
	rows := 2
	if r.W < float64(columns)*ui.Target {
		columns, rows = (len(options)+2)/3, 3
	}
	for side, room := range cutPair(r, captionHeight+float64(rows)*optionHeight) {
		name := [2]string{"Moves first", "Moves second"}[side]
		caption := room.CutTop(captionHeight, 0)
		n.Label(name+": "+kinds.SeatTitle(seats[side], size), caption.CutTop(22, 0), ui.Strong.In(ui.SideColour(side)))
		n.Label(describeSeat(seats[side], size), caption.CutTop(18, 0), ui.Note)
		group := n.Child(name, room)
		group.Fill(room, 14, art.Night.Alpha(0.55))
		cells := room.Grid(columns, rows, 0)
		for i, seat := range options {
			title, chosen := kinds.SeatTitle(seat, size), seat == seats[side]
			option := group.Child(i, cells[i])
			option.Behaviour = graph.Behaviour{Name: name + ": " + title, Focusable: true, OnTap: func() { seats[side] = seat }}
			option.On = &chosen
			drawSeatOption(option, title, art.Face{Who: whoIs(seat), Side: side}, chosen)
		}
	}
}

func drawSeatOption(n *graph.Node, title string, face art.Face, chosen bool) {
	colour := ui.SideColour(face.Side)
	p, r := ui.Face(n, 12, colour.Alpha(ui.Either(chosen, 0.25, 0))), n.Bounds.Inset(2, 3)
	if chosen {
		face.Mood = art.Glad
		p.Outline(n.Bounds, 12, 2, colour)
	}
	p.Label(title, r.CutBottom(15, 0), ui.Caption.Sized(13).In(ui.Either(chosen, ui.Ink, ui.Muted)).Centred())
	face.Draw(p, r.At(0.5, 0.55), 15)
}

// cutPair takes room for two things from the top of r: side by side where it is wide, and otherwise one above the other.
func cutPair(r *graph.Rect, height float64) []graph.Rect {
	if r.W > 680 {
		return r.CutTop(height, ui.Gap).Columns(2, ui.Pad)
	}
	return []graph.Rect{r.CutTop(height, ui.Gap), r.CutTop(height, ui.Gap)}
}

func (s *play) setUp() {
	seats, size := s.game.Setup().Seats, s.game.State().Board().Size()
	s.env.Show(&ui.Dialog{
		Title: "New game", Width: setUpWidth,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			buildSeatChoices(n, &r, &seats, playingSeats(), size)
			steppers := cutPair(&r, ui.Target)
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
				ui.EnterButton("Start", ui.Dismissing(s.env, func() { s.begin(size, seats) })),
			}
		},
	})
}
