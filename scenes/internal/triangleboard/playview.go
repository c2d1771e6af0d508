package triangleboard

import (
	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func (s *play) turnNote() string {
	switch {
	case s.game.PersonToMove():
		return "Your line"
	case s.game.ComputerToMove():
		return "Thinking…"
	}
	return "Paused"
}

func (s *play) Build(n *graph.Node) {
	game, seats := s.game.State().Game, seatingOf(s.game, s.game.Names())
	panel, side := ui.MainAndSide(n, seats.cards(game, s.turnNote()), max(228, n.Bounds.H-n.Bounds.W-128))

	view := boardView{game: game, seating: seats, onLine: func(line triangles.Line) { _ = s.game.Play(line) }} // the picker gives only legal lines
	if s.game.PersonToMove() {
		view.picker = &s.picker
	}
	caption, advice := "", ""
	switch _, _, known := s.analyst.lead(game.Board()); {
	case s.hinting && known:
		var line triangles.Line
		line, advice = s.analyst.hint(game.Board(), seats)
		caption, view.overlay = "Hint", func(p graph.Pen, g grid) {
			p.SoftLine(g.at(line.From), g.at(line.To), 3.6*g.stroke(), 8, ui.Good.Alpha(0.25))
			g.drawDashed(p, line, ui.Good)
		}
	case s.hinting:
		caption, advice = "Hint", "Working it out…"
	case s.judging():
		caption, advice = "Your second try", s.analyst.verdict(game, s.retried)
	case s.game.NoAward() != "":
		caption, advice = "No record", s.game.NoAward()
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
	seats := seatingOf(s.game, s.game.Names())
	caption = ui.Either(s.game.Place().Line == s.game.Main(), "Lines", s.game.LineName(s.game.Place().Line))
	inside := ui.Panel(n.Pen, r, ui.Either(s.charting, chartCaption, caption))
	switch {
	case s.charting:
		chart{game: s.game.State().Game, seating: seats, analyst: s.analyst}.build(n, inside)
	case s.game.Len() == 0:
		n.Block("Click a line, or drag from point to point. Close a triangle to score it and move again.", inside, ui.Body.In(ui.Muted).Centred())
	default:
		moveList{record: wholeLine(s.game), shown: s.game.Shown(), seating: seats}.build(n, inside)
	}
	ui.Button{ID: "chart", Label: ui.Either(s.charting, "Hide", "Chart"), Look: ui.Quiet, Keys: ui.Keys("c"), OnTap: func() { s.charting = !s.charting }}.
		Build(n, graph.R(r.Right()-68, r.Y, 68, ui.Target))
}

func (s *play) buildButtons(n *graph.Node, r graph.Rect) {
	rows := r.Grid(1, 2, ui.Gap)
	_, over := s.game.Mover()
	third := ui.Button{ID: "third", Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: func() { s.hinting = !s.hinting }}
	if over {
		third = ui.Button{ID: "third", Label: "Review game", OnTap: s.onReview}
	}
	ui.Row(n, rows[0], ui.UndoButton(s.game), ui.RedoButton(s.game, "r"), third)
	last := []ui.Button{{ID: "new", Label: ui.Either(s.game.Len() == 0, "Choose players and board", "New game"), Keys: ui.Keys("n"), OnTap: s.setUp}}
	if over { // Enter draws lines, so one more press of it must not start a game
		last = append(last, ui.Button{Label: "Rematch", Look: ui.Primary, Keys: ui.Keys("a"), OnTap: s.rematch})
	}
	ui.Row(n, rows[1], last...)
}
