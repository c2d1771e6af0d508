package triangleboard

import (
	"quartet/engine/timeline"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/layout"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
)

// reviewTab steps through a game with the solver's verdict on every line.
type reviewTab struct {
	env     contract.Env
	game    *held
	analyst *analyst
	// onTakeOver plays on from some of the game's lines.
	onTakeOver func(lines int, retry bool)
	hideValues bool
	movedAt    float64
}

func newReviewTab(env contract.Env, analyst *analyst) *reviewTab {
	s := &reviewTab{env: env, analyst: analyst, game: session.NewMatch(env, "triangles/review", rulebook)}
	s.game.Wants = func(_ timeline.Label, purpose contract.Purpose) bool { return purpose != contract.Continue }
	s.game.OnChange = func(change session.Change) {
		if s.movedAt = graph.Never; change.By > 0 {
			s.movedAt = env.Stage().Now()
			env.Sound(soundOf(s.game.State().Game))
		}
	}
	s.game.Restore()
	return s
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
	game, seats := s.game.State().Game, s.seating()
	text, colour := seats.status(game)
	view := boardView{game: game, seating: seats, movedAt: s.movedAt, numbered: true}
	analysis, valued := s.analyst.known[game.Board()]
	if valued = valued && !s.hideValues && !game.Board().Over(); valued {
		text = ui.Either(analysis.Exact, "Each line's final margin for ", "Estimated margins for ") + seats.name(game.Board().Turn())
	}
	if line := s.game.Place().Line; line != s.game.Main() {
		text = s.game.LineName(line) + " · " + text
	}
	view.overlay = func(p graph.Pen, g grid) {
		if s.showsMistake() {
			g.drawDashed(p, s.analyst.better(game, game.Len()-1), ui.Good)
		}
		if valued {
			drawValues(p, g, game.Board(), analysis)
		}
	}
	short := ui.FormOf(n) == ui.Short
	chart := layout.Fill(ui.Target, chart{wholeLine(s.game), seats, s.analyst, s.game.Shown(), s.game.Seek}.build)
	aside := layout.Panel(layout.Column(layout.If(!short, layout.Text(chartCaption, ui.Caption)), chart, layout.Sized(0, 48, s.buildVerdict)))
	if ui.Roomy(n) {
		aside = layout.Column(aside, layout.Panel(layout.Fill(3*ui.Target, s.lines().Build)))
	}
	screen := layout.Screen{Stage: view.build, Seats: new(seats.cards(game, "To move")), Heading: view.banner(text, colour), Aside: aside, Actions: s.actions(n)}
	if short { // the banner goes over the board, to leave the chart its room
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, view.build)).Build, layout.Part{}
	}
	screen.Build(n)
	s.game.BuildEnds(n)
}

func (s *reviewTab) lines() ui.List {
	return moveList{wholeLine(s.game), s.game.Shown(), s.seating(), s.analyst, s.game.Seek}.list()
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
		text += " Play a game to review it, or paste one under Lines."
	}
	n.Block(text, r, style)
}

func (s *reviewTab) actions(n *graph.Node) layout.Part {
	mistake, found := s.nextMistake()
	_, over := s.game.Mover()
	buttons := []ui.Button{s.game.ReplayButton(" "), s.game.BackButton("Left", "Up"), s.game.ForwardButton("Right", "Down")}
	if s.game.Lines() > 1 {
		buttons = append(buttons, s.game.VariationsButton())
	}
	return layout.Buttons(append(buttons,
		ui.Button{Label: "Next mistake", Keys: ui.Keys("n"), Disabled: !found, OnTap: func() { s.game.Seek(mistake) }},
		ui.Button{Label: "Values", Look: ui.Either(s.hideValues, ui.Plain, ui.Chosen), Keys: ui.Keys("v"), OnTap: func() { s.hideValues = !s.hideValues }},
		layout.Drawer(s.env, "Lines", "The game's lines", 420, func() layout.Part {
			return layout.Column(layout.Buttons(
				ui.Button{Label: "Copy", OnTap: func() { s.env.Dismiss(); copyGame(s.env, s.game) }},
				ui.Button{Label: "Paste", OnTap: func() { s.env.Dismiss(); s.env.Paste() }},
			), layout.Rows(n.Stage, s.lines()))
		}, "l"),
		ui.Button{Label: "Play from here", Look: ui.Primary, Keys: ui.Keys("p"), Disabled: over, OnTap: func() { s.onTakeOver(s.game.Shown(), false) }},
	)...)
}
