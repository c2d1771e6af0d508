// Package classgame reads the games of a class's tournament: their terms, their lines, and the mistakes in them.
// Both the host and the window use it.
package classgame

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
)

// Activity is the tournament's ID in a live class.
const Activity = "tournament"

// The terms of a tournament, beside match.SizeTerm.
const (
	secondsTerm   = "seconds"
	incrementTerm = "increment"
)

// The limits of a clock, in seconds.
const (
	shortestClock    = 10
	longestClock     = 3600
	longestIncrement = 60
)

// Terms are the board and the clock of every game in a round.
type Terms struct {
	Size  triangles.Size
	Clock room.Clock
}

// ReadTerms gives the usual value to each term that is left out. With an error, it returns the usual terms.
func ReadTerms(written timeline.Terms) (Terms, error) {
	usual := Terms{triangles.Standard(), room.Clock{Seconds: 120, Increment: 3}}
	size, badSize := triangles.ParseSize(cmp.Or(written[match.SizeTerm], usual.Size.String()))
	seconds, badSeconds := readSeconds(written, secondsTerm, usual.Clock.Seconds, shortestClock, longestClock)
	increment, badIncrement := readSeconds(written, incrementTerm, usual.Clock.Increment, 0, longestIncrement)
	if err := cmp.Or(badSize, badSeconds, badIncrement); err != nil {
		return usual, err
	}
	return Terms{size, room.Clock{Seconds: seconds, Increment: increment}}, nil
}

func readSeconds(written timeline.Terms, term string, usual, least, most int) (int, error) {
	seconds, err := strconv.Atoi(cmp.Or(written[term], strconv.Itoa(usual)))
	if err != nil || seconds < least || seconds > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %s", term, least, most, textfile.Quote(written[term]))
	}
	return seconds, nil
}

// Write returns what ReadTerms reads.
func (t Terms) Write() timeline.Terms {
	return timeline.Terms{
		match.SizeTerm: t.Size.String(),
		secondsTerm:    strconv.Itoa(t.Clock.Seconds),
		incrementTerm:  strconv.Itoa(t.Clock.Increment),
	}
}

// Replay plays a group's moves on the board of a round's terms. Seat 0 draws first.
// It stops before a move that is not legal, since any program may be at a host's address.
func Replay(written timeline.Terms, moves []string) triangles.Game {
	terms, _ := ReadTerms(written)
	game, _ := triangles.NewGame(terms.Size)
	for _, move := range moves {
		line, err := triangles.ParseLine(move)
		if err == nil {
			game, err = game.Play(line)
		}
		if err != nil {
			break
		}
	}
	return game
}

// LostOnTime begins what a place Says, if its clock ran out.
const LostOnTime = "lost on time"

// OutOfTime returns the seat whose clock ran out, if one did.
func OutOfTime(group room.Group) (seat int, ranOut bool) {
	seat = slices.IndexFunc(group.Places, func(place room.Place) bool { return strings.HasPrefix(place.Says, LostOnTime) })
	return seat, seat >= 0
}

// Winner returns the seat that won a group's game, once that is over, or kind.Nobody for a tie.
func Winner(game triangles.Game, group room.Group) int {
	if loser, ranOut := OutOfTime(group); ranOut {
		return 1 - loser
	}
	if leader, led := game.Board().Leader(); led {
		return int(leader)
	}
	return kind.Nobody
}

// Drawn counts the lines that a seat drew itself, and those that the computer drew for it.
func Drawn(game triangles.Game, group room.Group, seat int) (own, madeFor int) {
	for index, move := range game.Moves() {
		switch {
		case int(move.Player) != seat:
		case slices.Contains(group.MadeFor, index):
			madeFor++
		default:
			own++
		}
	}
	return own, madeFor
}
