//go:build !js

package triangles

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/referee"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const canHost = true

// arena is the Bots tab: it hosts a match, and shows all that passes.
type arena struct {
	env   contract.Env
	scene *scene
	game  *held

	setup   hosting
	pace    atomic.Int64 // a time.Duration, which the referee reads
	referee task.Task
	picker  picker
	movedAt float64
	live
}

// live is what the referee has reported, besides the lines.
type live struct {
	running    bool
	address    string
	peers      [2]string
	prompted   bool
	promptedAt time.Time
	tenths     int // of a second, left on the clock
	log        []logEntry
	lines      atScreen
	// sent is what a disqualified bot sent.
	sent    string
	trouble string
}

type logEntry struct {
	side int
	text string
}

func newArenaTab(scene *scene) contract.Tab {
	env := scene.env
	s := &arena{env: env, scene: scene, picker: picker{env: env}, game: session.NewGame(env, "triangles/bots", gameKind)}
	s.game.Passive = true
	s.game.Wants = func(label timeline.Label, purpose contract.Purpose) bool {
		return purpose == contract.Continue && label.Origin == timeline.Hosted
	}
	s.game.Busy = func() bool { return s.running }
	s.game.OnChange = func(change session.Change) {
		if s.movedAt = graph.Never; change.By > 0 {
			s.movedAt = env.Stage().Now()
			env.Sound(soundOf(s.game.State().Game))
		} else if change.Opened {
			s.referee.Cancel()
			s.live = live{}
		}
	}
	s.restoreSetup()
	s.game.Restore()
	return scene.tab(botsID, "Bots", s, s.game)
}

// unhosted reports that the tab has only its first, empty game. It then shows who would play.
func (s *arena) unhosted() bool { return s.game.Len() == 0 && s.game.Label().Origin == timeline.Own }

func (s *arena) seats() [2]timeline.Seat { return s.game.Setup().Seats }

func (s *arena) listens() bool { return s.seats()[0] == match.Socket || s.seats()[1] == match.Socket }

// seating numbers a lone bot too, as the referee's own messages do.
func (s *arena) seating() seating {
	names := s.game.LineNames()
	for side, seat := range ui.Either(s.unhosted(), s.setup.seats, s.seats()) {
		if seat == match.Socket {
			names[side] = fmt.Sprint("Bot ", side+1)
		} else if s.unhosted() && seat != timeline.Person {
			names[side] = kinds.SeatTitle(seat, triangles.Standard())
		}
	}
	seats := seatingOf(s.game, names)
	if s.unhosted() {
		seats.who = [2]art.Who{whoIs(s.setup.seats[0]), whoIs(s.setup.seats[1])}
	}
	return seats
}

// result returns how the match ended, if it has.
func (s *arena) result() (result referee.Result, ended bool) {
	state := s.game.State()
	if reason := match.Foul(state, s.game.Setup().Terms); reason != "" {
		result.Foul = &referee.Foul{Reason: reason}
	}
	result.Game = state.Game
	return result, result.Foul != nil || state.Board().Over()
}

func (s *arena) showResult(result referee.Result) {
	if s.prompted, s.running = false, false; result.Foul != nil {
		s.sent = result.Foul.Sent
		s.game.Note(match.FoulTerm, match.FoulAt(result.Game, result.Foul.Reason))
	}
	s.env.Play(ui.Either(result.Foul != nil, sounds.Defeat, sounds.Victory))
}

func (s *arena) mover() timeline.Seat {
	seat, _ := s.game.Mover()
	return seat
}

func (s *arena) Tick(float64) {
	if s.setup.clock.Unlimited {
		return
	}
	left := max(0, s.setup.clock.timeout()-time.Since(s.promptedAt))
	if tenths := int(left / (time.Second / 10)); s.prompted && s.mover() == match.Socket && tenths != s.tenths {
		s.tenths = tenths
		s.env.Stage().Invalidate()
	}
}

func (s *arena) waiting() bool {
	absent := func(side int) bool { return s.seats()[side] == match.Socket && s.peers[side] == "" }
	return s.running && (absent(0) || absent(1))
}

func (s *arena) cards() [2]ui.ScoreCard {
	state := s.game.State()
	result, ended := s.result()
	cards := s.seating().cards(state.Game, ui.Either(s.mover() == timeline.Person, "Your line", "Thinking…"))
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

func (s *arena) Build(n *graph.Node) {
	game := s.game.State().Game
	view := boardView{game: game, seating: s.seating(), movedAt: s.movedAt, numbered: true, onLine: func(line triangles.Line) { s.prompted = false; s.lines <- line }}
	if s.prompted && s.mover() == timeline.Person {
		view.picker = &s.picker
	}
	text, colour := view.status(game)
	switch result, ended := s.result(); {
	case s.waiting():
		text, colour = "Waiting for a bot at "+s.address, ui.Good
	case result.Foul != nil:
		text, colour = view.name(game.Board().Turn())+" is disqualified", ui.Danger
		if line, err := triangles.ParseLine(s.sent); err == nil && triangles.Standard().Contains(line.From) && triangles.Standard().Contains(line.To) {
			view.overlay = func(p graph.Pen, g grid) { g.drawDashed(p, line, ui.Danger) }
		}
	case !s.running && !ended:
		text, colour = "No match is running", ui.Muted
	}
	pace := layout.Sized(260, ui.Target, s.buildPace)
	layout.Screen{
		Stage: view.build, Seats: new(s.cards()), Heading: view.banner(text, colour),
		Aside: layout.Fill(ui.Either(ui.FormOf(n) == ui.Short, 80.0, 140), s.buildLog), Actions: layout.Flow(append(s.buttons(), pace)...),
	}.Build(n)
}

func (s *arena) buildPace(n *graph.Node, r graph.Rect) {
	seconds := s.pause().Seconds()
	ui.Glass(n.Pen, r)
	n.Label(fmt.Sprintf("Pause %.1f s", seconds), r.CutLeft(96, 0).Moved(graph.P(14, 0)), ui.Note)
	ui.Slider{Name: "Pace", Value: seconds, Max: longestPause, Step: 0.25, OnChange: s.setPace, OnRelease: s.saveSetup}.Build(n, r)
}

func (s *arena) buildLog(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "Bytes exchanged"+ui.Either(s.address == "", "", " at "+s.address))
	verdict, style := s.trouble, ui.Body.Sized(14).In(ui.Danger)
	if result, ended := s.result(); ended {
		seats := s.seating()
		verdict, style.Colour = result.Verdict(seats.name(triangles.First), seats.name(triangles.Second)), ui.Either(result.Foul != nil, ui.Danger, ui.Ink)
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

func (s *arena) buttons() (parts []layout.Part) {
	buttons := []ui.Button{{Label: "Set up", Keys: ui.Keys("n"), Disabled: s.running, OnTap: func() { s.setUp(s.setup) }}}
	main := ui.Button{Label: "Host a match", Look: ui.Primary, Keys: ui.Keys("h"), OnTap: func() { s.host(s.setup) }}
	_, ended := s.result()
	switch {
	case s.running:
		main.Label, main.Look, main.OnTap = "Stop", ui.Plain, func() { s.referee.Cancel(); s.running, s.prompted = false, false }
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
