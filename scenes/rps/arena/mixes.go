package arena

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Mixes shows, for each player, the equilibria and their actual mix on a triangle, and what each of their moves can expect.
type Mixes struct {
	Seen       duel.State
	Names      [2]string
	Equilibria []nash.Equilibrium
	// Shown is the place of the equilibrium that the numbers are about.
	Shown int
}

// Build gives each player a column.
func (m Mixes) Build(parent *graph.Node, r graph.Rect) {
	if !m.Seen.Lab.HasHands() {
		m.buildBars(parent, r)
		return
	}
	parent.Muted().Label("◆ equilibria   ● played so far", r.CutTop(28, 4), ui.Strong)
	for side, column := range r.Columns(2, ui.Pad) {
		n := parent.Child(side, column)
		n.Pen = n.Muted()
		m.drawExpected(n, column.CutBottom(94, 0), side)
		n.Text(m.Names[side], column.At(0, 0).Plus(0, 8), ui.Caption.In(ui.SideColour(side)))
		m.drawTriangle(n, column.Inset(16, 18), side)
	}
}

// actual returns how often a side has played each move, or nil before the first round.
func (m Mixes) actual(side int) nash.Mix { return nash.MixOf(m.Seen.Played(side)) }

func (m Mixes) inWords(side int) string {
	game := m.Seen.Lab.Game
	atEquilibrium := game.Expects(side, m.Equilibria[m.Shown].MixOf(1-side))
	words := fmt.Sprintf("%s: against the other's equilibrium mix, the moves expect %s.", m.Names[side], ByMove(game, side, atEquilibrium))
	if m.Seen.Rounds == 0 {
		return words
	}
	soFar := ByMove(game, side, game.Expects(side, m.actual(1-side)))
	return words + fmt.Sprintf(" Against what the other has played so far, %s. Own mix so far: %s.", soFar, ByMove(game, side, m.actual(side)))
}

func drawDiamond(p graph.Pen, at graph.Pt, size float64, side int) {
	p.Quad(at.Plus(0, -size), at.Plus(size, 0), at.Plus(0, size), at.Plus(-size, 0), art.Side(side).Light)
}

func (m Mixes) drawExpected(n *graph.Node, r graph.Rect, side int) {
	cells := r.CutBottom(76, 0).Grid(3, 4, 0)
	n.Label("Utility expected against", r, ui.Note.Sized(11).Right())
	n.Label("◆ mix", cells[1], ui.Note.Sized(12).Right())
	n.Label("● mix", cells[2], ui.Note.Sized(12).Right())
	table := m.Seen.Lab.Table
	atEquilibrium := table.Expects(side, m.Equilibria[m.Shown].MixOf(1-side))
	n.Spoken = m.inWords(side)
	var soFar []*big.Rat
	if m.Seen.Rounds > 0 {
		soFar = table.Expects(side, m.actual(1-side))
	}
	for _, move := range rps.Moves() {
		row := cells[3+3*move:]
		n.Label(move.String(), row[0], ui.Note.Sized(12))
		n.Label(Short(atEquilibrium[move]), row[1], ui.Caption.In(ui.SideColour(side)).Right())
		if soFar != nil {
			n.Label(Short(soFar[move]), row[2], ui.Caption.In(ui.Ink).Right())
		}
	}
}

func (m Mixes) drawTriangle(n *graph.Node, r graph.Rect, side int) {
	triangle := FitMixTriangle(r)
	triangle.draw(n.Pen, ui.SideColour(side))
	for i, equilibrium := range m.Equilibria {
		at := triangle.At(equilibrium.MixOf(side).Floats())
		drawDiamond(n.Pen, at, ui.Either(i == m.Shown, 8.0, 4.5), side)
	}
	if m.Seen.Rounds > 0 {
		target := triangle.At(m.actual(side).Floats())
		at := graph.P(n.Tween("x", target.X, ui.Slow), n.Tween("y", target.Y, ui.Slow))
		n.Disc(at, 6, ui.Background)
		art.Ball(n.Pen, at, 5, art.Steel)
	}
}

// DrawPayoffs shows what each hand of a side can expect against the other's mix, with the best ones lit.
func DrawPayoffs(p graph.Pen, panel graph.Rect, table nash.Table, side int, other course.Twelfths) {
	r := ui.Panel(p, panel, ui.Either(side == 0, "What each hand pays you", "What each hand pays the CPU"))
	expected, best := table.Expects(side, other.Mix()), course.BestReplies(table, side, other)
	for i, cell := range r.Columns(3, 4) {
		move := rps.Move(i)
		value, _ := expected[move].Float64()
		fill, ink := ui.Background, ui.Ink
		if slices.Contains(best, move) {
			fill, ink = ui.SideColour(side), ui.Background
		}
		p.Fill(cell, 8, fill)
		p.Label(move.Initial()+" "+twoPlaces(value), cell.Inset(2, 0), ui.Strong.In(ink).Centred())
	}
}

// NextEquilibriumButton steps through so many of them.
func NextEquilibriumButton(shown *int, count int) ui.Button {
	return ui.Button{
		Label: "Next equilibrium", Repeats: true, Icon: ui.Icon(ui.BackIcon).Mirrored(), Keys: ui.Keys("e"),
		OnTap: func() { *shown = (*shown + 1) % count },
	}
}
