package roundrobin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// play runs one game, and again if a busy machine may have decided it. Its error is the tournament's trouble, never a bot's.
func (t Tournament) play(ctx context.Context, p pairing, search *solver.Solver) (record Record, err error) {
	_ = launch.Fairly(ctx, func() error { // a foul is in the record, and any other trouble in err
		record, err = t.playOnce(ctx, p, search)
		for _, foul := range record.Fouls {
			if err == nil && foul != nil && foul.Unsure {
				return foul
			}
		}
		return err
	})
	return record, err
}

func (t Tournament) playOnce(ctx context.Context, p pairing, search *solver.Solver) (record Record, err error) {
	record = Record{Version: recordVersion, Fixture: p.Fixture}
	var match referee.Match
	for side, entrant := range p.entrants {
		if entrant.Copies != nil {
			program, giveBack, err := entrant.Copies.Borrow()
			if err != nil {
				return record, fmt.Errorf("copying %s: %w", entrant.Name, err)
			}
			defer giveBack()
			p.entrants[side].Program = &program
		}
	}
	var processes [2]*launch.Process
	defer func() {
		for side, bot := range processes {
			if bot != nil {
				err = errors.Join(err, t.saveOutput(record, side, bot.Stop(100*time.Millisecond)))
			}
		}
	}()
	// Each bot has its own lobby, and is started in its turn, so seats do not depend on who is faster.
	for side, entrant := range p.entrants {
		if entrant.Command == "" {
			identity := fnv.New64a()
			fmt.Fprint(identity, p.Fixture, side)
			chance := rand.New(rand.NewPCG(t.Seed, identity.Sum64()))
			match.Players[side] = referee.Builtin{Bot: bots.Bot{Level: entrant.Level, Chance: chance, Solver: search}}
			continue
		}
		var remote *referee.Remote
		processes[side], remote, err = t.seat(ctx, entrant)
		if foul, absent := errors.AsType[*referee.Foul](err); absent {
			record.Fouls[side] = foul
			continue
		} else if err != nil {
			return record, err
		}
		defer remote.Conn.Close()
		match.Players[side] = remote
	}

	var result referee.Result
	if record.Fouls == [2]*referee.Foul{} {
		if result, err = match.Play(ctx); err != nil {
			return record, err
		}
		record.Fouls[result.Game.Board().Turn()] = result.Foul
	}
	board := result.Game.Board()
	record.Lines = result.Game.String()
	record.Scores = record.earned(board)
	if board.Over() {
		record.GivenAway, err = review.GivenAway(ctx, search, result.Game)
		return record, err
	}
	return record, ctx.Err()
}

// seat starts a bot and waits for it to connect. If it does not, the error is a *referee.Foul.
func (t Tournament) seat(ctx context.Context, entrant Entrant) (*launch.Process, *referee.Remote, error) {
	port := 0
	if entrant.FixedPort {
		port = cmp.Or(t.FixedPort, referee.DefaultPort)
	}
	lobby, err := launch.OpenLobby(port)
	if err != nil {
		return nil, nil, fmt.Errorf("seating %s: %w", entrant.Name, err)
	}
	defer lobby.Close()
	program := launch.Program{Command: entrant.Command, Dir: t.Dir}
	if entrant.Program != nil {
		program = *entrant.Program
	}
	bot, conn, err := launch.Seat(ctx, program, lobby, cmp.Or(t.ConnectTimeout, referee.DefaultTimeout))
	if bot == nil {
		return nil, nil, fmt.Errorf("starting %s: %w", entrant.Name, err)
	}
	return bot, bot.Remote(conn, t.timeout()), err
}
