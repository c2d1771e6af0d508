package table

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Turns is the turns that have landed.
type Turns struct {
	Count int
	At    func(i int) boxes.Turn
}

// Part lists each turn's formula with its numbers filled in. Tapping one shows it in full.
func (l Turns) Part(window ui.Window) layout.Part {
	if l.Count == 0 {
		return layout.Text("Each turn's arithmetic will appear here.", ui.Body.In(ui.Muted).Centred())
	}
	return layout.Rows(window.Stage(), ui.List{ID: "turns", Count: l.Count, RowHeight: ui.Target, Follow: l.Count - 1, Row: func(list *graph.Node, i int, r graph.Rect) {
		turn := l.At(i)
		n := list.Child(i, r.Inset(-6, 0))
		n.Focusable, n.OnTap = true, func() { window.Show(ui.Message(window, "Player "+turn.Player.String()+"'s turn", spellOut(turn))) }
		n.Spoken = fmt.Sprintf("Turn %d: Player %v scored %s, which is %s", i+1, turn.Player, turn.Score.Brief(), turn.Formula())
		p := ui.Face(n, 10, graph.Colour{})
		player, score := ui.Strong.In(ui.SideColour(int(turn.Player))), "+"+turn.Score.Brief()
		p.Label(turn.Player.String(), r.CutLeft(16, ui.Gap), player)
		p.Label(score, r.CutRight(min(player.Width(score), r.W/2), ui.Gap), player.Right())
		p.Label(turn.Formula(), r, ui.Body)
	}})
}

func spellOut(turn boxes.Turn) string {
	box := turn.After.Boxes[turn.Box]
	return "The token " + turn.Token.String() + " went to a " + box.Colour.String() + " box, which then weighed " + box.Weight.String() +
		".\n\n" + turn.Formula() + " = " + turn.Score.Exact() + "\n\nThe total is now exactly " + turn.After.Scores[turn.Player].Exact() + "."
}

// drawLatest shows a player's last few turns, each as its token and its score.
func (l Turns) drawLatest(p graph.Pen, r graph.Rect, side int) {
	const rows = 2
	last := l.Count - 1 - (l.Count-1-side+2)%2
	if last >= 0 {
		p.Label("Latest turns", r.CutTop(14, 0), ui.Note.Sized(12).Centred())
	}
	for row, cell := range r.Inset(4, 2).Grid(1, rows, 0) {
		if i := last - 2*(rows-1-row); i >= 0 {
			turn := l.At(i)
			p.Disc(cell.CutLeft(12, 4).Centre(), 5, tonesOf(turn.Colour()).Body)
			p.Label("+"+turn.Score.Brief(), cell.CutRight(cell.W*0.6, 0), ui.Caption.In(ui.SideColour(side)).Right())
			p.Label(turn.Token.Brief(), cell, ui.Note)
		}
	}
}
