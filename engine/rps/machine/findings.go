package machine

import (
	"cmp"
	"slices"

	"quartet/engine/rps"
)

// Round is all that a player learns from one round against a covered machine.
type Round struct {
	Yours, Its rps.Move
	// ThenRestarted is set if the machine was then put back in its first state.
	ThenRestarted bool
}

// Findings say how a sketch fits some rounds. Rounds count from 0.
type Findings struct {
	// States holds the sketch's state in each round, and Now the one after the last. From a blank arrow or
	// a contradiction until the next restart, they are Blank.
	States []int
	Now    int
	// Explained counts the rounds in which the sketch gives the move that was played.
	Explained int
	// Contradiction is the first round that the sketch gets wrong, however its blanks are filled in.
	Contradiction *Contradiction
	// Gap is the first blank that the rounds come to.
	Gap *Gap
}

// Contradiction is a round in which the machine did not play its state's move.
type Contradiction struct {
	Round, State int
	Expected     rps.Move
	// Since is the earlier round that showed the move, if the sketch does not give it. Otherwise it is Blank.
	Since int
}

// Gap is a state's missing move, or its missing arrow for the player's move in that round.
type Gap struct {
	Round, State int
	Arrow        bool
}

// Explain follows the rounds through the sketch. It is not given the machine, so it can give nothing away.
func (s Sketch) Explain(rounds []Round) (f Findings) {
	// firstRound holds the round in which each state first played.
	firstRound := slices.Repeat([]int{Blank}, len(s))
	for i, round := range rounds {
		state := f.Now
		f.States = append(f.States, state)
		if state != Blank {
			if firstRound[state] == Blank {
				firstRound[state] = i
			}
			f.Now = f.follow(s[state], rounds, i, firstRound[state])
		}
		if round.ThenRestarted {
			f.Now = 0
		}
	}
	return f
}

// follow judges round i, which the sketch plays in a state that first played in an earlier round or this one.
// It returns the next state.
func (f *Findings) follow(state State, rounds []Round, i, first int) (next int) {
	round := rounds[i]
	expected, since := state.Move, Blank
	if expected == Blank {
		expected, since = rounds[first].Its, first
	}
	switch {
	case round.Its != expected:
		f.Contradiction = cmp.Or(f.Contradiction, &Contradiction{i, f.Now, expected, since})
		return Blank
	case state.Move == Blank:
		f.Gap = cmp.Or(f.Gap, &Gap{Round: i, State: f.Now})
	default:
		f.Explained++
	}
	next = state.Next[round.Yours]
	if next == Blank && !round.ThenRestarted {
		f.Gap = cmp.Or(f.Gap, &Gap{Round: i, State: f.Now, Arrow: true})
	}
	return next
}
