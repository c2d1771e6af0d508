package triangleboard

import (
	"fmt"
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// buildMoves lists a record's lines. Those after the first shown ones are undone, and dim.
func buildMoves(n *graph.Node, r graph.Rect, record triangles.Game, shown int, seats seating) {
	moves := record.Moves()
	if len(moves) == 0 {
		n.Block("Click a line, or drag from point to point. Close a triangle to score it and move again.", r, ui.Body.In(ui.Muted).Centred())
	}
	ui.List{ID: "moves", Count: len(moves), RowHeight: 26, Follow: shown - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		p, side := n.Pen, seats.side(moves[i].Player)
		if i >= shown {
			p = p.Faded(0.35)
		}
		p.Label(strconv.Itoa(i+1), r.CutLeft(20, 12), ui.Note.Right())
		ui.Mark(p, r.CutLeft(12, 12).Centre(), 6, side)
		p.Label(moves[i].Line.String(), r, ui.Code)
		if closed := len(moves[i].Closed); closed > 0 {
			p.Label(fmt.Sprintf("+%d", closed), r, ui.Strong.In(ui.SideColour(side)).Right())
		}
	}}.Build(n, r)
}
