package duel

import (
	"fmt"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Rules implements timeline.Rules, timeline.Final and timeline.Simultaneous.
type Rules struct{}

var _ timeline.Simultaneous[State, Hands] = Rules{}

// Start implements timeline.Rules.
func (Rules) Start(setup timeline.Setup) (State, error) {
	d, err := setUp(setup)
	if err != nil {
		return State{}, err
	}
	return d.start(), nil
}

// Final implements timeline.Final. A computer has learnt from each round, and cannot be made to forget.
func (Rules) Final(setup timeline.Setup) bool { return setup.Seats[1] != timeline.Person }

// Apply implements timeline.Rules.
func (Rules) Apply(s State, hands Hands) (State, error) { return s.Play(hands) }

// Turn implements timeline.Rules. It names the first seat, since a computer in the second has always chosen.
func (Rules) Turn(s State) (side int, over bool) { return 0, s.Over() }

// Hold implements timeline.Simultaneous. A part is a hand, such as "r", or a move's digit. A person may change theirs until both are in.
func (Rules) Hold(s State, side int, part string) (State, error) {
	if s.computers[side] != nil {
		return s, timeline.ErrNotYourTurn
	}
	hand, err := parseMove(part)
	if err != nil {
		return s, err
	}
	if err := s.checkMove(side, hand); err != nil {
		return s, err
	}
	s.next.hands[side], s.next.chosen[side] = hand, true
	return s, nil
}

// Whole implements timeline.Simultaneous.
func (Rules) Whole(s State) (Hands, bool) {
	if !s.HasChosen(0) || !s.HasChosen(1) {
		return Hands{}, false
	}
	return s.next.hands, true
}

// View implements timeline.Simultaneous. Everyone sees who has chosen, but only its own seat sees a hand.
// Until the match is over, nobody sees what is inside a computer.
func (Rules) View(s State, viewer int) State {
	if s.computers[1] != nil && !s.Over() {
		s.Duel = &Duel{Length: s.Length, Lab: s.Lab, notes: slices.Clip(s.notes[:s.Rounds])}
		s.MachineState = 0
	}
	for side := range s.next.hands {
		if side != viewer {
			s.next.hands[side] = 0
		}
	}
	return s
}

// Format implements timeline.Rules: "rp" is rock against paper, or any table's first move against its second.
// A round with a later move than the third is two digits, from 0.
func (Rules) Format(hands Hands) string {
	if max(hands[0], hands[1]) > rps.Scissors {
		return fmt.Sprintf("%d%d", int(hands[0]), int(hands[1]))
	}
	return hands[0].Letter() + hands[1].Letter()
}

// parseMove reads a hand, or the digit of a move of any table.
func parseMove(text string) (rps.Move, error) {
	if len(text) == 1 && text[0] >= '0' && text[0] < '0'+nash.MaxMoves {
		return rps.Move(text[0] - '0'), nil
	}
	return rps.ParseMove(text)
}

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (Hands, error) {
	if len(text) == 2 {
		first, firstErr := parseMove(text[:1])
		second, secondErr := parseMove(text[1:])
		if firstErr == nil && secondErr == nil {
			return Hands{first, second}, nil
		}
	}
	return Hands{}, fmt.Errorf("%s is not a round; write two moves, like rp for rock against paper", textfile.Quote(text))
}
