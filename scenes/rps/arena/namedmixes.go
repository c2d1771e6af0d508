package arena

import (
	"slices"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Height is what it needs.
func (m Mixes) Height() float64 {
	if m.Seen.Lab.HasHands() {
		return 0
	}
	return 32 + 24*float64(m.barRows())
}

// barRows counts the moves, and a heading for each player.
func (m Mixes) barRows() int { return len(m.Seen.Lab.Moves[0]) + len(m.Seen.Lab.Moves[1]) + 2 }

// buildBars stands in for the triangles on a table of other moves. Each move has a track from never to always.
func (m Mixes) buildBars(parent *graph.Node, r graph.Rect) {
	parent.Muted().Block("◆ equilibrium, ● played so far. On the right: what each move expects against the other's mix, with best replies underlined.",
		r.CutTop(32, 0), ui.Note.Sized(12))
	rowHeight := min(40, r.H/float64(m.barRows()))
	for side, names := range m.Seen.Lab.Moves {
		block := r.CutTop(rowHeight*float64(len(names)+1), 0)
		n := parent.Child(side, block)
		n.Pen, n.Spoken = n.Muted(), m.inWords(side)
		rows := block.Grid(1, len(names)+1, 0)
		m.drawReplies(n.Pen, rows, side, "vs ●", m.actual(1-side), ui.Ink)
		m.drawReplies(n.Pen, rows, side, "vs ◆", m.Equilibria[m.Shown].MixOf(1-side), ui.SideColour(side))
		n.Label(m.Names[side], rows[0], ui.Caption.In(ui.SideColour(side)))
		for move, row := range rows[1:] {
			m.drawTrack(n, row, side, move)
		}
	}
}

// drawReplies takes a column from the right of the rows, for what each move expects against a mix, if there is one.
func (m Mixes) drawReplies(p graph.Pen, rows []graph.Rect, side int, heading string, other nash.Mix, colour graph.Colour) {
	cells := make([]graph.Rect, len(rows))
	for i := range rows {
		cells[i] = rows[i].CutRight(48, 4)
	}
	p.Label(heading, cells[0], ui.Note.Sized(12).Centred())
	if other == nil {
		return
	}
	style, best := ui.Caption.In(colour).Centred(), m.Seen.Lab.BestReplies(side, other)
	for move, utility := range m.Seen.Lab.Expects(side, other) {
		cell := cells[move+1]
		p.Label(Short(utility), cell, style)
		if slices.Contains(best, move) {
			Underline(p, cell.Centre(), min(style.Width(Short(utility)), cell.W), style.Size, side)
		}
	}
}

func (m Mixes) drawTrack(n *graph.Node, r graph.Rect, side, move int) {
	track := r.CutBottom(0.42*r.H, 0).Inset(6, 0)
	n.Label(m.Seen.Lab.Moves[side][move], r, ui.Note.Sized(12).In(ui.Ink))
	n.Line(track.At(0, 0.5), track.At(1, 0.5), 3, ui.Rule)
	drawDiamond(n.Pen, track.At(m.Equilibria[m.Shown].MixOf(side).Floats()[move], 0.5), 6, side)
	if actual := m.actual(side); actual != nil {
		art.Ball(n.Pen, track.At(n.Tween(move, actual.Floats()[move], ui.Slow), 0.5), 4, art.Steel)
	}
}
