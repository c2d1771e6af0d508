package kind

import (
	"strconv"
	"strings"
)

// Concession is how a seat lost a game that its rules had not ended.
type Concession string

// The concessions.
const (
	Resigned  Concession = "resigned"
	OutOfTime Concession = "time"
)

// ConcededTerm holds the seat that conceded at the end of the first line, from 1, and how: "2,resigned".
const ConcededTerm = "conceded"

// Concede ends the game where its first line ends, with a loss for one side.
func (g Game[State, Move]) Concede(side int, how Concession) {
	g.Note(ConcededTerm, how.By(side))
}

// By returns the ConcededTerm of a game that a side lost in this way.
func (c Concession) By(side int) string { return strconv.Itoa(side+1) + "," + string(c) }

// withConcession ends a result by a ConcededTerm. One that cannot be read counts for none.
func withConcession(result Result, term string) Result {
	seat, how, _ := strings.Cut(term, ",")
	winner, known := map[string]int{"1": 1, "2": 0}[seat]
	if result.Over || !known || Concession(how) != Resigned && Concession(how) != OutOfTime {
		return result
	}
	result.Over, result.Leader, result.Conceded = true, winner, Concession(how)
	return result
}

// Words say what a player did, as in "Two resigned".
func (c Concession) Words(name string) string {
	if c == OutOfTime {
		return name + " ran out of time"
	}
	return name + " resigned"
}
