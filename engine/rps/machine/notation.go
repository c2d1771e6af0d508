package machine

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/text/textfile"
)

// Format writes the starting state, and then each state as its move's initial and its next states on
// rock, paper and scissors: "0;r0,1,0;p1,1,0".
func Format(m Machine) string {
	parts := []string{strconv.Itoa(m.Start)}
	for _, state := range m.States {
		parts = append(parts, fmt.Sprintf("%s%d,%d,%d", state.Move.Letter(), state.Next[0], state.Next[1], state.Next[2]))
	}
	return strings.Join(parts, ";")
}

// Parse reads what Format writes.
func Parse(text string) (m Machine, err error) {
	parts := strings.SplitN(text, ";", MaxStates+3)
	if m.Start, err = strconv.Atoi(parts[0]); err != nil {
		return Machine{}, fmt.Errorf("%s is not a machine; write its starting state and then its states, like 0;r0,1,0;p1,1,0", textfile.Quote(text))
	}
	for i, part := range parts[1:min(len(parts), MaxStates+2)] {
		state, ok := parseState(part)
		if !ok {
			return Machine{}, fmt.Errorf("state %d is %s; write its move and its three next states, like r0,1,0", i, textfile.Quote(part))
		}
		m.States = append(m.States, state)
	}
	return m, m.Check()
}

func parseState(text string) (state State, ok bool) {
	if text == "" {
		return state, false
	}
	move, err := rps.ParseMove(text[:1])
	next := strings.SplitN(text[1:], ",", len(state.Next)+1)
	if err != nil || len(next) != len(state.Next) {
		return state, false
	}
	state.Move = move
	for i, number := range next {
		if state.Next[i], err = strconv.Atoi(number); err != nil {
			return state, false
		}
	}
	return state, true
}
