package machine

import (
	"slices"
	"strconv"
	"strings"

	"quartet/engine/rps"
)

// Blank stands in a Sketch for a move or a next state that has not been filled in.
const Blank = -1

// Sketch is a guess at a covered machine. It starts in state 0, and any of it may be Blank.
type Sketch []State

var blankState = State{Move: Blank, Next: [3]int{Blank, Blank, Blank}}

// BlankSketch returns some states of which nothing is known.
func BlankSketch(states int) Sketch { return slices.Repeat(Sketch{blankState}, states) }

// Begun reports whether anything has been filled in.
func (s Sketch) Begun() bool {
	return slices.ContainsFunc(s, func(state State) bool { return state != blankState })
}

// With returns the sketch with a state replaced.
func (s Sketch) With(index int, state State) Sketch {
	return Machine{States: s}.With(index, state).States
}

// String writes the states as Format does, with nothing for a blank: "r0,,1;,,".
func (s Sketch) String() string {
	states := make([]string, len(s))
	for i, state := range s {
		var next [3]string
		for move, to := range state.Next {
			if to != Blank {
				next[move] = strconv.Itoa(to)
			}
		}
		if state.Move != Blank {
			states[i] = state.Move.Letter()
		}
		states[i] += strings.Join(next[:], ",")
	}
	return strings.Join(states, ";")
}

// ReadSketch reads what String writes, for a machine of some states. What makes no sense is left blank.
func ReadSketch(text string, states int) Sketch {
	s := BlankSketch(states)
	written := strings.Split(text, ";")
	for i, state := range written[:min(states, len(written))] {
		for _, move := range rps.Moves() {
			if rest, plays := strings.CutPrefix(state, move.Letter()); plays {
				s[i].Move, state = move, rest
			}
		}
		next := strings.Split(state, ",")
		for move, number := range next[:min(len(s[i].Next), len(next))] {
			if to, err := strconv.Atoi(number); err == nil && to >= 0 && to < states {
				s[i].Next[move] = to
			}
		}
	}
	return s
}
