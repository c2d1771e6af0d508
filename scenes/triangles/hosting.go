//go:build !js

package triangles

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"time"

	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// lobby is where bots connect.
type lobby interface {
	Accept(context.Context) (net.Conn, error)
	Close()
}

// listen opens a lobby, and returns the address to give to bots. Tests replace it, to stay off the network.
var listen = func(public bool, port int) (lobby, string, error) {
	listensOn, reachedAt := "localhost", "localhost"
	if public {
		listensOn, reachedAt = "0.0.0.0", ownAddress()
	}
	opened, err := referee.Listen(listensOn, port)
	if err != nil {
		return nil, "", err
	}
	return opened, fmt.Sprint(reachedAt, ":", opened.Port()), nil
}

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

// host starts a new match.
func (s *botsTab) host(setup hosting) {
	s.setup = setup
	s.saveSetup()
	record := match.RecordOf(match.State{Game: setup.start})
	record.Origin, record.Seats, record.Seed = timeline.Hosted, setup.seats, s.env.Seed()
	s.game.Begin(record)
	s.game.WhenReady(s.run)
}

// run has a referee go on from the game's end. It runs off the game loop, and reports back through post.
func (s *botsTab) run() {
	s.live = live{running: true, lines: make(atScreen, 1)}
	s.picker.Reset()
	setup, seed, lines, stage := s.setup, s.game.Setup().Seed, s.lines, s.env.Stage()
	setup.seats, setup.start = s.seats(), s.game.State().Game
	s.referee.Start(stage, func(ctx context.Context) func() {
		post := func(change func()) {
			stage.Post(func() {
				if ctx.Err() == nil {
					change()
				}
			})
		}
		refereed := referee.Match{
			Start:    setup.start,
			Delay:    s.pause,
			OnPrompt: func(triangles.Game) { post(func() { s.prompted, s.promptedAt = true, time.Now() }) },
			OnMove:   func(game triangles.Game) { post(func() { s.showMove(game) }) },
			OnResult: func(result referee.Result) { post(func() { s.showResult(result) }) },
		}
		var search solver.Solver
		for side, seat := range setup.seats {
			if level, isLevel := match.LevelOf(seat); isLevel {
				refereed.Players[side] = referee.Builtin{Bot: bots.Bot{Level: level, Chance: timeline.Chance(seed + uint64(side)), Solver: &search}}
			} else if seat == timeline.Person {
				refereed.Players[side] = lines
			}
		}
		err := s.admit(ctx, setup, &refereed, post)
		if err == nil {
			_, err = refereed.Play(ctx)
		}
		return func() {
			s.running = false
			if err != nil {
				s.trouble = wording.Sentence(err.Error())
				s.env.Play(sounds.Refuse)
			}
		}
	})
}

func (s *botsTab) showMove(game triangles.Game) {
	s.prompted = false
	_ = s.game.Play(game.Moves()[game.Len()-1].Line) // the referee has checked it
}

// admit fills the socket seats in order.
func (s *botsTab) admit(ctx context.Context, setup hosting, refereed *referee.Match, post func(func())) error {
	if !slices.Contains(setup.seats[:], match.Socket) {
		return nil
	}
	lobby, address, err := listen(setup.public, setup.port)
	if err != nil {
		return err
	}
	defer lobby.Close()
	post(func() { s.address = address })
	for side, seat := range setup.seats {
		if seat != match.Socket {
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
		refereed.Players[side] = &referee.Remote{Conn: conn, Timeout: setup.clock.timeout(), Trace: func(outgoing bool, data string) {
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
