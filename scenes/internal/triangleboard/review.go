package triangleboard

import (
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// reviewTab steps through a game with the solver's verdict on every line.
type reviewTab struct {
	env     contract.Env
	game    *held
	analyst *analyst
	// onTakeOver plays on from some of the game's lines.
	onTakeOver func(lines int, retry bool)
	hideValues bool
}

func newReviewTab(env contract.Env, analyst *analyst) *reviewTab {
	s := &reviewTab{env: env, analyst: analyst, game: session.NewMatch(env, "triangles/review", rulebook)}
	s.game.Wants = func(_ timeline.Label, purpose contract.Purpose) bool { return purpose != contract.Continue }
	s.game.OnChange = func(change session.Change) {
		if moves := s.game.State().Moves(); change.By > 0 {
			env.Play(ui.Either(len(moves[len(moves)-1].Closed) > 0, sounds.Capture, sounds.Pen))
		}
	}
	s.game.Restore()
	return s
}

// shown returns the position on the board, or an empty one while the game is being loaded.
func (s *reviewTab) shown() triangles.Game {
	if _, loading := s.game.Loading(); loading {
		return triangles.Game{}
	}
	return s.game.State().Game
}

func (s *reviewTab) seating() seating { return seatingOf(s.game, s.game.LineNames()) }

// nextMistake looks on from the place shown, and round again from the start.
func (s *reviewTab) nextMistake() (lines int, found bool) {
	for i := range s.game.Len() {
		index := (s.game.Shown() + i) % s.game.Len()
		if lost, _ := s.analyst.loss(wholeLine(s.game), index); lost > 0 {
			return index + 1, true
		}
	}
	return 0, false
}

// showsMistake reports whether the last line that is shown gave triangles away.
func (s *reviewTab) showsMistake() bool {
	if s.game.Shown() == 0 {
		return false
	}
	lost, _ := s.analyst.loss(wholeLine(s.game), s.game.Shown()-1)
	return lost > 0
}

func (s *reviewTab) Tick(float64) {
	shown := s.game.State().Game
	s.analyst.need(shown.Board())
	s.analyst.need(shown.Until(shown.Len() - 1).Board())
	s.analyst.needAll(wholeLine(s.game))
}

func (s *reviewTab) Build(n *graph.Node) {
	game, seats, gutter := s.game.State().Game, s.seating(), ui.Gutter(n)
	panel, side := ui.MainAndSide(n, seats.cards(game, "To move"), 288)
	text, colour := seats.status(game)
	view := boardView{game: game, seating: seats}
	analysis, valued := s.analyst.known[game.Board()]
	if valued = valued && !s.hideValues && !game.Board().Over(); valued {
		text = ui.Either(analysis.Exact, "Each line's final margin for ", "Estimated margins for ") + seats.name(game.Board().Turn())
	}
	view.overlay = func(p graph.Pen, g grid) {
		if s.showsMistake() {
			g.drawDashed(p, s.analyst.better(game, game.Len()-1), ui.Good)
		}
		if valued {
			drawValues(p, g, game.Board(), analysis)
		}
	}
	view.buildPanel(n, panel, text, colour)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, gutter)
	if side.H > 330 {
		list := side.CutBottom(side.H-216-gutter, gutter)
		moveList{wholeLine(s.game), s.game.Shown(), seats, s.analyst, s.game.Seek}.build(n, ui.Panel(n.Pen, list, ""))
	}
	s.buildChart(n, side)
	s.buildButtons(n, buttons)
}

func (s *reviewTab) buildChart(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "")
	top := graph.R(panel.X, panel.Y, panel.W, ui.Target)
	ui.Button{Label: "Values", Look: ui.Quiet, Tint: ui.Either(s.hideValues, ui.Muted, ui.Good), Keys: ui.Keys("v"), OnTap: func() { s.hideValues = !s.hideValues }}.
		Build(n, top.CutRight(72, 0))
	if s.game.Lines() > 1 {
		s.game.BuildLineChoice(n, top)
	} else {
		n.Label(chartCaption, top.Inset(ui.Pad, 0), ui.Caption)
	}
	r.CutTop(ui.Target-12, 0)
	s.buildVerdict(n, r.CutBottom(ui.Either(panel.H > 220, 64.0, 52), 4))
	chart{wholeLine(s.game), s.seating(), s.analyst, s.game.Shown(), s.game.Seek}.build(n, r)
}

func (s *reviewTab) buildVerdict(n *graph.Node, r graph.Rect) {
	game := s.game.State().Game
	text, style := "", ui.Note.Sized(14).In(ui.Ink)
	if game.Len() > 0 {
		text = s.analyst.verdict(game, game.Len()-1) + " "
	}
	if s.showsMistake() {
		ui.Button{Label: "Retry", Keys: ui.Keys("r"), OnTap: func() { s.onTakeOver(game.Len()-1, true) }}.
			Build(n, graph.Around(r.CutRight(64, ui.Gap).Centre(), 64, ui.Target))
		n.Block(text, r, style.In(ui.Danger))
		return
	}
	if lead, exact, known := s.analyst.lead(game.Board()); known && !game.Board().Over() {
		text += s.seating().outlook(game.Board().Size(), lead, exact)
	}
	if s.game.Len() == 0 {
		text += " Play a game, or paste one, to review it."
	}
	n.Block(text, r, style)
}

func (s *reviewTab) buildButtons(n *graph.Node, r graph.Rect) {
	rows := r.Grid(1, 2, ui.Gap)
	mistake, found := s.nextMistake()
	_, over := s.game.Mover()
	ui.Row(n, rows[0],
		s.game.ReplayButton(" "), s.game.BackButton("Left", "Up"), s.game.ForwardButton("Right", "Down"),
		ui.Button{Label: "Next mistake", Keys: ui.Keys("n"), Disabled: !found, OnTap: func() { s.game.Seek(mistake) }},
	)
	ui.Row(n, rows[1],
		ui.Button{Label: "Copy", OnTap: func() { copyGame(s.env, s.game) }},
		ui.Button{Label: "Paste", OnTap: s.env.Paste},
		ui.Button{Label: "Play from here", Look: ui.Primary, Keys: ui.Keys("p"), Disabled: over, OnTap: func() { s.onTakeOver(s.game.Shown(), false) }},
	)
	s.game.BuildEnds(n)
}
