//go:build !js

package triangles

import (
	"fmt"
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
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
	"quartet/sounds"
)

const canHost = true

// botsTab is the Bots tab: it hosts a match, and shows all that passes.
type botsTab struct {
	env   contract.Env
	scene *scene
	game  *tabGame

	setup   hosting
	pace    atomic.Int64 // a time.Duration, which the referee reads
	referee task.Task
	picker  *board.Picker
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

func newBotsTab(scene *scene) contract.Tab {
	env := scene.env
	s := &botsTab{env: env, scene: scene, picker: board.NewPicker(env), game: session.NewGame(env, "triangles/bots", gameKind)}
	s.game.Passive = true
	s.game.Wants = func(label timeline.Label, purpose contract.Purpose) bool {
		return purpose == contract.Continue && label.Origin == timeline.Hosted
	}
	s.game.Busy = func() bool { return s.running }
	s.game.OnChange = func(change session.Change) {
		s.movedAt = graph.Never
		if change.By > 0 {
			s.movedAt = env.Stage().Now()
			env.Sound(board.SoundOf(s.game.State().Game))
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
func (s *botsTab) unhosted() bool { return s.game.Len() == 0 && s.game.Label().Origin == timeline.Own }

func (s *botsTab) seats() [2]timeline.Seat { return s.game.Setup().Seats }

func (s *botsTab) listens() bool { return s.seats()[0] == match.Socket || s.seats()[1] == match.Socket }

// seating numbers a lone bot too, as the referee's own messages do.
func (s *botsTab) seating() board.Seating {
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
		seats.Who = [2]art.Who{whoIs(s.setup.seats[0]), whoIs(s.setup.seats[1])}
	}
	return seats
}

// result returns how the match ended, if it has.
func (s *botsTab) result() (result referee.Result, ended bool) {
	state := s.game.State()
	if reason := match.Foul(state, s.game.Setup().Terms); reason != "" {
		result.Foul = &referee.Foul{Reason: reason}
	}
	result.Game = state.Game
	return result, result.Foul != nil || state.Board().Over()
}

func (s *botsTab) showResult(result referee.Result) {
	s.prompted, s.running = false, false
	if result.Foul != nil {
		s.sent = result.Foul.Sent
		s.game.Note(match.FoulTerm, match.FoulAt(result.Game, result.Foul.Reason))
	}
	s.env.Play(ui.Either(result.Foul != nil, sounds.Defeat, sounds.Victory))
}

func (s *botsTab) mover() timeline.Seat {
	seat, _ := s.game.Mover()
	return seat
}

func (s *botsTab) Tick(float64) {
	if s.setup.clock.Unlimited {
		return
	}
	left := max(0, s.setup.clock.timeout()-time.Since(s.promptedAt))
	if tenths := int(left / (time.Second / 10)); s.prompted && s.mover() == match.Socket && tenths != s.tenths {
		s.tenths = tenths
		s.env.Stage().Invalidate()
	}
}

func (s *botsTab) waiting() bool {
	absent := func(side int) bool { return s.seats()[side] == match.Socket && s.peers[side] == "" }
	return s.running && (absent(0) || absent(1))
}

func (s *botsTab) stop() {
	s.referee.Cancel()
	s.running, s.prompted = false, false
}
