// Package duel puts every kind of Rock paper scissors match on a timeline. A move is a whole round.
package duel

import (
	"fmt"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Hands is a round: the first seat's move and the second's.
type Hands [2]rps.Move

// Result returns how the round went for the first seat.
func (h Hands) Result() rps.Result { return rps.Judge(h[0], h[1]) }

// State is a match after some rounds.
type State struct {
	*Match
	Rounds int
	Tally  rps.Tally
	// MachineState is where the machine stands, in a match that has one.
	MachineState int
	// met counts the rounds by the two moves.
	met [3][3]int32
	// chosen holds the computers' moves for the next round.
	chosen Hands
}

// Against returns the next round, in which a move meets the one that the computer has locked.
func (s State) Against(move rps.Move) Hands { return Hands{move, s.chosen[1]} }

// RivalsRound returns the next round of a match between two computers.
func (s State) RivalsRound() Hands { return s.chosen }

// Over reports whether the last round has been played.
func (s State) Over() bool { return s.Rounds == s.Length }

// Played returns how often a side has played each move.
func (s State) Played(side int) (counts [3]int) {
	for _, first := range rps.Moves() {
		for _, second := range rps.Moves() {
			counts[Hands{first, second}[side]] += int(s.met[first][second])
		}
	}
	return counts
}

// Scores returns the sum of each side's utilities.
func (s State) Scores() [2]*big.Rat {
	scores := [2]*big.Rat{{}, {}}
	for _, first := range rps.Moves() {
		for _, second := range rps.Moves() {
			times := big.NewRat(int64(s.met[first][second]), 1)
			for side, utility := range s.Utilities(Hands{first, second}) {
				scores[side].Add(scores[side], new(big.Rat).Mul(times, utility))
			}
		}
	}
	return scores
}

// Rules implements timeline.Rules and timeline.Final.
type Rules struct{}

// Start implements timeline.Rules.
func (Rules) Start(setup timeline.Setup) (State, error) {
	match, err := newMatch(setup)
	if err != nil {
		return State{}, err
	}
	return State{Match: match, MachineState: match.Machine.Start, chosen: match.next()}, nil
}

// Final implements timeline.Final. A computer has learnt from each round, and cannot be made to forget.
func (Rules) Final(setup timeline.Setup) bool { return setup.Seats[1] != timeline.Person }

// Apply implements timeline.Rules. Against a computer it takes only the latest state.
func (Rules) Apply(s State, hands Hands) (State, error) {
	if err := s.teach(s.Rounds, hands); err != nil {
		return s, err
	}
	s.Rounds, s.chosen = s.Rounds+1, s.next()
	s.met[hands[0]][hands[1]]++
	_, s.Tally = rps.PlayRound(hands[0], hands[1], s.Tally, rps.Tally.Count)
	if states := s.Machine.States; states != nil {
		s.MachineState = states[s.MachineState].Next[hands[0]]
	}
	return s, nil
}

// Turn implements timeline.Rules. The second seat has always chosen first, so a round waits for the first.
func (Rules) Turn(s State) (side int, over bool) { return 0, s.Over() }

// Format implements timeline.Rules: "rp" is rock against paper.
func (Rules) Format(hands Hands) string { return hands[0].String()[:1] + hands[1].String()[:1] }

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (hands Hands, err error) {
	for side := 0; side < len(hands) && len(text) == len(hands) && err == nil; side++ {
		hands[side], err = rps.ParseMove(text[side : side+1])
	}
	if err != nil || len(text) != len(hands) {
		return hands, fmt.Errorf("%s is not a round; write two moves, like rp for rock against paper", textfile.Quote(text))
	}
	return hands, nil
}
