//go:build !js

package triangleboard

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// listen is replaced by tests that press buttons at random, to keep them on loopback.
var listen = referee.Listen

// hosting is how a match is set up.
type hosting struct {
	seats  [2]seat
	port   int
	public bool
	start  triangles.Game
}

func (h hosting) listens() bool { return h.seats[0] == socket || h.seats[1] == socket }

// atScreen is a referee.Player whose lines come from the board on the screen.
type atScreen chan triangles.Line

func (lines atScreen) Move(ctx context.Context, _ triangles.Game) (triangles.Line, error) {
	select {
	case line := <-lines:
		return line, nil
	case <-ctx.Done():
		return triangles.Line{}, ctx.Err()
	}
}

func (atScreen) Finish(referee.Outcome) {}

// host starts a match. The referee runs off the game loop, and reports back through post.
func (s *arena) host(setup hosting) {
	s.setup, s.live = setup, live{game: setup.start, running: true, lines: make(atScreen, 1)}
	s.picker.reset()
	seed, lines, stage := s.env.Seed(), s.lines, s.env.Stage()
	s.task.Start(s.env, func(ctx context.Context) func() {
		post := func(change func()) {
			stage.Post(func() {
				if ctx.Err() == nil {
					change()
				}
			})
		}
		match := referee.Match{
			Start:    setup.start,
			Delay:    s.pause,
			OnPrompt: func(triangles.Game) { post(func() { s.prompted, s.promptedAt = true, time.Now() }) },
			OnMove:   func(game triangles.Game) { post(func() { s.showMove(game) }) },
			OnResult: func(result referee.Result) { post(func() { s.showResult(result) }) },
		}
		var search solver.Solver
		for side, seat := range setup.seats {
			if seat == person {
				match.Players[side] = lines
			} else if seat != socket {
				match.Players[side] = referee.Builtin{Bot: bots.Bot{Level: seat.level(), Chance: ui.Seeded(seed + uint64(side)), Solver: &search}}
			}
		}
		err := s.admit(ctx, setup, &match, post)
		if err == nil {
			_, err = match.Play(ctx)
		}
		return func() {
			if s.running = false; err != nil {
				s.trouble = ui.Sentence(err.Error())
				s.env.Play(sounds.Refuse)
			}
		}
	})
}

// admit fills the socket seats in order.
func (s *arena) admit(ctx context.Context, setup hosting, match *referee.Match, post func(func())) error {
	if !setup.listens() {
		return nil
	}
	lobby, err := listen(ui.Either(setup.public, "0.0.0.0", "localhost"), setup.port)
	if err != nil {
		return err
	}
	defer lobby.Close()
	address := fmt.Sprint(ui.Either(setup.public, ownAddress(), "localhost"), ":", lobby.Port())
	post(func() { s.address = address })
	for side, seat := range setup.seats {
		if seat != socket {
			continue
		}
		conn, err := lobby.Accept(ctx)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		post(func() {
			s.peers[side] = conn.RemoteAddr().String()
			s.log = append(s.log, logEntry{side, "connected from " + s.peers[side]})
			s.env.Play(sounds.Capture)
		})
		match.Players[side] = &referee.Remote{Conn: conn, Timeout: referee.DefaultTimeout, Trace: func(outgoing bool, data string) {
			post(func() {
				s.log = append(s.log, logEntry{side, ui.Either(outgoing, "got  ", "sent ") + strconv.QuoteToASCII(data)})
			})
		}}
	}
	return nil
}

// ownAddress returns an address at which other machines may reach this one.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	return "localhost"
}
