package kind

import (
	"cmp"
	"strconv"

	"quartet/engine/text/wording"
	"quartet/engine/timeline"
)

// Players are what the two seats of a game are called.
type Players struct {
	Names [2]string
	// You marks a seat that is spoken to, and not of.
	You [2]bool
}

// Does joins a seat's name to a verb that takes an s, as in "You win" and "Greedy wins".
func (p Players) Does(seat int, verb string) string {
	if p.You[seat] {
		return p.Names[seat] + " " + verb
	}
	return p.Names[seat] + " " + verb + "s"
}

// PersonsIn gives out the two names that are set, by seat. One person against the computer has the first, in either seat.
func PersonsIn(setup timeline.Setup, names [2]string) (persons [2]string) {
	side, _, solo := setup.Solo()
	if !solo {
		return names
	}
	persons[side] = names[0]
	return persons
}

// Seated returns those who have the seats. persons are the names of the people here, by seat.
func (g Game[State, Move]) Seated(persons [2]string) (players Players) {
	label, seats := g.Label(), g.Setup().Seats
	if label.Origin == timeline.Linked || label.Origin == timeline.Imported || label.Origin == timeline.Apart {
		persons = label.Names // the people in a stranger's game are not the ones here
	}
	for side, seat := range seats {
		number := strconv.Itoa(side + 1)
		switch {
		case seat != timeline.Person && seats[0] == seats[1]:
			players.Names[side] = g.computerName(seat) + " " + number
		case seat != timeline.Person:
			players.Names[side] = g.computerName(seat)
		case persons[side] == "" && g.Book.SaysYou:
			players.Names[side], players.You[side] = "You", true
		default:
			players.Names[side] = cmp.Or(persons[side], g.Book.Persons[side], "Player "+number)
		}
	}
	return players
}

func (g Game[State, Move]) computerName(seat timeline.Seat) string {
	if g.Book.Computer == nil {
		return wording.Capital(string(seat))
	}
	return g.Book.Computer(g.After(0), seat)
}

// PlayersOf returns who played a line. The main line of a game that was taken over keeps its first players.
func (g Game[State, Move]) PlayersOf(line int, persons [2]string) Players {
	players := g.Seated(persons)
	for side, name := range g.Label().Names {
		if name != "" && line == g.Main() {
			players.Names[side], players.You[side] = name, false
		}
	}
	return players
}
