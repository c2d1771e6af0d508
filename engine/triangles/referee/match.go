// Package referee runs a game of Triangles between bots on sockets, built-in levels and people.
package referee

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
)

// Player is one side of a match.
type Player interface {
	// Move returns the player's line, or a *Foul. The match checks that the line is legal.
	Move(ctx context.Context, game triangles.Game) (triangles.Line, error)
	// Finish is called once, however the match ends.
	Finish(Outcome)
}

// Outcome is how a match ended for one player.
type Outcome int

// The outcomes. A match that was stopped has no result.
const (
	Stopped Outcome = iota
	Won
	Lost
	Tied
)

func (o Outcome) String() string { return [...]string{"stopped", "won", "lost", "tied"}[o] }

// Builtin seats one of our own bots.
type Builtin struct{ bots.Bot }

// Move implements Player.
func (b Builtin) Move(ctx context.Context, game triangles.Game) (triangles.Line, error) {
	return b.Choose(ctx, game)
}

// Finish implements Player.
func (Builtin) Finish(Outcome) {}

// Match is a game to be played.
type Match struct {
	// Start is the position to play on from. The wire protocol knows only the standard board.
	Start   triangles.Game
	Players [2]Player
	// Delay, if set, gives the pause before each prompt after the first. No clock runs during it.
	Delay func() time.Duration
	// OnPrompt and OnMove, if set, are told when a player's clock starts, and of each legal line.
	OnPrompt, OnMove func(triangles.Game)
	// OnResult, if set, is told the result before the players are, since they may be slow to leave.
	OnResult func(Result)
}

// Play runs the match to its end. It fails only when ctx ends, or a player's error is not a *Foul.
func (m Match) Play(ctx context.Context) (Result, error) {
	result, err := m.run(ctx)
	if err == nil && m.OnResult != nil {
		m.OnResult(result)
	}
	var leaving sync.WaitGroup
	for side, player := range m.Players {
		outcome := Stopped
		if err == nil {
			outcome = result.Outcome(triangles.Player(side))
		}
		leaving.Go(func() { player.Finish(outcome) })
	}
	leaving.Wait()
	return result, err
}

func (m Match) run(ctx context.Context) (Result, error) {
	game := m.Start
	for !game.Board().Over() {
		if m.Delay != nil && game.Len() > m.Start.Len() {
			pause(ctx, m.Delay())
		}
		if m.OnPrompt != nil {
			m.OnPrompt(game)
		}
		next, err := Ask(ctx, m.Players[game.Board().Turn()], game)
		if foul, fouled := errors.AsType[*Foul](err); fouled {
			return Result{Game: game, Foul: foul}, nil
		} else if err != nil {
			return Result{Game: game}, err
		}
		game = next
		if m.OnMove != nil {
			m.OnMove(game)
		}
	}
	return Result{Game: game}, nil
}

// Ask returns the game after a player's move. The error is a *Foul if the player gave no legal line.
func Ask(ctx context.Context, player Player, game triangles.Game) (triangles.Game, error) {
	line, err := player.Move(ctx, game)
	if ctx.Err() != nil {
		return game, ctx.Err()
	}
	if err != nil {
		return game, err
	}
	if fault := game.Board().Check(line); fault != nil {
		return game, &Foul{Kind: Illegal, Sent: line.String(), Reason: fmt.Sprintf("sent %v, which %v", line, fault)}
	}
	return game.Play(line)
}

func pause(ctx context.Context, length time.Duration) {
	if length > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(length):
		}
	}
}
