package table

import (
	"fmt"

	"quartet/engine/boxes/draft"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// DrawTotals charts both players' totals in a draft, turn by turn.
func DrawTotals(p graph.Pen, r graph.Rect, game draft.Game) {
	most := max(1, game.Table().Scores[0].Float(), game.Table().Scores[1].Float())
	axis := r.CutLeft(32, ui.Gap)
	r = r.Inset(4, 5)
	p.Text(fmt.Sprintf("%.0f", most), graph.P(axis.Right(), r.Y), ui.Note.Sized(11).Right())
	p.Text("0", graph.P(axis.Right(), r.Bottom()), ui.Note.Sized(11).Right())
	p.Fill(graph.R(r.X, r.Bottom(), r.W, 1), 0, ui.Rule)
	for side := range 2 {
		points := []graph.Pt{r.At(0, 1)}
		for i, turn := range game.Turns() {
			points = append(points, r.At(float64(i+1)/float64(len(game.Deal())), 1-turn.After.Scores[side].Float()/most))
		}
		p.Path(2, ui.SideColour(side), points...)
		p.Disc(points[len(points)-1], 5, ui.Surface)
		ui.Mark(p, points[len(points)-1], 5, side)
	}
}
