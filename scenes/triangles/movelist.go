package triangles

import (
	"fmt"
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// moveList lists a record's lines. Those after the first shown ones are dim.
type moveList struct {
	record triangles.Game
	shown  int
	board.Seating
	// analyst, if set, marks the mistakes; and onSeek lets a line be chosen.
	analyst *analyst
	onSeek  func(lines int)
}

func (l moveList) list() ui.List {
	return ui.List{ID: "moves", Count: l.record.Len(), RowHeight: ui.Either(l.onSeek == nil, 30, ui.Target), Follow: l.shown - 1, Row: l.buildRow}
}

func (l moveList) buildRow(list *graph.Node, i int, r graph.Rect) {
	p, move := list.Pen, l.record.Moves()[i]
	if l.onSeek != nil {
		n := list.Child(i, r.Inset(-6, 0))
		n.OnTap = func() { l.onSeek(i + 1) }
		p = ui.Face(n, 10, ui.Ink.Alpha(ui.Either(i == l.shown-1, 0.14, 0)))
	}
	if i >= l.shown {
		p = p.Faded(0.7)
	}
	side := l.Side(move.Player)
	p.Label(strconv.Itoa(i+1), r.CutLeft(24, 10), ui.Note.Right())
	ui.Mark(p, r.CutLeft(12, 10).Centre(), 6, side)
	p.Label(move.Line.String(), r.CutLeft(40, ui.Gap), ui.Code)
	if closed := len(move.Closed); closed > 0 {
		p.Label(fmt.Sprintf("+%d", closed), r, ui.Strong.In(ui.SideColour(side)))
	}
	if l.analyst != nil {
		if lost, exact := l.analyst.loss(l.record, i); lost > 0 {
			p.Label(fmt.Sprint("cost ", ui.Either(exact, "", "≈"), lost), r, ui.Caption.In(ui.Danger).Right())
		}
	}
}
