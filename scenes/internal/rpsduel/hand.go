package rpsduel

import (
	"quartet/engine/rps"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// A hand is drawn from the middle of its cuff at the origin, pointing right, within this size.
const handLength, handHeight = 200.0, 140.0

// hand is a fist that opens into a move.
type hand struct {
	move rps.Move
	// open goes from 0 for a fist to 1 for the move, and lift from 0 to 1 at the top of a pump.
	open, lift   float64
	skin, behind graph.Colour
}

// digit is a finger or a thumb, from its root to its tip.
type digit struct {
	root, tip graph.Pt
	width     float64
}

func finger(rootY, tipX, tipY, width float64) digit {
	return digit{graph.P(94, rootY), graph.P(tipX, tipY), width}
}

// poses lists the digits from the little finger to the thumb, the order in which they overlap.
var poses = [3][5]digit{
	rps.Rock: {
		finger(29, 116, 29, 17), finger(11, 122, 11, 19), finger(-8, 125, -8, 20), finger(-27, 122, -27, 20),
		{graph.P(66, -27), graph.P(102, -10), 21},
	},
	rps.Paper: {
		finger(28, 160, 40, 17), finger(10, 180, 15, 19), finger(-8, 188, -11, 20), finger(-26, 178, -37, 20),
		{graph.P(68, -24), graph.P(102, -60), 21},
	},
	rps.Scissors: {
		finger(29, 116, 29, 17), finger(11, 122, 11, 19), finger(-8, 188, 3, 20), finger(-27, 180, -52, 20),
		{graph.P(66, -22), graph.P(104, 4), 21},
	},
}

func (h hand) draw(p graph.Pen) {
	p = p.With(graph.Turn(-0.3 * h.lift).About(graph.P(-20, 0)))
	p.Fill(graph.R(26, -24, 40, 50), 8, h.skin.Mix(h.behind, 0.12))
	p.Fill(graph.R(0, -30, 32, 62), 8, ui.Rule)
	p.Disc(graph.P(16, 18), 3, ui.Muted)
	p.Fill(graph.R(44, -37, 70, 75), 26, h.skin)
	for i, fist := range poses[rps.Rock] {
		posed := poses[h.move][i]
		root, tip := fist.root.Lerp(posed.root, h.open), fist.tip.Lerp(posed.tip, h.open)
		// The crease starts past the root, so that the digit grows out of the palm.
		p.Line(root.Add(tip.Sub(root).Unit().Mul(9)), tip, fist.width+3, h.behind)
		p.Line(root, tip, fist.width, h.skin)
	}
}

// drawMove draws a still hand in the middle of r.
func drawMove(p graph.Pen, r graph.Rect, move rps.Move, colour graph.Colour) {
	spare := ui.Either(move == rps.Rock, 32.0, 0)
	hand{move: move, open: 1, skin: colour, behind: ui.Surface}.draw(p.Fitted(r, handLength, 124).At(graph.P(spare, 72), 1))
}
