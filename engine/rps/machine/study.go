package machine

import (
	"slices"

	"quartet/engine/rps"
)

// Answer returns the moves that win every one of so many rounds. A machine has no chance in it, so they exist.
func (m Machine) Answer(rounds int) []rps.Move {
	moves, state := make([]rps.Move, rounds), m.Start
	for i := range moves {
		moves[i] = m.States[state].Move.Counter()
		state = m.States[state].Next[moves[i]]
	}
	return moves
}

// Loop is where one repeated move leads.
type Loop struct {
	// After counts the rounds before the loop is entered.
	After  int
	States []int
	// Lap is the repeated move's results, once round the loop.
	Lap rps.Tally
}

// LoopAgainst follows one repeated move until a state comes again.
func (m Machine) LoopAgainst(move rps.Move) Loop {
	var path []int
	state := m.Start
	for !slices.Contains(path, state) {
		path = append(path, state)
		state = m.States[state].Next[move]
	}
	loop := Loop{After: slices.Index(path, state)}
	loop.States = path[loop.After:]
	for _, s := range loop.States {
		_, loop.Lap = rps.PlayRound(move, m.States[s].Move, loop.Lap, rps.Tally.Count)
	}
	return loop
}
