package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// play runs one game. Its error is the tournament's trouble, never a bot's.
func (t Tournament) play(ctx context.Context, p pairing, search *solver.Solver) (record Record, err error) {
	record = Record{Version: recordVersion, Fixture: p.Fixture}
	var match referee.Match
	var processes [2]*process
	defer func() {
		for side, bot := range processes {
			if bot != nil {
				bot.stop()
				err = errors.Join(err, t.saveOutput(record, side, bot.output.String()))
			}
		}
	}()
	// Each bot has its own lobby, and is started in its turn, so seats do not depend on who is faster.
	for side, entrant := range p.entrants {
		if entrant.Command == "" {
			identity := fnv.New64a()
			fmt.Fprint(identity, p.Fixture, side)
			match.Players[side] = referee.Builtin{Bot: bots.Bot{Level: entrant.Level, Chance: rand.New(rand.NewPCG(t.Seed, identity.Sum64())), Solver: search}}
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
	for side := range record.Scores {
		if record.Scores[side] = board.Score(triangles.Player(side)); record.Fouls[side] == nil {
			record.Scores[side] += board.Open()
		}
	}
	if board.Over() {
		record.GivenAway, err = review.GivenAway(ctx, search, result.Game)
		return record, err
	}
	return record, ctx.Err()
}

// seat starts a bot and waits for it to connect. If it does not, the error is a *referee.Foul.
func (t Tournament) seat(ctx context.Context, entrant Entrant) (*process, *referee.Remote, error) {
	host, port := "127.0.0.1", 0
	if entrant.FixedPort {
		host, port = "localhost", cmp.Or(t.FixedPort, referee.DefaultPort)
	}
	lobby, err := referee.Listen(host, port)
	if err != nil {
		return nil, nil, fmt.Errorf("seating %s: %w", entrant.Name, err)
	}
	defer lobby.Close()
	bot, err := start(entrant.Command, t.Dir, "TRIANGLE_HOST=127.0.0.1", fmt.Sprint("TRIANGLE_PORT=", lobby.Port()))
	if err != nil {
		return nil, nil, fmt.Errorf("starting %s: %w", entrant.Name, err)
	}

	patience := cmp.Or(t.ConnectTimeout, referee.DefaultTimeout)
	waiting, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	go func() {
		foul, exited := &referee.Foul{Kind: referee.Absent, Reason: fmt.Sprintf("did not connect within %v", patience)}, bot.exited
		for deadline := time.After(patience); ; {
			select {
			case <-exited:
				// A command that ends well may have left the bot starting. One that fails has only just time to be heard.
				if exited = nil; bot.failure != nil {
					foul.Reason, deadline = fmt.Sprintf("ended (%v) before it connected", bot.failure), time.After(100*time.Millisecond)
				}
			case <-deadline:
				giveUp(foul)
				return
			case <-waiting.Done():
				return
			}
		}
	}()
	conn, err := lobby.Accept(waiting)
	return bot, &referee.Remote{Conn: conn, Timeout: t.timeout()}, err
}
