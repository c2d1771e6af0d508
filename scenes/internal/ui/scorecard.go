package ui

import (
	"math"

	"quartet/scenes/internal/graph"
)

// ScoreCard shows a player and their score, lit while it is their turn.
type ScoreCard struct {
	Side              int
	Name, Note, Score string
	Lit               bool
}

// Build places the card.
func (c ScoreCard) Build(parent *graph.Node, r graph.Rect) {
	type cardKey int
	type change struct {
		score string
		at    float64
	}
	n := parent.Child(cardKey(c.Side), r)
	colour, lit := SideColour(c.Side), n.Switch("lit", c.Lit, Smooth)
	last := graph.State[change](n)
	if last.score == "" {
		*last = change{c.Score, graph.Never}
	} else if last.score != c.Score {
		*last = change{c.Score, n.Stage.Now()}
	}
	n.Fill(r, Corner, Surface.Mix(colour, 0.08*lit))
	n.Outline(r, Corner, 2, colour.Alpha(lit))

	pad, name, score := Pad, Heading, Title.Sized(min(40, r.H*0.52))
	if r.W < 240 {
		pad, name = 10, Strong
	}
	r = r.Inset(pad, 0)
	Mark(n.Pen, r.CutLeft(pad+2, pad*0.7).Centre(), pad/2+1, c.Side)
	slot := r.CutRight(min(score.Width(c.Score), max(r.W*0.55, r.W-name.Width(c.Name)-2*Pad)), Gap)
	bounce := graph.Pulse(n.Stage.Progress(last.at, Slow))
	n.With(graph.Shift(pt(0, -5*bounce))).Label(c.Score, slot, score.In(colour.Mix(Ink, bounce)).Right())
	noted := n.Switch("noted", c.Note != "", Quick)
	n.Label(c.Name, r.Moved(pt(0, -9*noted)), name)
	n.Faded(noted).Label(c.Note, r.Moved(pt(0, 11)), Note.In(colour))
}

// MainAndSide lays out a game for two: it places their cards, and returns the room for the main panel
// and for what goes beside it. In a narrow window that goes underneath, and is sideHeight high.
func MainAndSide(n *graph.Node, cards [2]ScoreCard, sideHeight float64) (main, side graph.Rect) {
	main, gutter := n.Bounds, Gutter(n)
	var slots []graph.Rect
	if Narrow(n) {
		slots = main.CutTop(60, gutter).Columns(2, gutter)
		side = main.CutBottom(sideHeight, gutter)
	} else {
		side = main.CutRight(graph.Clamp(main.W*0.3, 288, 400), gutter)
		slots = side.CutTop(2*graph.Clamp(math.Floor(side.H/64)*8, 56, 80)+gutter, gutter).Grid(1, 2, gutter)
	}
	for i, card := range cards {
		card.Build(n, slots[i])
	}
	return main, side
}
