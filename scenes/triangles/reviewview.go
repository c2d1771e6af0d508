package triangles

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

func (s *reviewTab) Build(n *graph.Node) {
	var screen layout.Screen
	news := n.Child("verdict", graph.Rect{})
	if s.showing != nil {
		screen, news.News = s.showing.screen(n, s.seating()), s.showing.caption()
	} else {
		said := s.comment()
		screen, news.News = s.screen(n, said), said.text
	}
	if ui.FormOf(n) == ui.Short { // the banner goes over the board, to leave the coach its room
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, screen.Stage)).Build, layout.Part{}
	}
	screen.Build(n)
	s.game.BuildEnds(n)
	if s.showing == nil {
		s.everythingButton().BuildKeys(n.Child("keys", graph.Rect{}))
	}
}

func (s *reviewTab) screen(n *graph.Node, said comment) layout.Screen {
	game, seats := s.game.State().Game, s.seating()
	text, colour := seats.Status(game)
	view := board.View{Game: game, Seating: seats, MovedAt: s.movedAt, Numbered: true, Chains: s.overlay == chainsOverlay}
	if said.banner != "" {
		text, colour = said.banner, ui.Danger
	}
	analysis, valued := s.analyst.known[game.Board()]
	if valued && s.overlay == valuesOverlay && !game.Board().Over() {
		text = ui.Either(analysis.Exact, "Each line's final margin for ", "Estimated margins for ") + seats.Name(game.Board().Turn())
		view.Values = &analysis
	}
	if line := s.game.Place().Line; line != s.game.Main() {
		text = s.game.LineName(line) + " · " + text
	}
	if s.showsMistake() {
		s.analyst.markMistake(&view, game.Len()-1)
	}
	if len(said.counts) > 0 && s.overlay == chainsOverlay {
		s.markCount(&view, said)
	}
	screen := layout.Screen{Stage: view.Build, Heading: view.Banner(text, colour), Aside: s.coachPanel(n, said), Actions: s.actions(n)}
	if len(said.counts) == 0 || ui.Roomy(n) { // a count takes the players' room
		screen.Seats = new(seats.Cards(game, "To move"))
	}
	return screen
}

func (s *reviewTab) overlayButton(label string, shows overlay, key graph.Key) ui.Button {
	on := s.overlay == shows
	return ui.Button{Label: label, Look: ui.ChosenIf(on), Keys: ui.Keys(key), OnTap: func() { s.overlay = ui.Either(on, noOverlay, shows) }}
}

func (s *reviewTab) actions(n *graph.Node) layout.Part {
	mistake, found := s.nextMistake()
	_, over := s.game.Mover()
	buttons := []ui.Button{s.game.ReplayButton(" "), s.game.BackButton("Left", "Up"), s.game.ForwardButton("Right", "Down")}
	if s.game.Lines() > 1 {
		buttons = append(buttons, s.game.VariationsButton())
	}
	lines := layout.Drawer(s.env, "Lines", "The game's lines", 420, func() layout.Part {
		return layout.Column(layout.Buttons(
			ui.Button{Label: "Copy", OnTap: ui.Dismissing(s.env, func() { copyGame(s.env, s.game) })},
			ui.Button{Label: "Paste", OnTap: ui.Dismissing(s.env, s.env.Paste)},
			s.everythingButton(),
		), layout.Rows(n.Stage, moveList{wholeLine(s.game), s.game.Shown(), s.seating(), s.analyst, s.game.Seek}.list()))
	}, "l")
	worded := []ui.Button{
		{Label: "Next mistake", Keys: ui.Keys("n"), Disabled: !found, OnTap: func() { s.game.Seek(mistake) }},
		s.overlayButton("Chains", chainsOverlay, "c"), s.overlayButton("Values", valuesOverlay, "v"), lines,
		{Label: "Play from here", Keys: ui.Keys("p"), Disabled: over, OnTap: func() { s.onTakeOver(s.game.Shown(), false) }},
	}
	for i := range worded {
		worded[i].Small = !ui.Roomy(n)
	}
	return layout.Buttons(append(buttons, worded...)...)
}

// markCount draws the count that was last pointed at. The better line's is drawn with that line in place of the mistake.
func (s *reviewTab) markCount(view *board.View, said comment) {
	which := min(s.pointed.count, len(said.counts)-1)
	view.Count = said.counts[which].Count
	view.Count.Lit = s.pointed.turn
	if which > 0 {
		view.Game, view.Blunder = view.Game.Until(view.Game.Len()-1), nil
	}
}

func (s *reviewTab) everythingButton() ui.Button {
	return ui.Button{
		Label: "Everything", About: "judge the opening too", Look: ui.ChosenIf(s.analyst.everything), Keys: ui.Keys("e"),
		OnTap: func() { s.analyst.everything, s.pointed = !s.analyst.everything, pointing{} },
	}
}
