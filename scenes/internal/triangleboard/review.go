package triangleboard

import (
	"fmt"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// reviewTab steps through a game with the solver's verdict on every line.
type reviewTab struct {
	env     ui.Env
	analyst *analyst
	// onTakeOver plays on from some of the game's lines.
	onTakeOver func(lines int, retry bool)

	game triangles.Game
	seating
	cursor     int
	hideValues bool
}

func (s *reviewTab) load(game triangles.Game, seats seating) {
	s.game, s.seating, s.cursor = game, seats, game.Len()
}

func (s *reviewTab) seek(lines int) {
	lines = graph.Clamp(lines, 0, s.game.Len())
	if lines > s.cursor {
		s.env.Play(ui.Either(len(s.game.Moves()[lines-1].Closed) > 0, sounds.Capture, sounds.Pen))
	} else if lines < s.cursor {
		s.env.Play(sounds.Rewind)
	}
	s.cursor = lines
}

// nextMistake looks on from the cursor, and round again from the start.
func (s *reviewTab) nextMistake() (lines int, found bool) {
	for i := range s.game.Len() {
		index := (s.cursor + i) % s.game.Len()
		if lost, _ := s.analyst.loss(s.game, index); lost > 0 {
			return index + 1, true
		}
	}
	return 0, false
}

func (s *reviewTab) Tick(float64) {
	s.analyst.need(s.game.Until(s.cursor).Board())
	s.analyst.need(s.game.Until(max(0, s.cursor-1)).Board())
	s.analyst.needAll(s.game)
}

func (s *reviewTab) Build(n *graph.Node) {
	game, gutter := s.game.Until(s.cursor), ui.Gutter(n)
	panel, side := ui.MainAndSide(n, s.cards(game, "To move"), 272)
	text, colour := s.status(game)
	view := boardView{game: game, seating: s.seating}
	analysis, valued := s.analyst.known[game.Board()]
	if valued = valued && !s.hideValues && !game.Board().Over(); valued {
		text = ui.Either(analysis.Exact, "Each line's final margin for ", "Estimated margins for ") + s.name(game.Board().Turn())
	}
	view.overlay = func(p graph.Pen, g grid) {
		if s.cursor > 0 {
			if lost, _ := s.analyst.loss(s.game, s.cursor-1); lost > 0 {
				g.drawDashed(p, s.analyst.better(s.game, s.cursor-1), ui.Good)
			}
		}
		if valued {
			drawValues(p, g, game.Board(), analysis)
		}
	}
	view.buildPanel(n, panel, text, colour)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, gutter)
	if side.H > 320 {
		list := side.CutBottom(side.H-200-gutter, gutter)
		moveList{s.game, s.cursor, s.seating, s.analyst, s.seek}.build(n, ui.Panel(n.Pen, list, ""))
	}
	inside := ui.Panel(n.Pen, side, chartCaption)
	s.buildVerdict(n, inside.CutBottom(ui.Either(side.H > 220, 64.0, 52), 4))
	chart{s.game, s.seating, s.analyst, s.cursor, s.seek}.build(n, inside)
	s.buildButtons(n, buttons)
}

func (s *reviewTab) buildVerdict(n *graph.Node, r graph.Rect) {
	board := s.game.Until(s.cursor).Board()
	text, style := "", ui.Note.Sized(14).In(ui.Ink)
	if s.cursor > 0 {
		text = s.analyst.verdict(s.game, s.cursor-1) + " "
		if lost, _ := s.analyst.loss(s.game, s.cursor-1); lost > 0 {
			ui.Button{Label: "Retry", Keys: ui.Keys("r"), OnTap: func() { s.onTakeOver(s.cursor-1, true) }}.
				Build(n, graph.Around(r.CutRight(64, ui.Gap).Centre(), 64, ui.Target))
			n.Block(text, r, style.In(ui.Danger))
			return
		}
	}
	if lead, exact, known := s.analyst.lead(board); known && !board.Over() {
		text += s.outlook(board.Size(), lead, exact)
	}
	if s.game.Len() == 0 {
		text += " Play a game, or paste one, to review it."
	}
	n.Block(text, r, style)
}

func (s *reviewTab) buildButtons(n *graph.Node, r graph.Rect) {
	rows := r.Grid(1, 2, ui.Gap)
	mistake, found := s.nextMistake()
	ui.Row(n, rows[0],
		ui.Button{Label: "Back", Icon: ui.StepBackIcon, Keys: ui.Keys("Left", "Up"), Disabled: s.cursor == 0, OnTap: func() { s.seek(s.cursor - 1) }},
		ui.Button{Label: "Forward", Icon: ui.StepIcon, Keys: ui.Keys("Right", "Down"), Disabled: s.cursor == s.game.Len(), OnTap: func() { s.seek(s.cursor + 1) }},
		ui.Button{Label: "Next mistake", Keys: ui.Keys("n"), Disabled: !found, OnTap: func() { s.seek(mistake) }},
		ui.Button{Label: "Values", Tint: ui.Either(s.hideValues, ui.Muted, ui.Good), Keys: ui.Keys("v"), OnTap: func() { s.hideValues = !s.hideValues }},
	)
	ui.Row(n, rows[1],
		ui.Button{Label: "Copy", OnTap: func() { copyGame(s.env, s.game) }},
		ui.Button{Label: "Paste", OnTap: s.env.Paste},
		ui.Button{Label: "Play from here", Look: ui.Primary, Keys: ui.Keys("p"), Disabled: s.game.Until(s.cursor).Board().Over(), OnTap: func() { s.onTakeOver(s.cursor, false) }},
	)
	n.OnShortcut = func(key graph.Key) bool {
		lines, used := map[graph.Key]int{"Home": 0, "End": s.game.Len()}[key]
		if used {
			s.seek(lines)
		}
		return used
	}
}

func copyGame(env ui.Env, game triangles.Game) {
	env.Notify(fmt.Sprintf("Copied the game's %s.", ui.Count(game.Len(), "line")))
	env.Copy(game.String())
}
