package ui

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// SeatOption is someone who can take a seat.
type SeatOption struct {
	Title, About string
	Who          art.Who
}

// SeatChoice picks who takes each of two seats, by their faces.
type SeatChoice struct {
	Names    [2]string
	Options  []SeatOption
	Chosen   [2]int
	OnChoose func(side, option int)
}

// Build takes room from the top of r for the options of each seat, side by side if they fit.
func (c SeatChoice) Build(n *graph.Node, r *graph.Rect) {
	const captionHeight, optionHeight = 44, 58
	columns := (len(c.Options) + 1) / 2
	rows := 2
	if r.W < float64(columns)*Target {
		columns, rows = (len(c.Options)+2)/3, 3
	}
	for side, room := range CutPair(r, captionHeight+float64(rows)*optionHeight) {
		name, seated := c.Names[side], c.Options[c.Chosen[side]]
		caption := room.CutTop(captionHeight, 0)
		n.Label(name+": "+seated.Title, caption.CutTop(22, 0), Strong.In(SideColour(side)))
		n.Label(seated.About, caption.CutTop(18, 0), Note)
		group := n.Child(name, room)
		group.News = name + ": " + seated.Title + ". " + seated.About
		group.Fill(room, 14, art.Night.Alpha(0.55))
		cells := room.Grid(columns, rows, 0)
		for i, offered := range c.Options {
			chosen := i == c.Chosen[side]
			option := group.Child(i, cells[i])
			option.Behaviour = graph.Behaviour{Name: name + ": " + offered.Title, Focusable: true, OnTap: func() { c.OnChoose(side, i) }}
			option.On = &chosen
			drawSeatOption(option, offered.Title, art.Face{Who: offered.Who, Side: side}, chosen)
		}
	}
}

func drawSeatOption(n *graph.Node, title string, face art.Face, chosen bool) {
	colour := SideColour(face.Side)
	p, r := Face(n, 12, colour.Alpha(Either(chosen, 0.25, 0))), n.Bounds.Inset(2, 3)
	if chosen {
		face.Mood = art.Glad
		p.Outline(n.Bounds, 12, 2, colour)
	}
	p.Label(title, r.CutBottom(15, 0), Caption.Sized(13).In(Either(chosen, Ink, Muted)).Centred())
	face.Draw(p, r.At(0.5, 0.55), 15)
}

// CutPair takes room for two things from the top of r: side by side where it is wide, and otherwise one above the other.
func CutPair(r *graph.Rect, height float64) []graph.Rect {
	if r.W > 680 {
		return r.CutTop(height, Gap).Columns(2, Pad)
	}
	return []graph.Rect{r.CutTop(height, Gap), r.CutTop(height, Gap)}
}
