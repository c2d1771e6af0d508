package ui

import "quartet/scenes/kit/graph"

const speechMargin = 9

var speechStyle = Strong.Sized(15).In(Background).Centred()

// buildBubble fills r with speech, and points it at a place just below r or just left of it. New words fade in.
func buildBubble(parent *graph.Node, words string, r graph.Rect, tip graph.Pt) {
	type bubbleKey string
	paper := graph.Hex(0xFFF6E0)
	n := parent.Child(bubbleKey(words), r)
	p := n.Faded(2 * n.Entering(Smooth))
	base := pt(max(tip.X, r.X+1), min(tip.Y, r.Bottom()-1))
	across := tip.Sub(base).Unit().Perp().Mul(9)
	p.Triangle(base.Add(across), base.Sub(across), tip, paper)
	p.Fill(r, 14, paper)
	p.Block(words, r.Inset(speechMargin, 2), speechStyle)
}
