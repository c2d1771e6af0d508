package referee

import (
	"errors"
	"fmt"

	"quartet/engine/triangles"
)

// FoulKind is why a bot was disqualified.
type FoulKind string

// The kinds of foul.
const (
	Illegal      FoulKind = "illegal"
	Malformed    FoulKind = "malformed"
	Stalled      FoulKind = "stalled"
	Disconnected FoulKind = "disconnected"
	// Absent is for a bot that never connected.
	Absent FoulKind = "absent"
)

// Foul disqualifies the player to move.
type Foul struct {
	Kind FoulKind `json:"kind"`
	// Sent is the start of what the bot sent on that turn.
	Sent string `json:"sent,omitempty"`
	// Reason reads on from the bot's name.
	Reason string `json:"reason"`
	// Unsure marks a time-out for which a busy machine may be to blame.
	Unsure bool `json:"-"`
}

// ErrBusy takes the place of a time-out when the machine never gave a program its time.
var ErrBusy = errors.New("this machine is too busy to give a program its time; try again when it has less to do")

func (f *Foul) Error() string { return f.Reason }

// Result is how a match ended.
type Result struct {
	Game triangles.Game
	// Foul, if set, was the fault of the player who is to move in Game.
	Foul *Foul
}

// Outcome returns the result for one player.
func (r Result) Outcome(p triangles.Player) Outcome {
	winner, decided := r.Game.Board().Leader()
	if r.Foul != nil {
		winner, decided = r.Game.Board().Turn().Other(), true
	}
	switch {
	case !decided:
		return Tied
	case winner == p:
		return Won
	}
	return Lost
}

// Verdict gives the result in words, with the players' names.
func (r Result) Verdict(first, second string) string {
	board, names := r.Game.Board(), [2]string{first, second}
	if r.Foul != nil {
		return fmt.Sprintf("%s is disqualified: it %s. %s wins.", names[board.Turn()], r.Foul.Reason, names[board.Turn().Other()])
	}
	winner, decided := board.Leader()
	if !decided {
		return fmt.Sprintf("A tie, %d-%[1]d.", board.Score(winner))
	}
	return fmt.Sprintf("%s wins %d-%d.", names[winner], board.Score(winner), board.Score(winner.Other()))
}
