package legacy

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/timeline"
)

type oldMatch struct {
	Rounds int
	Moves  string // two digits a round
	Seed   uint64
}

var initials = strings.NewReplacer("0", "r", "1", "p", "2", "s")

func (old oldMatch) record(kind string, second timeline.Seat) timeline.Record {
	var rounds []string
	for moves := initials.Replace(old.Moves); moves != ""; moves = moves[min(2, len(moves)):] {
		rounds = append(rounds, moves[:min(2, len(moves))])
	}
	setup := timeline.Setup{Terms: timeline.Terms{"rounds": strconv.Itoa(old.Rounds)}, Seed: old.Seed, Seats: [2]timeline.Seat{timeline.Person, second}}
	return timeline.Record{Label: timeline.Label{Kind: kind}, Setup: setup, Moves: strings.Join(rounds, ",")}
}

// firstMachine is what the workshop starts with.
const firstMachine = "0;r0,0,0"

type oldMachine struct {
	States [][4]int // a move and three next states
	Start  int
}

func (old oldMachine) text() string {
	parts := []string{strconv.Itoa(old.Start)}
	for _, state := range old.States {
		parts = append(parts, fmt.Sprint(initials.Replace(strconv.Itoa(state[0])), listOf(state[1:], 0)))
	}
	return strings.Join(parts, ";")
}

func setIf(terms timeline.Terms, term string, on bool) {
	if on {
		terms[term] = "yes"
	}
}

type oldStrategies struct {
	oldMatch
	Human, CPU                 string
	Ticked                     [4]bool
	ZeroSum, OnlyOne, Unmasked bool
}

func (m *migration) strategies(old oldStrategies) error {
	record := old.record("strategies", "strategies")
	var ticked []string
	for i, name := range []string{"random", "equilibrium", "habit", "counter-habit"} {
		if old.Ticked[i] {
			ticked = append(ticked, name)
		}
	}
	terms := record.Terms
	terms["human"], terms["cpu"], terms["strategies"] = old.Human, old.CPU, cmp.Or(strings.Join(ticked, ","), "none")
	setIf(terms, "only-one", old.OnlyOne)
	setIf(terms, "unmasked", old.Unmasked)
	setIf(terms, "unlocked", !old.ZeroSum)
	standard := old.Human == "0,-1,1;1,0,-1;-1,1,0" && old.CPU == "0,1,-1;-1,0,1;1,-1,0"
	m.open("rps/strategies", record, old.Moves != "" || !standard, false)
	return nil
}

func (m *migration) rps() {
	convert(m, "rps/machine", func(old struct {
		oldMatch
		oldMachine
		Built bool
		Rival timeline.Seat
	}) error {
		record := old.record("machine", "machine")
		record.Seats[0], record.Terms["machine"] = cmp.Or(old.Rival, timeline.Person), old.text()
		setIf(record.Terms, "built", old.Built)
		m.play("rps/machine", record)
		return nil
	})
	convert(m, "rps/workshop", func(old oldMachine) error {
		setup := timeline.Setup{Terms: timeline.Terms{"machine": old.text()}}
		m.open("rps/workshop", timeline.Record{Label: timeline.Label{Kind: "workshop"}, Setup: setup}, old.text() != firstMachine, true)
		return nil
	})
	convert(m, "rps/strategies", m.strategies)
	convert(m, "rps/champion", func(old oldMatch) error {
		m.play("rps/champion", old.record("champion", "champion"))
		return nil
	})
	convert(m, "rps/friend", func(old oldMatch) error {
		m.play("rps/friend", old.record("friend", timeline.Person))
		return nil
	})
}
