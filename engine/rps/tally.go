package rps

import "cmp"

// MaxRounds is the length of the longest match.
const MaxRounds = 100_000

// Tally counts the first side's results.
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

// Result returns how the match stands for the first side.
func (t Tally) Result() Result { return Result(cmp.Compare(t.Wins, t.Losses)) }
