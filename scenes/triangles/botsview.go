//go:build !js

package triangles

import (
	"fmt"
	"strings"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

func (s *botsTab) cards() [2]ui.ScoreCard {
	state := s.game.State()
	result, ended := s.result()
	cards := s.seating().Cards(state.Game, ui.Either(s.mover() == timeline.Person, "Your line", "Thinking…"))
	for side, seat := range s.seats() {
		card, moving := &cards[side], side == state.Side(state.Board().Turn())
		isBot := seat == match.Socket
		switch {
		case result.Foul != nil:
			card.Note, card.Lit = ui.Either(moving, "Disqualified", "Winner"), !moving
		case ended:
		case !s.running || !isBot && s.waiting():
			card.Note, card.Lit = "", false
		case isBot && s.peers[side] == "":
			card.Note, card.Lit = "Not connected", false
		case isBot && moving && s.prompted && s.setup.clock.Unlimited:
			card.Note = "No time limit"
		case isBot && moving && s.prompted:
			card.Note = fmt.Sprintf("%.1f s left", float64(s.tenths)/10)
		case isBot:
			card.Note, card.Lit = s.peers[side], moving && !s.waiting()
		}
	}
	return cards
}

func (s *botsTab) Build(n *graph.Node) {
	game := s.game.State().Game
	view := board.View{Game: game, Seating: s.seating(), MovedAt: s.movedAt, Numbered: true}
	view.OnLine = func(line triangles.Line) {
		s.prompted = false
		s.lines <- line
	}
	if s.prompted && s.mover() == timeline.Person {
		view.Picker = s.picker
	}
	text, colour := view.Status(game)
	switch result, ended := s.result(); {
	case s.waiting():
		text, colour = "Waiting for a bot at "+s.address, ui.Good
	case result.Foul != nil:
		text, colour = view.Name(game.Board().Turn())+" is disqualified", ui.Danger
		if line, err := triangles.ParseLine(s.sent); err == nil && triangles.Standard().Contains(line.From) && triangles.Standard().Contains(line.To) {
			view.Foul = &line
		}
	case !s.running && !ended:
		text, colour = "No match is running", ui.Muted
	}
	pace := layout.Sized(260, ui.Target, s.buildPace)
	layout.Screen{
		Stage: view.Build, Seats: new(s.cards()), Heading: view.Banner(text, colour),
		Aside: layout.Fill(ui.Either(ui.FormOf(n) == ui.Short, 80.0, 140), s.buildLog), Actions: layout.Flow(append(s.buttons(), pace)...),
	}.Build(n)
}

func (s *botsTab) buildPace(n *graph.Node, r graph.Rect) {
	seconds := s.pause().Seconds()
	ui.Glass(n.Pen, r)
	n.Label(fmt.Sprintf("Pause %.1f s", seconds), r.CutLeft(96, 0).Moved(graph.P(14, 0)), ui.Note)
	ui.Slider{Name: "Pace", Value: seconds, Max: longestPause, Step: 0.25, OnChange: s.setPace, OnRelease: s.saveSetup}.Build(n, r)
}

func (s *botsTab) buildLog(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "Bytes exchanged"+ui.Either(s.address == "", "", " at "+s.address))
	verdict, style := s.trouble, ui.Body.Sized(14).In(ui.Danger)
	if result, ended := s.result(); ended {
		seats := s.seating()
		verdict = result.Verdict(seats.Name(triangles.First), seats.Name(triangles.Second))
		style.Colour = ui.Either(result.Foul != nil, ui.Danger, ui.Ink)
	}
	switch {
	case verdict != "":
		n.Block(verdict, r.CutBottom(min(r.H, style.Height(verdict, r.W)), ui.Gap), style)
	case s.running && !s.listens():
		n.Block("No seat is a socket, so no bytes pass.", r, ui.Note.Centred())
	case len(s.log) == 0:
		n.Block("Host a match, then run your bot.\nThis writes one to start from:\nquartet-cli triangles starter python mybot", r, ui.Note.Centred())
	}
	code := ui.Code.Sized(12)
	columns := max(8, int((r.W-20)/(code.Size*graph.MonoAdvance)))
	var rows []logEntry
	for _, entry := range s.log {
		for len(entry.text) > columns {
			rows = append(rows, logEntry{entry.side, entry.text[:columns]})
			entry = logEntry{-1, "     " + entry.text[columns:]}
		}
		rows = append(rows, entry)
	}
	ui.List{ID: "log", Count: len(rows), RowHeight: 18, Follow: len(rows) - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		if mark := r.CutLeft(10, ui.Gap); rows[i].side >= 0 {
			ui.Mark(n.Pen, mark.Centre(), 4.5, rows[i].side)
		}
		n.Text(rows[i].text, r.At(0, 0.5), code.In(ui.Either(strings.HasPrefix(rows[i].text, "sent"), ui.Ink, ui.Muted)))
	}}.Build(n, r)
}

func (s *botsTab) buttons() (parts []layout.Part) {
	buttons := []ui.Button{{Label: "Set up", Keys: ui.Keys("n"), Disabled: s.running, OnTap: func() { s.setUp(s.setup) }}}
	main := ui.Button{Label: "Host a match", Look: ui.Primary, Keys: ui.Keys("h"), OnTap: func() { s.host(s.setup) }}
	_, ended := s.result()
	switch {
	case s.running:
		main.Label, main.Look, main.OnTap = "Stop", ui.Plain, s.stop
	case s.game.Len() == 0:
	case !ended && s.game.AtEnd() && s.game.Label().Origin == timeline.Hosted:
		main.Label, main.OnTap = "Go on", s.run
	default:
		main.Label = "Host again"
	}
	if !s.running && s.game.Len() > 0 {
		buttons = append(buttons, ui.Button{ID: "review", Label: "Review it", Keys: ui.Keys("r"), OnTap: func() { s.scene.inspect(s.game) }})
	}
	for _, button := range append(buttons, main) {
		parts = append(parts, layout.Button(button))
	}
	return parts
}
