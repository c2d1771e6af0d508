package kind

import (
	"slices"

	"quartet/engine/timeline"
)

// Outcome is how a game went for the person at this screen, or for the first named of two.
type Outcome int

// The outcomes.
const (
	// NoContest is for a game that counts in no record: a stranger's, a second try, or one between computers.
	NoContest Outcome = iota
	Unfinished
	Won
	Tied
	Lost
)

// Standing is what a game adds to a record.
type Standing struct {
	// Person is empty when the opponent is the computer, or on another device. Two people at one screen are in the same order, whichever seats they had.
	Person, Opponent string
	Outcome          Outcome
}

// Standing returns what the main line adds to a record. persons are the names that were set when it was played.
func (g Game[State, Move]) Standing(persons [2]string) Standing {
	if g.Book.Given {
		return Standing{}
	}
	return standingOf(g.Label(), g.Setup(), persons, g.PlayersOf(g.Main(), persons).Names, g.ResultOf(g.Main()))
}

func standingOf(label timeline.Label, setup timeline.Setup, persons, names [2]string, result Result) (standing Standing) {
	side, _, solo := setup.Solo()
	twoPeople := setup.Seats == [2]timeline.Seat{timeline.Person, timeline.Person}
	apart := label.Origin == timeline.Apart && persons != [2]string{}
	switch {
	case apart: // only the seat that was played here has a person
		side = slices.Index(persons[:], max(persons[0], persons[1]))
	case twoPeople:
		side = slices.Index(names[:], min(names[0], names[1]))
	}
	counts := apart || label.Origin == timeline.Own && (solo || twoPeople)
	if counts {
		standing.Opponent = names[1-side]
	}
	switch {
	case apart:
		standing.Opponent += " (other device)" // a friend may have a rival's name
	case counts && twoPeople:
		standing.Person = names[side]
	}
	switch {
	case !result.Over:
		standing.Outcome = Unfinished
	case !counts:
	case result.Leader == Nobody:
		standing.Outcome = Tied
	case result.Leader == side:
		standing.Outcome = Won
	default:
		standing.Outcome = Lost
	}
	return standing
}
