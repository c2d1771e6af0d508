//go:build !js

package triangles

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/referee"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// hosting is how a match is set up.
type hosting struct {
	seats  [2]timeline.Seat
	port   int
	public bool
	start  triangles.Game
	clock  clock
}

func hostedSeats() []timeline.Seat { return append([]timeline.Seat{match.Socket}, playingSeats()...) }

const (
	hostingKey   = "triangles/hosting"
	longestPause = 2 // seconds
)

// savedHosting leaves out whether other machines are admitted, so that it is always chosen anew.
type savedHosting struct {
	Seats [2]timeline.Seat `json:"seats"`
	Port  uint16           `json:"port"`
	Start string           `json:"start"`
	Pause float64          `json:"pause"` // in seconds
	Clock clock            `json:"clock"`
}

func (s *botsTab) pause() time.Duration { return time.Duration(s.pace.Load()) }

func (s *botsTab) setPace(seconds float64) { s.pace.Store(int64(seconds * float64(time.Second))) }

func (s *botsTab) saveSetup() {
	s.env.Library().Set(hostingKey, savedHosting{s.setup.seats, uint16(s.setup.port), s.setup.start.String(), s.pause().Seconds(), s.setup.clock})
}

func (s *botsTab) restoreSetup() {
	s.setup = hosting{seats: [2]timeline.Seat{match.Socket, match.Seat(bots.Greedy)}, port: referee.DefaultPort, clock: usualClock}
	s.setPace(0.5)
	library.Restore(s.env.Library(), hostingKey, func(saved savedHosting) error {
		start, err := parseStart(saved.Start)
		if !slices.Contains(hostedSeats(), saved.Seats[0]) || !slices.Contains(hostedSeats(), saved.Seats[1]) {
			err = fmt.Errorf("the players are %q", saved.Seats)
		}
		if err == nil {
			s.setup = hosting{seats: saved.Seats, port: int(saved.Port), start: start, clock: saved.Clock.mended()}
			s.setPace(graph.Clamp(saved.Pause, 0, longestPause))
		}
		return err
	})
}

func parseStart(text string) (triangles.Game, error) {
	game, err := triangles.ParseGame(text)
	switch {
	case err == nil && game.Board().Size() != triangles.Standard():
		err = errors.New("bots play only on the 4×4 board")
	case err == nil && game.Board().Over():
		err = errors.New("that game is over; take some lines off its end")
	}
	return game, err
}

func (s *botsTab) setUp(setup hosting) {
	position := ui.NewBuffer(strings.Trim(setup.start.String(), "-"))
	use := func(game triangles.Game) func() { return func() { position.Set(strings.Trim(game.String(), "-")) } }
	stopped, reviewed := s.game.State().Game, s.scene.review.shown()
	s.env.Show(&ui.Dialog{
		Title: "Set up a match", Width: setUpWidth,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			_, problem := parseStart(position.String())
			buildSeatChoices(n, &r, &setup.seats, hostedSeats(), triangles.Standard())
			ui.Stepper{Label: "Port", Value: setup.port, Min: 0, Max: 65535, Fine: true, OnChange: func(v int) { setup.port = v }}.Build(n, r.CutTop(ui.Target, 4))
			ui.Checkbox{Label: "Admit bots from other machines", On: setup.public, OnChange: func(on bool) { setup.public = on }}.Build(n, r.CutTop(ui.Target, 4))
			setup.clock.build(n, &r)
			n.Label("Lines to start from, if any", r.CutTop(20, 6), ui.Caption)
			ui.TextBox{Name: "Start", Buffer: position, Window: s.env, Invalid: problem != nil}.Build(n, r.CutTop(ui.Target, ui.Gap))
			if problem != nil {
				r.CutTop(n.Paragraph(wording.Sentence(problem.Error()), r, ui.Note.In(ui.Danger)), ui.Gap)
			}
			ui.Row(n, r.CutTop(ui.Target, 0),
				ui.Button{Label: "Empty", OnTap: use(triangles.Game{})},
				ui.Button{Label: "Where it stopped", Disabled: stopped.Len() == 0 || stopped.Board().Over(), OnTap: use(stopped)},
				ui.Button{Label: "As in Review", Disabled: reviewed.Len() == 0, OnTap: use(reviewed)},
			)
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			start, problem := parseStart(position.String())
			return []ui.Button{{Label: "Host", Look: ui.Primary, Keys: ui.Keys("Enter"), Disabled: problem != nil, OnTap: func() {
				s.env.Dismiss()
				setup.start = start
				s.host(setup)
			}}}
		},
	})
}

// shown returns the position on the board, or an empty one while the game is being loaded.
func (s *reviewTab) shown() triangles.Game {
	if s.game.Loading() {
		return triangles.Game{}
	}
	return s.game.State().Game
}
