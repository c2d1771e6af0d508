package triangleboard

import (
	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

func (s *play) Build(n *graph.Node) {
	game, seats := s.game(), s.seating()
	cards := seats.cards(game, ui.Either(s.personToMove(), "Your line", ui.Either(s.shown < s.record.Len(), "Paused", "Thinking…")))
	panel, side := ui.MainAndSide(n, cards, max(228, n.Bounds.H-n.Bounds.W-128))

	view := boardView{game: game, seating: seats, onLine: s.draw}
	if s.personToMove() {
		view.picker = &s.picker
	}
	caption, advice := "", ""
	if _, _, known := s.analyst.lead(game.Board()); s.hinting && known {
		var line triangles.Line
		line, advice = s.analyst.hint(game.Board(), seats)
		caption, view.overlay = "Hint", func(p graph.Pen, g grid) {
			p.SoftLine(g.at(line.From), g.at(line.To), 3.6*g.stroke(), 8, ui.Good.Alpha(0.25))
			g.drawDashed(p, line, ui.Good)
		}
	} else if s.hinting {
		caption, advice = "Hint", "Working it out…"
	} else if s.judging() {
		caption, advice = "Your second try", s.analyst.verdict(s.record, s.retried)
	}
	text, colour := seats.status(game)
	view.buildPanel(n, panel, text, colour)
	ui.Confetti(n.Pen, panel, s.wonAt, colour)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, ui.Gutter(n))
	s.buildNotes(n, side, caption, advice)
	s.buildButtons(n, buttons)
}

// buildNotes shows advice if there is any, and in the room that is left the lines or the chart.
func (s *play) buildNotes(n *graph.Node, r graph.Rect, caption, advice string) {
	if advice != "" {
		height := ui.Body.Height(advice, r.W-2*ui.Pad) + 50
		if r.H-height < 120 {
			height = r.H
		}
		n.Block(advice, ui.Panel(n.Pen, r.CutTop(height, ui.Gutter(n)), caption), ui.Body)
		if r.Empty() {
			return
		}
	}
	inside := ui.Panel(n.Pen, r, ui.Either(s.charting, chartCaption, "Lines"))
	switch {
	case s.charting:
		chart{game: s.game(), seating: s.seating(), analyst: s.analyst}.build(n, inside)
	case s.record.Len() == 0:
		n.Block("Click a line, or drag from point to point. Close a triangle to score it and move again.", inside, ui.Body.In(ui.Muted).Centred())
	default:
		moveList{record: s.record, shown: s.shown, seating: s.seating()}.build(n, inside)
	}
	ui.Button{ID: "chart", Label: ui.Either(s.charting, "Hide", "Chart"), Look: ui.Quiet, Keys: ui.Keys("c"), OnTap: func() { s.charting = !s.charting }}.
		Build(n, graph.R(r.Right()-68, r.Y, 68, ui.Target))
}

func (s *play) buildButtons(n *graph.Node, r graph.Rect) {
	rows := r.Grid(1, 2, ui.Gap)
	earlier, canUndo := s.neighbour(-1)
	later, canRedo := s.neighbour(1)
	over := s.game().Board().Over()
	third := ui.Button{ID: "third", Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.personToMove(), OnTap: func() { s.hinting = !s.hinting }}
	if over {
		third = ui.Button{ID: "third", Label: "Review game", OnTap: s.onReview}
	}
	ui.Row(n, rows[0],
		ui.Button{Label: "Undo", Keys: ui.Keys("u", "Ctrl+Z"), Disabled: !canUndo, OnTap: func() { s.rest(earlier); s.env.Play(sounds.Rewind) }},
		ui.Button{Label: "Redo", Keys: ui.Keys("r", "Ctrl+Y", "Ctrl+Shift+Z"), Disabled: !canRedo, OnTap: func() { s.advance(later) }},
		third,
	)
	last := []ui.Button{{ID: "new", Label: ui.Either(s.record.Len() == 0, "Choose players and board", "New game"), Keys: ui.Keys("n"), OnTap: s.setUp}}
	if over {
		last = append(last, ui.Button{Label: "Rematch", Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() { s.begin(s.record.Until(0), s.seats, !s.swapped) }})
	}
	ui.Row(n, rows[1], last...)
}
