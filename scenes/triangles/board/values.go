package board

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// drawValues labels each legal line with the mover's final margin after it. The best are filled in.
// Where labels would overlap, only the first best line has one, and the others a dot of their colour.
func drawValues(p graph.Pen, g grid, board triangles.Board, analysis solver.Analysis) {
	const roomyCell = 60
	ahead := board.Score(board.Turn()) - board.Score(board.Turn().Other())
	style := ui.Caption.Sized(graph.Clamp(g.cell*0.13, 9, 14)).Centred()
	for _, rated := range analysis.Moves {
		if rated.Line.Diagonal() {
			p.Line(g.at(rated.Line.From), g.at(rated.Line.To), 1, ui.Rule)
		}
	}
	for rank, rated := range slices.Backward(analysis.Moves) {
		// A cell's two diagonals meet in the middle, so their labels sit off it.
		at := g.at(rated.Line.From).Lerp(g.at(rated.Line.To), ui.Either(rated.Line.Diagonal(), 0.69, 0.5))
		text := strings.Replace(strings.Replace(fmt.Sprintf("%+d", ahead+rated.Value), "+0", "0", 1), "-", "−", 1)
		face, ink := ui.Background, ui.Muted.Mix(ui.Danger, float64(analysis.Value()-rated.Value)/6)
		if rated.Value == analysis.Value() {
			face, ink = ui.Rule, ui.Ink
			if analysis.Exact {
				face, ink = ui.Good, ui.Background
			}
		}
		if g.cell < roomyCell && rank > 0 {
			p.Disc(at, 2.5, ui.Either(rated.Value == analysis.Value(), ui.Good, ink))
			continue
		}
		p.Fill(graph.Around(at, style.Width(text)+0.7*style.Size, 1.5*style.Size), 0.75*style.Size, face)
		p.Text(text, at, style.In(ink))
	}
}
