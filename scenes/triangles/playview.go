package triangles

import (
	"quartet/engine/text/wording"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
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

// advice returns a hint or the verdict on a second try, if there is one, and adds a hint to the board.
func (s *play) advice(view *board.View) string {
	position := view.Game.Board()
	switch _, known := s.analyst.known[position]; {
	case s.hinting && known:
		line, advice := s.analyst.hint(position, view.Seating)
		view.Numbered, view.Better = true, &line
		return "Hint: " + advice
	case s.hinting:
		return "Hint: working it out…"
	case s.retried == view.Game.Len():
		return "This is the position before the mistake. Draw a better line, and the coach will judge it."
	case s.judging():
		return s.judgeSecondTry(view)
	}
	return ""
}

// judgeSecondTry marks another mistake on the board, or says what the new line leads to.
func (s *play) judgeSecondTry(view *board.View) string {
	game := view.Game
	verdict := s.analyst.verdict(game, s.retried, view.Seating)
	if lost, _ := s.analyst.loss(game, s.retried); lost > 0 {
		s.analyst.markMistake(view, s.retried)
		return verdict
	}
	if lead, exact, known := s.analyst.lead(game.Until(s.retried + 1)); known && !s.analyst.passesOver(game, s.retried) {
		verdict += " " + view.Outlook(game.Board().Size(), lead, exact)
	}
	return verdict
}

func (s *play) Build(n *graph.Node) {
	game, seats := s.game.State().Game, seatingOf(s.game, s.game.Names())
	cards := seats.Cards(game, s.turnNote())
	view := board.View{Game: game, Seating: seats, MovedAt: s.movedAt}
	view.OnLine = func(line triangles.Line) { _ = s.game.Play(line) } // the picker gives only legal lines
	if s.game.PersonToMove() {
		view.Picker = s.picker
	} else if s.game.ComputerToMove() {
		view.Typist = s.picker
	}
	advice, idle := s.advice(&view), "Tap a line, or drag from point to point. Close a triangle to score it and move again."
	if series := kinds.Series(s.game.Loaded()); series.Games() > 0 && s.game.Setup().Terms[match.SeriesTerm] != "" {
		idle = describeSeries(series, s.game.Names())
		for side := range cards {
			cards[side].Footnote = wording.Count(int(series.Wins[side]), "game") + " won"
		}
	}
	n.Child("advice", graph.Rect{}).News = advice
	bubble := s.speak(n, &cards, advice)
	screen := layout.Screen{Seats: &cards, Heading: view.Banner(seats.Status(game)), Actions: s.actions(n)}
	screen.Stage = func(n *graph.Node, r graph.Rect) {
		view.Build(n, r)
		if s.greeting() {
			s.buildGreeting(n, r)
		}
	}
	if game.Board().Over() && !s.charting { // the chart would have the card's place
		screen.Result = new(s.result(cards))
		screen.WithResult = bubble
	}

	if s.charting {
		screen.Aside = layout.Fill(130, func(n *graph.Node, r graph.Rect) {
			chart{game: game, Seating: seats, analyst: s.analyst}.build(n, ui.Panel(n.Pen, r, chartCaption))
		})
	}
	switch form := ui.FormOf(n); {
	case s.judging() || s.retried == game.Len(): // a reason needs more room than a hint
		screen.Aside = remark(advice, 112)
	case form == ui.Wide && advice != "":
		screen.Heading = remark(advice, board.BannerHeight)
	case form == ui.Wide:
	case advice != "":
		screen.Aside = remark(advice, remarkHeight)
	case !s.charting && bubble.Build != nil:
		screen.Aside = bubble
	case !s.charting:
		screen.Aside = remark(ui.Either(game.Board().Over(), "", idle), remarkHeight)
	}
	screen.Build(n)
}

// speak announces what the rival says, and puts it over the rival's tall card. It returns a bubble for where
// the cards are low, which is as high as a remark. Advice comes first, since the two may need the same room.
func (s *play) speak(n *graph.Node, cards *[2]ui.ScoreCard, advice string) layout.Part {
	_, person, _ := kinds.RivalIn(s.game.Setup())
	card, news := &cards[1-person], n.Child("speech", graph.Rect{})
	if s.said.words == "" || advice != "" {
		return layout.Part{}
	}
	news.News = card.Name + " says: " + s.said.words
	card.Says = s.said.words
	if s.said.mood != art.Calm {
		card.Mood = s.said.mood
	}
	return layout.Sized(0, remarkHeight, func(n *graph.Node, r graph.Rect) {
		if s.game.Shown() == 0 && s.game.PersonToMove() { // the bubble has the place of a newcomer's help
			n.Label("Tap a line, or drag from point to point.", r.CutBottom(18, 2), ui.Note.Centred())
		}
		card.BuildSaying(n, r)
	})
}

// remarkHeight is that of the words under or beside the board on a phone.
const remarkHeight = 72

// remark is words on glass of a set height, so that the board does not move when they change.
func remark(text string, height float64) layout.Part {
	return layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
		if text == "" {
			return
		}
		style := ui.Body.Sized(14).Centred()
		r = graph.Around(r.Centre(), min(r.W, style.Width(text)+2*ui.Pad+2), r.H)
		ui.Glass(n.Pen, r)
		n.Block(text, r.Inset(ui.Pad, 1), style)
	})
}

func (s *play) actions(n *graph.Node) layout.Part {
	undo, redo := ui.UndoButton(s.game), ui.RedoButton(s.game, "r")
	if ui.FormOf(n) != ui.Wide {
		undo, redo = undo.As(ui.UndoIcon), redo.As(ui.RedoIcon)
	}
	third := ui.Button{Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: func() { s.hinting = !s.hinting }}
	if _, over := s.game.Mover(); over {
		third = ui.Button{Label: "Rematch", ID: "again", Keys: ui.Keys("a"), OnTap: s.rematch}
	}
	lines := layout.Drawer(s.env, "Lines", "The lines so far", 400, func() layout.Part {
		return layout.Rows(n.Stage, moveList{record: wholeLine(s.game), shown: s.game.Shown(), Seating: seatingOf(s.game, s.game.Names())}.list())
	}, "l")
	chart := ui.Button{Label: "Chart", Look: ui.ChosenIf(s.charting), Keys: ui.Keys("c"), OnTap: func() { s.charting = !s.charting }}
	newGame := ui.Button{Label: "New game", Keys: ui.Keys("n"), OnTap: s.setUp}
	buttons := []ui.Button{undo, redo}
	if s.game.Lines() > 1 {
		buttons = append(buttons, s.game.VariationsButton())
	}
	inPlay := layout.Buttons(append(buttons, third, lines, chart, newGame)...)
	if s.game.Len() > 0 {
		return inPlay
	}

	// There is nothing to undo or list yet, and this is when a friend is wanted.
	friend := ui.Button{Label: contract.InviteLabel, OnTap: func() { invite(s.env, s.game.State().Board().Size()) }}
	if ui.FormOf(n) == ui.Wide || s.charting {
		return layout.Buttons(undo, redo, third, friend, chart, newGame)
	}
	chart.BuildKeys(n)
	// These take as many rows as the buttons that follow them, so that the first line does not move the board.
	return layout.Part{Height: inPlay.Height, Build: func(n *graph.Node, r graph.Rect) {
		if r.H < 2*ui.Target {
			layout.Buttons(third, friend, newGame).Build(n, r)
			return
		}
		layout.Column(layout.Buttons(third, friend), layout.Buttons(newGame)).Build(n, r)
	}}
}
