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
	// Result, if set, is the card that ends the game. It goes above the Aside, or in its place where there is no room for both.
	Result *ui.Result
	// WithResult goes under the card, if the screen has no Aside and there is room.
	WithResult Part
	// StageWithResult, if set, takes the place of Stage while the card shows.
	StageWithResult func(n *graph.Node, r graph.Rect)
	// ActionsWithResult does the same for Actions, where those would repeat the card's own.
	ActionsWithResult Part
}

// Build lays the screen out in n's bounds. The stage is built last, so that what flies from it passes over the rest.
func (s Screen) Build(n *graph.Node) {
	if s.Result != nil {
		if card, showing := s.Result.Card(n); showing {
			s = s.withCard(n, card)
		}
	}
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
		side.Build(n, r.CutRight(max(side.Width, asideWidth(r)), gutter))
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

// withCard makes room for a result, so that the board that was just completed stays in view.
func (s Screen) withCard(n *graph.Node, card ui.ResultCard) Screen {
	part := func(card ui.ResultCard) Part {
		return Part{Height: card.Height, Build: func(_ *graph.Node, r graph.Rect) { card.Place(r) }}
	}
	if s.StageWithResult != nil {
		s.Stage = s.StageWithResult
	}
	if s.ActionsWithResult.Build != nil {
		s.Actions = s.ActionsWithResult
	}
	low := card
	low.Low = true
	if form := ui.FormOf(n); form != ui.Wide {
		s.Aside = part(low)
		if s.Seats != nil { // then the heading only says who won, as the card does
			s.Heading = Part{}
		}
		if form == ui.Short {
			s.Seats, s.Aside = nil, Column(Space, part(low))
		}
		if form == ui.Short && len(card.More) > 0 { // width has to make up for the height of its second row
			s.Aside.Width = n.Bounds.W * 0.58
		}
		return s
	}
	if s.Aside.Build == nil {
		s.Aside = s.WithResult
	}
	width := max(s.Aside.Width, asideWidth(n.Bounds))
	room := n.Bounds.H - Column(s.seatsInARow(), s.Actions, Space).Height(n.Bounds.W) - ui.Gutter(n)
	for _, aside := range []Part{Column(part(card), s.Aside), Column(part(low), s.Aside), part(card), part(low)} {
		if aside.Height(width) <= room {
			s.Aside = Column(aside, If(aside.Grow == 0, Space))
			return s
		}
	}
	s.Aside = part(low)
	return s
}

func asideWidth(window graph.Rect) float64 { return graph.Clamp(window.W*0.31, 300, 400) }
