//go:build !js

package triangleboard

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/referee"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// arena is the Bots tab: it hosts a match, and shows all that passes.
type arena struct {
	env      ui.Env
	review   *reviewTab
	onReview func(triangles.Game, seating)

	setup  hosting
	pace   atomic.Int64 // a time.Duration, which the referee reads
	task   ui.Task
	picker picker
	live
}

// live is the match as the referee has reported it.
type live struct {
	game       triangles.Game
	running    bool
	address    string
	peers      [2]string
	prompted   bool
	promptedAt time.Time
	tenths     int // of a second, left on the clock
	log        []logEntry
	lines      atScreen
	result     *referee.Result
	trouble    string
}

type logEntry struct {
	side int
	text string
}

func newArena(env ui.Env, review *reviewTab, onReview func(triangles.Game, seating)) *arena {
	s := &arena{env: env, review: review, onReview: onReview, picker: picker{env: env}}
	s.setup = hosting{seats: [2]seat{socket, computer(bots.Greedy)}, port: referee.DefaultPort}
	s.setPace(0.5)
	s.restore()
	return s
}

const longestPause = 2 // seconds

func (s *arena) pause() time.Duration { return time.Duration(s.pace.Load()) }

func (s *arena) setPace(seconds float64) { s.pace.Store(int64(seconds * float64(time.Second))) }

func (s *arena) seating() seating {
	return seating{names: namesOf(s.env, s.setup.seats, triangles.Standard())}
}

func (s *arena) showMove(game triangles.Game) {
	s.game, s.prompted = game, false
	s.env.Play(soundOf(game.Moves()[game.Len()-1]))
}

func (s *arena) showResult(result referee.Result) {
	if s.result, s.prompted, s.running = &result, false, false; result.Foul != nil {
		s.env.Play(sounds.Defeat)
	}
}

func (s *arena) mover() seat { return s.setup.seats[s.game.Board().Turn()] }

func (s *arena) Tick(float64) {
	left := max(0, referee.DefaultTimeout-time.Since(s.promptedAt))
	if tenths := int(left / (time.Second / 10)); s.prompted && s.mover() == socket && tenths != s.tenths {
		s.tenths = tenths
		s.env.Stage().Invalidate()
	}
}

func (s *arena) waiting() bool {
	return s.running && (s.setup.seats[0] == socket && s.peers[0] == "" || s.setup.seats[1] == socket && s.peers[1] == "")
}

func (s *arena) cards() [2]ui.ScoreCard {
	note := ui.Either(s.mover() == person, "Your line", "Thinking…")
	cards := s.seating().cards(s.game, note)
	for side, seat := range s.setup.seats {
		card, moving := &cards[side], triangles.Player(side) == s.game.Board().Turn()
		switch {
		case s.result != nil && s.result.Foul != nil:
			card.Note, card.Lit = ui.Either(moving, "Disqualified", "Winner"), !moving
		case s.result != nil:
		case !s.running || seat != socket && s.waiting():
			card.Note, card.Lit = "", false
		case seat == socket && s.peers[side] == "":
			card.Note, card.Lit = "Not connected", false
		case seat == socket && moving && s.prompted:
			card.Note = fmt.Sprintf("%.1f s left", float64(s.tenths)/10)
		case seat == socket:
			card.Note, card.Lit = s.peers[side], moving && !s.waiting()
		}
	}
	return cards
}

func (s *arena) Build(n *graph.Node) {
	panel, side := ui.MainAndSide(n, s.cards(), 304)
	view := boardView{game: s.game, seating: s.seating(), onLine: func(line triangles.Line) { s.prompted = false; s.lines <- line }}
	if s.prompted && s.mover() == person {
		view.picker = &s.picker
	}
	text, colour := view.status(s.game)
	switch {
	case s.waiting():
		text, colour = "Waiting for a bot at "+s.address, ui.Good
	case s.result != nil && s.result.Foul != nil:
		text, colour = view.name(s.game.Board().Turn())+" is disqualified", ui.Danger
		if line, err := triangles.ParseLine(s.result.Foul.Sent); err == nil && triangles.Standard().Contains(line.From) && triangles.Standard().Contains(line.To) {
			view.overlay = func(p graph.Pen, g grid) { g.drawDashed(p, line, ui.Danger) }
		}
	case !s.running && s.result == nil:
		text, colour = "No match is running", ui.Muted
	}
	view.buildPanel(n, panel, text, colour)

	s.buildButtons(n, side.CutBottom(ui.Target, ui.Gap))
	pace := side.CutBottom(ui.Target, ui.Gap)
	seconds := s.pause().Seconds()
	n.Label(fmt.Sprintf("Pause %.1f s", seconds), pace.CutLeft(84, 0).Inset(4, 0), ui.Note)
	ui.Slider{Name: "Pace", Value: seconds, Max: longestPause, Step: 0.25, OnChange: s.setPace}.Build(n, pace)
	s.buildLog(n, side)
}

func (s *arena) buildLog(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "Bytes exchanged"+ui.Either(s.address == "", "", " at "+s.address))
	verdict, style := s.trouble, ui.Body.Sized(14).In(ui.Danger)
	if s.result != nil {
		seats := s.seating()
		verdict, style.Colour = s.result.Verdict(seats.name(triangles.First), seats.name(triangles.Second)), ui.Either(s.result.Foul != nil, ui.Danger, ui.Ink)
	}
	switch {
	case verdict != "":
		n.Block(verdict, r.CutBottom(min(r.H, style.Height(verdict, r.W)), ui.Gap), style)
	case s.running && !s.setup.listens():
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

func (s *arena) buildButtons(n *graph.Node, r graph.Rect) {
	buttons := []ui.Button{{Label: "Set up", Keys: ui.Keys("n"), Disabled: s.running, OnTap: func() { s.setUp(s.setup) }}}
	main := ui.Button{ID: "host", Label: "Host a match", Look: ui.Primary, Keys: ui.Keys("h"), OnTap: func() { s.host(s.setup) }}
	if s.running {
		main.Label, main.Look, main.OnTap = "Stop", ui.Plain, func() { s.task.Cancel(); s.running, s.prompted = false, false }
	} else if s.game.Len() > 0 {
		main.Label = "Host again"
		buttons = append(buttons, ui.Button{ID: "review", Label: "Review it", Keys: ui.Keys("r"), OnTap: func() { s.onReview(s.game, s.seating()) }})
	}
	ui.Row(n, r, append(buttons, main)...)
}
