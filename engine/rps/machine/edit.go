package machine

import (
	"fmt"
	"slices"

	"quartet/engine/rps"
)

// Check reports what makes a machine unplayable, or nil.
func (m Machine) Check() error {
	outside := func(state int) bool { return state < 0 || state >= len(m.States) }
	if len(m.States) > MaxStates || outside(m.Start) {
		return fmt.Errorf("a machine has 1 to %d states, and starts in one of them", MaxStates)
	}
	for i, state := range m.States {
		if state.Move < rps.Rock || state.Move > rps.Scissors || slices.ContainsFunc(state.Next[:], outside) {
			return fmt.Errorf("state %d has a move or a next state that does not exist", i)
		}
	}
	return nil
}

// Equal reports whether two machines have the same states, in the same order, and the same start.
func (m Machine) Equal(other Machine) bool {
	return m.Start == other.Start && slices.Equal(m.States, other.States)
}

// With returns the machine with a state replaced, or added if the index is just past the last.
func (m Machine) With(index int, state State) Machine {
	m.States = slices.Replace(slices.Clone(m.States), index, min(index+1, len(m.States)), state)
	return m
}

// Without returns the machine less one of its several states. Arrows that led there now stay where they start.
func (m Machine) Without(index int) Machine {
	renumber := func(state, instead int) int {
		switch {
		case state == index:
			return instead
		case state > index:
			return state - 1
		}
		return state
	}
	m.States = slices.Delete(slices.Clone(m.States), index, index+1)
	m.Start = renumber(m.Start, 0)
	for i := range m.States {
		for move, next := range m.States[i].Next {
			m.States[i].Next[move] = renumber(next, i)
		}
	}
	return m
}
