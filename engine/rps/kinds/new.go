package kinds

import (
	"strconv"

	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/timeline"
)

// DrawnMatch returns a new match against a machine that the seed draws. Its numbers must be within the rules' limits.
func DrawnMatch(rounds, states int, seed uint64) timeline.Record {
	drawn, _ := machine.Random(states, timeline.Chance(seed))
	return machineMatch(drawn, rounds, seed)
}

// BuiltMatch returns a new match between a rival and a machine from the workshop.
func BuiltMatch(m machine.Machine, rival timeline.Seat, rounds int, seed uint64) timeline.Record {
	record := machineMatch(m, rounds, seed)
	record.Seats[0] = rival
	record.Terms[BuiltTerm] = "yes"
	return record
}

// StrategiesMatch returns a new match on a duel.Lab's terms.
func StrategiesMatch(terms timeline.Terms, seed uint64) timeline.Record {
	return newMatch(duel.Strategies, terms, seed)
}

// ChampionMatch returns a new match against the champion.
func ChampionMatch(rounds int, seed uint64) timeline.Record {
	return newMatch(duel.Champion, lasting(rounds), seed)
}

// FriendMatch returns a new match between two people.
func FriendMatch(rounds int) timeline.Record {
	return timeline.Record{Setup: timeline.Setup{Terms: lasting(rounds)}}
}

func machineMatch(m machine.Machine, rounds int, seed uint64) timeline.Record {
	terms := lasting(rounds)
	terms[duel.MachineTerm] = machine.Format(m)
	return newMatch(duel.Machine, terms, seed)
}

// newMatch seats a person against a computer. The key owes nothing to the seed, which the player may be shown.
func newMatch(second timeline.Seat, terms timeline.Terms, seed uint64) timeline.Record {
	terms[duel.KeyTerm] = strconv.FormatUint(timeline.Unseeded(), 36)
	return timeline.Record{Setup: timeline.Setup{Terms: terms, Seed: seed, Seats: [2]timeline.Seat{timeline.Person, second}}}
}

func lasting(rounds int) timeline.Terms { return timeline.Terms{duel.RoundsTerm: strconv.Itoa(rounds)} }
