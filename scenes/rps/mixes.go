package rps

import (
	"fmt"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// actualMix returns how often a side has played each move, once there has been a round.
func (s *strategyTab) actualMix(side int) (mix nash.Mix) {
	for _, count := range s.seen().Played(side) {
		mix = append(mix, big.NewRat(int64(count), int64(s.seen().Rounds)))
	}
	return mix
}

// byMove reads out a number for each move.
func byMove(numbers []*big.Rat) string {
	return fmt.Sprintf("rock %s, paper %s, scissors %s", short(numbers[rps.Rock]), short(numbers[rps.Paper]), short(numbers[rps.Scissors]))
}

// buildMixes shows, for each player, the equilibria and their actual mix on a probability triangle,
// and what each of their moves can expect.
func (s *strategyTab) buildMixes(parent *graph.Node, r graph.Rect) {
	e := &s.editor
	parent.Muted().Label("◆ equilibria   ● played so far", r.CutTop(28, 4), ui.Strong)
	for side, column := range r.Columns(2, ui.Pad) {
		n, colour := parent.Child(side, column), ui.SideColour(side)
		mixOf := func(equilibrium nash.Equilibrium, side int) nash.Mix {
			return [2]nash.Mix{equilibrium.Human, equilibrium.CPU}[side]
		}
		expects := ui.Either(side == 0, s.lab().Table.HumanExpects, s.lab().Table.CPUExpects)

		n.Pen = n.Muted()
		cells := column.CutBottom(76, 0).Grid(3, 4, 0)
		n.Label("Utility expected against", column.CutBottom(18, 0), ui.Note.Sized(11).Right())
		n.Label("◆ mix", cells[1], ui.Note.Sized(12).Right())
		n.Label("● mix", cells[2], ui.Note.Sized(12).Right())
		atEquilibrium := expects(mixOf(e.equilibria[e.shown], 1-side))
		n.Spoken = fmt.Sprintf("%s: against the other's equilibrium mix, the moves expect %s.", s.game.Names()[side], byMove(atEquilibrium))
		if s.seen().Rounds > 0 {
			n.Spoken += fmt.Sprintf(" Against what the other has played so far, %s. Own mix so far: %s.",
				byMove(expects(s.actualMix(1-side))), byMove(s.actualMix(side)))
		}
		for _, move := range rps.Moves() {
			row := cells[3+3*move:]
			n.Label(move.String(), row[0], ui.Note.Sized(12))
			n.Label(short(atEquilibrium[move]), row[1], ui.Caption.In(colour).Right())
			if s.seen().Rounds > 0 {
				n.Label(short(expects(s.actualMix(1 - side))[move]), row[2], ui.Caption.In(ui.Ink).Right())
			}
		}

		n.Text(s.game.Names()[side], column.At(0, 0).Plus(0, 8), ui.Caption.In(colour))
		triangle := fitMixTriangle(column.Inset(16, 18))
		triangle.draw(n.Pen, colour)
		at := func(mix nash.Mix) graph.Pt { return triangle.at([3]float64(mix.Floats())) }
		for i, equilibrium := range e.equilibria {
			point, size := at(mixOf(equilibrium, side)), ui.Either(i == e.shown, 8.0, 4.5)
			n.Quad(point.Plus(0, -size), point.Plus(size, 0), point.Plus(0, size), point.Plus(-size, 0), art.Side(side).Light)
		}
		if s.seen().Rounds > 0 {
			target := at(s.actualMix(side))
			point := graph.P(n.Tween("x", target.X, ui.Slow), n.Tween("y", target.Y, ui.Slow))
			n.Disc(point, 6, ui.Background)
			art.Ball(n.Pen, point, 5, art.Steel)
		}
	}
}
