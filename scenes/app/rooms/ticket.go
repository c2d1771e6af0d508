package rooms

import (
	"errors"
	"slices"
	"time"

	"quartet/engine/library"
	"quartet/engine/room"
)

// The keys of the save. They are local, so that no backup holds the key to a seat.
const (
	ticketPrefix = library.LocalPrefix + "room/"
	draftPrefix  = library.LocalPrefix + "room-draft/"
	shownKey     = library.LocalPrefix + "room-shown"
)

// ticket is all that is saved of a room: enough to take the seat again, and to show the game with no network.
type ticket struct {
	// Host is empty for a room that this device hosts.
	Host string `json:"host,omitempty"`
	Code string `json:"code"`
	Key  string `json:"key"`
	// View is the latest, or nil until the host has answered.
	View *room.View `json:"view,omitempty"`
	// Class takes the place of View in a live class.
	Class *room.Class `json:"class,omitempty"`
	// Unsent holds the moves that the host has not answered, which a reload must not lose.
	Unsent []room.Request `json:"unsent,omitempty"`
	// Kept counts the games of the series, or the rounds of a class, that have been put in Your games.
	Kept int `json:"kept,omitempty"`
	// Told is set once the other player too has seen how the game ended, or once a class is over.
	Told    bool      `json:"told,omitempty"`
	Changed time.Time `json:"changed"`
}

func (t ticket) check() error {
	if code, ok := room.ParseCode(t.Code); !ok || code != t.Code || len(t.Key) < room.ShortestKey {
		return errors.New("it has no code or no key")
	}
	if slices.ContainsFunc(t.Unsent, func(move room.Request) bool { return move.After == nil || move.Epoch == nil && t.Class == nil }) {
		return errors.New("it has a move with no place")
	}
	return nil
}

// spent reports that a ticket is of no more use. A game that is still to be finished never is.
func (t ticket) spent(now time.Time) bool {
	const day = 24 * time.Hour
	age := now.Sub(t.Changed)
	switch {
	case t.Told || t.View != nil && t.View.Seat == nil:
		return age > time.Hour // until then, a reload or a rematch may want it
	case t.Class != nil:
		return !t.Class.Teaches() && age > 8*day // long enough for the next week's lecture
	case t.View == nil:
		return age > 7*day
	}
	return t.View.Over && age > 30*day
}

// draft is what a seat has prepared for one game of a series, or one round of a class.
type draft struct {
	Game int    `json:"game"`
	Text string `json:"text"`
}

// shown is the room that was on the screen at some time, which a reload goes back to.
type shown struct {
	ID string    `json:"id"`
	At time.Time `json:"at"`
}
