// Package pairplay is a table that a live class plays in pairs, as its host runs it.
package pairplay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/rps/nash"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Activity is rounds of one choice each. A move is the index of a row for seat 0, or of a column for seat 1.
var Activity = lecture.Activity{ID: "table", Read: read}

// The term that says who meets whom, and its values.
const partnersTerm, newPartners, samePartners = "partners", "new", "same"

// rules implements lecture.Choices.
type rules struct {
	game      nash.Game
	symmetric bool
	terms     timeline.Terms
}

func read(terms timeline.Terms) (lecture.Rules, error) {
	game, err := nash.ParseGame(terms)
	if err != nil {
		return nil, err
	}
	partners := cmp.Or(terms[partnersTerm], newPartners)
	if partners != newPartners && partners != samePartners {
		return nil, fmt.Errorf("partners are %q or %q, not %s", newPartners, samePartners, textfile.Quote(partners))
	}
	r := rules{game, game.Symmetric(), game.Terms()}
	r.terms[partnersTerm] = partners
	return r, nil
}

func (r rules) Setup() lecture.Setup {
	return lecture.Setup{Title: r.game.Name(), Terms: r.terms, Pace: 2 * time.Second}
}

func (r rules) Check(seat int, move string) (string, error) {
	index, err := strconv.Atoi(move)
	if count := len(r.game.Moves[seat]); err != nil || index < 0 || index >= count {
		return "", fmt.Errorf("a move is a number from 0 to %d", count-1)
	}
	return strconv.Itoa(index), nil
}

func (r rules) Score(group *room.Group) {
	moves := [2]int{moveOf(group.Places[0]), moveOf(group.Places[1])}
	for seat, utility := range r.game.Utilities(moves[0], moves[1]) {
		group.Places[seat].Says, group.Places[seat].Points = r.game.Moves[seat][moves[seat]], utility.RatString()
	}
}

func moveOf(place room.Place) int {
	index, _ := strconv.Atoi(place.Move) // Check has passed it
	return index
}

// sinceChange returns the latest rounds that were played on this same table.
func (r rules) sinceChange(past []room.Round) []room.Round {
	for i, round := range slices.Backward(past) {
		for _, term := range nash.GameTerms() {
			if term != nash.TitleTerm && round.Terms[term] != r.terms[term] {
				return past[i+1:]
			}
		}
	}
	return past
}
