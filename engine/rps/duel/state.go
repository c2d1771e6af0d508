package duel

import (
	"cmp"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
)

// Hands is a round: the first seat's move and the second's. On a table of other moves they are a row and a column,
// from 0, and only Duel.Judge can tell how the round went.
type Hands [2]rps.Move

// Result returns how the round went for the first seat.
func (h Hands) Result() rps.Result { return rps.Judge(h[0], h[1]) }

// Winner returns the side that won the round, or the first in a tie.
func (h Hands) Winner() int {
	if h.Result() == rps.Loss {
		return 1
	}
	return 0
}

// coming is the round that is being made. A computer's hand is in it from the start.
type coming struct {
	hands  Hands
	chosen [2]bool
}

// State is a match after some rounds.
type State struct {
	*Duel
	Rounds int
	Tally  rps.Tally
	// MachineState is where the machine stands, in a match that has one.
	MachineState int
	// met counts the rounds by the two moves.
	met  [nash.MaxMoves][nash.MaxMoves]int32
	next coming
}

// Play returns the match after a round. Against a computer, only the latest state can be played on.
func (s State) Play(hands Hands) (State, error) {
	if s.Over() {
		return s, timeline.ErrOver
	}
	if err := cmp.Or(s.checkMove(0, hands[0]), s.checkMove(1, hands[1])); err != nil {
		return s, err
	}
	if err := s.teach(s, hands); err != nil {
		return s, err
	}
	s.Rounds++
	s.met[hands[0]][hands[1]]++
	s.Tally = s.Tally.Count(hands[0], hands[1], s.Judge(hands))
	if states := s.Machine.States; states != nil {
		s.MachineState = states[s.MachineState].Next[hands[0]]
	}
	s.next = s.lock()
	return s, nil
}

// HasChosen reports whether a side's hand for the coming round is in.
func (s State) HasChosen(side int) bool { return s.next.chosen[side] }

// Against returns the coming round, in which a move meets the one that the computer has locked.
func (s State) Against(move rps.Move) Hands { return Hands{move, s.next.hands[1]} }

// RivalsRound returns the coming round of a match between two computers.
func (s State) RivalsRound() Hands { return s.next.hands }

// Over reports whether the last round has been played.
func (s State) Over() bool { return s.Rounds == s.Length }

// Played returns how often a side has played each move.
func (s State) Played(side int) []int {
	counts := make([]int, len(s.Lab.Moves[side]))
	for row := range s.Lab.Moves[0] {
		for column := range s.Lab.Moves[1] {
			counts[[2]int{row, column}[side]] += int(s.met[row][column])
		}
	}
	return counts
}

// Scores returns the sum of each side's utilities.
func (s State) Scores() [2]*big.Rat {
	scores := [2]*big.Rat{{}, {}}
	for row := range s.Lab.Moves[0] {
		for column := range s.Lab.Moves[1] {
			times := big.NewRat(int64(s.met[row][column]), 1)
			for side, utility := range s.Lab.Utilities(row, column) {
				scores[side].Add(scores[side], new(big.Rat).Mul(times, utility))
			}
		}
	}
	return scores
}
