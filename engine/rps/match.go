package rps

import (
	"cmp"
	"errors"
	"fmt"
)

// MaxRounds is the length of the longest match.
const MaxRounds = 100_000

// ErrOver refuses a move after the last round.
var ErrOver = errors.New("the match is over")

// Opponent is a computer player. Choose is called once before each round, and Observe once after it.
type Opponent interface {
	Choose() Move
	Observe(own, other Move)
}

// Round is a round as it was played. Its Result is the human's.
type Round struct {
	Human, CPU Move
	Result     Result
}

// Tally counts the human's results.
type Tally struct{ Wins, Ties, Losses int }

// Count adds a round. It is an update function for PlayRound.
func (t Tally) Count(_, _ Move, result Result) Tally {
	switch result {
	case Win:
		t.Wins++
	case Loss:
		t.Losses++
	default:
		t.Ties++
	}
	return t
}

// Result returns how the match stands for the human.
func (t Tally) Result() Result { return Result(cmp.Compare(t.Wins, t.Losses)) }

// Match is a set number of rounds against an opponent, whose move is always locked in before the
// human's is asked for.
type Match struct {
	opponent Opponent
	locked   Move
	length   int
	rounds   []Round
	tally    Tally
}

// NewMatch starts a match of the given number of rounds.
func NewMatch(opponent Opponent, rounds int) (*Match, error) {
	if rounds < 1 || rounds > MaxRounds {
		return nil, fmt.Errorf("a match has 1 to %d rounds, not %d", MaxRounds, rounds)
	}
	return &Match{opponent: opponent, locked: opponent.Choose(), length: rounds}, nil
}

// Play reveals the opponent's move against the human's.
func (m *Match) Play(human Move) (Round, error) {
	if m.Over() {
		return Round{}, ErrOver
	}
	round := Round{Human: human, CPU: m.locked}
	round.Result, m.tally = PlayRound(human, m.locked, m.tally, Tally.Count)
	m.rounds = append(m.rounds, round)
	m.opponent.Observe(round.CPU, human)
	if !m.Over() {
		m.locked = m.opponent.Choose()
	}
	return round, nil
}

// Length returns how many rounds the match has in all.
func (m *Match) Length() int { return m.length }

// Rounds returns the rounds played so far. The caller must not change them.
func (m *Match) Rounds() []Round { return m.rounds }

// Tally returns the results so far.
func (m *Match) Tally() Tally { return m.tally }

// Over reports whether the last round has been played.
func (m *Match) Over() bool { return len(m.rounds) == m.length }
