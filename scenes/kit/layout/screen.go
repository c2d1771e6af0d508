package layout

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Screen is the frame of every tab. It arranges its parts for the window's form.
type Screen struct {
	// Stage is the game itself, and gets the room that is left.
	Stage func(n *graph.Node, r graph.Rect)
	// Seats, if set, are the players. In a wide window with no Aside, one stands on each side of the stage.
	Seats *[2]ui.ScoreCard
	// Heading goes above the stage, or in a short window beside it.
	Heading Part
	// Aside goes beside the stage, or in an upright window under it.
	Aside Part
	// Actions go along the bottom, or in a short window beside the stage.
	Actions Part
}

// Build lays the screen out in n's bounds. The stage is built last, so that what flies from it passes over the rest.
func (s Screen) Build(n *graph.Node) {
	r, gutter := n.Bounds, ui.Gutter(n)
	place := func(part Part, cut func(size, gap float64) graph.Rect) {
		if part.Build != nil {
			part.Build(n, cut(part.Height(r.W), gutter))
		}
	}
	form := ui.FormOf(n)
	switch {
	case form == ui.Upright:
		place(Column(s.Heading, s.seatsInARow()), r.CutTop)
		place(Column(s.Aside, s.Actions), r.CutBottom)
	case form == ui.Short && (s.Seats != nil || s.Aside.Build != nil):
		side := Column(s.Heading, s.seatsInARow(), s.asideOrSpace(), s.Actions)
		side.Build(n, r.CutRight(max(side.Width, r.W*0.44), gutter))
	case s.Aside.Build != nil:
		place(s.Actions, r.CutBottom)
		side := Column(s.seatsInARow(), s.Aside)
		side.Build(n, r.CutRight(max(side.Width, graph.Clamp(r.W*0.31, 300, 400)), gutter))
		place(s.Heading, r.CutTop)
	default:
		place(s.Heading, r.CutTop)
		place(s.Actions, r.CutBottom)
		s.buildSeatsAtTheSides(n, &r)
	}
	s.Stage(n, r)
}

// Space takes up the room that is left.
var Space = Fill(0, func(*graph.Node, graph.Rect) {})

// asideOrSpace keeps the actions at the bottom of a short window.
func (s Screen) asideOrSpace() Part {
	if s.Aside.Build == nil {
		return Space
	}
	return s.Aside.Growing(1)
}

func (s Screen) seatsInARow() Part {
	if s.Seats == nil {
		return Part{}
	}
	return Sized(0, ui.LowCardHeight, func(n *graph.Node, r graph.Rect) {
		for i, slot := range r.Columns(2, ui.Gap) {
			s.Seats[i].BuildLow(n, slot)
		}
	})
}

func (s Screen) buildSeatsAtTheSides(n *graph.Node, r *graph.Rect) {
	if s.Seats == nil {
		return
	}
	width := graph.Clamp((r.W-r.H)/2-ui.Pad, 132, 208)
	*r = graph.Around(r.Centre(), min(r.W, 1.25*r.H+2*(width+ui.Pad)), r.H) // the players stay near the stage
	for i, slot := range []graph.Rect{r.CutLeft(width, ui.Pad), r.CutRight(width, ui.Pad)} {
		s.Seats[i].BuildTall(n, graph.Around(slot.Centre(), width, min(slot.H, ui.TallCardHeight)))
	}
}
