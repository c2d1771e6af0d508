package triangles

import (
	"fmt"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

func (s *reviewTab) Build(n *graph.Node) {
	screen := s.screen(n)
	if s.showing != nil {
		screen = s.showing.screen(s.seating(), func() { s.showing = nil })
	}
	if ui.FormOf(n) == ui.Short { // the banner goes over the board, to leave the coach its room
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, screen.Stage)).Build, layout.Part{}
	}
	screen.Build(n)
	verdict := n.Child("verdict", graph.Rect{})
	if s.showing == nil {
		verdict.News = s.briefly()
	}
	s.game.BuildEnds(n)
}

func (s *reviewTab) screen(n *graph.Node) layout.Screen {
	game, seats := s.game.State().Game, s.seating()
	text, colour := seats.Status(game)
	view := board.View{Game: game, Seating: seats, MovedAt: s.movedAt, Numbered: true, Chains: s.overlay == chainsOverlay}
	if s.onDecisiveLine() {
		text, colour = fmt.Sprintf("Line %d decided the game", game.Len()), ui.Danger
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
	return layout.Screen{Stage: view.Build, Seats: new(seats.Cards(game, "To move")), Heading: view.Banner(text, colour), Aside: s.coach(n), Actions: s.actions(n)}
}

func (s *reviewTab) onDecisiveLine() bool {
	whole := wholeLine(s.game)
	reviewed, known := s.analyst.reviewOf(whole)
	return known && whole.Board().Over() && s.game.Shown() > 0 && reviewed.Decisive() == s.game.Shown()
}

// story is empty until the game has been reviewed, and on a board that is not solved.
func (s *reviewTab) story() string {
	reviewed, known := s.analyst.reviewOf(wholeLine(s.game))
	switch {
	case s.game.Len() == 0:
		return "Play a game to review it, or paste one under Lines."
	case !known:
		return ""
	}
	return reviewed.Story(s.seating().ByPlayer())
}

// verdict judges the last line that is shown.
func (s *reviewTab) verdict() (text string) {
	game := s.game.State().Game
	if game.Len() > 0 {
		text = s.analyst.verdict(game, game.Len()-1, s.seating()) + " "
	}
	if lead, exact, known := s.analyst.lead(game); known && !game.Board().Over() && !s.showsMistake() {
		text += s.seating().Outlook(game.Board().Size(), lead, exact)
	}
	return text
}

// briefly is for a panel with no room for both the story and the verdict.
func (s *reviewTab) briefly() string {
	reviewed, _ := s.analyst.reviewOf(wholeLine(s.game))
	switch atAnEnd := s.game.Shown() == 0 || s.game.AtEnd(); {
	case s.onDecisiveLine():
		return reviewed.Prospects(s.seating().ByPlayer()) + " " + s.verdict()
	case atAnEnd && !s.showsMistake() && s.story() != "":
		return s.story()
	}
	return s.verdict()
}

func (s *reviewTab) coach(n *graph.Node) layout.Part {
	chart := layout.Fill(ui.Target, chart{wholeLine(s.game), s.seating(), s.analyst, s.game.Shown(), s.game.Seek}.build)
	words := func(text string, height float64, style graph.Style) layout.Part {
		return layout.Fill(height, func(n *graph.Node, r graph.Rect) { n.Block(text, r, style) })
	}
	if ui.FormOf(n) != ui.Wide {
		return layout.Panel(layout.Column(words(s.briefly(), 100, ui.Body.Sized(14)), layout.Row(append([]layout.Part{chart}, s.remedies()...)...).Growing(0)))
	}
	size := ui.Either(ui.Roomy(n), 16.0, 14)
	story := layout.Column(words(s.story(), 66, ui.Strong.Sized(size+1)).Growing(0), layout.Text(chartCaption, ui.Note), chart)
	verdict := layout.Column(words(s.verdict(), 7*size+24, ui.Body.Sized(size)), layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		if row := layout.Row(s.remedies()...); row.Build != nil {
			row.Build(n, r)
		}
	}))
	return layout.Column(layout.Panel(story), layout.Panel(verdict).Growing(0))
}

// remedies are the buttons for a mistake, if one is shown. At the end of a game, one leads to the line that decided it.
func (s *reviewTab) remedies() (parts []layout.Part) {
	if !s.showsMistake() {
		if reviewed, known := s.analyst.reviewOf(wholeLine(s.game)); known && s.game.State().Board().Over() && reviewed.Decisive() > 0 {
			parts = append(parts, layout.Button(ui.Button{Label: "Deciding line", Look: ui.Primary, Keys: ui.Keys("d"), OnTap: s.openOnStory}))
		}
		return parts
	}
	index := s.game.Shown() - 1
	if mistake := s.analyst.mistake(wholeLine(s.game), index); mistake != nil {
		show := ui.Button{Label: "Show me", Look: ui.Primary, Keys: ui.Keys("s"), OnTap: func() {
			s.game.Seek(index + 1) // which stops any replay
			s.showing = newShowMe(s.env, mistake, false)
		}}
		parts = append(parts, layout.Button(show))
	}
	return append(parts, layout.Button(ui.Button{Label: "Retry", Keys: ui.Keys("r"), OnTap: func() { s.onTakeOver(index, true) }}))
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
