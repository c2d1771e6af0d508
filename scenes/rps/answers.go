package rps

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
)

// mostListed is how many moves or states the answers name, before they trail off.
const mostListed = 12

// answers says how every round against a machine could have been won, and where each repeated move leads.
func answers(m machine.Machine, rounds int) string {
	var initials []string
	for _, move := range m.Answer(min(rounds, mostListed+1)) {
		initials = append(initials, move.Initial())
	}
	text := fmt.Sprintf("A machine leaves nothing to chance, so all %s could have been won: %s", wording.Count(rounds, "round"), listSome(initials, " "))
	for _, move := range rps.Moves() {
		text += fmt.Sprintf("\n\nAlways %v: %s", move, describeLoop(m.LoopAgainst(move)))
	}
	return text
}

func describeLoop(loop machine.Loop) string {
	when := "from the start"
	if loop.After > 0 {
		when = "after " + wording.Count(loop.After, "round")
	}
	var states []string
	for _, state := range loop.States {
		states = append(states, strconv.Itoa(state))
	}
	return fmt.Sprintf("%s it loops through state %s. On each lap you win %d, tie %d and lose %d.",
		when, listSome(states, " → "), loop.Lap.Wins, loop.Lap.Ties, loop.Lap.Losses)
}

func listSome(items []string, joint string) string {
	if len(items) > mostListed {
		return strings.Join(items[:mostListed], joint) + joint + "…"
	}
	return strings.Join(items, joint)
}
