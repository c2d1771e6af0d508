// Package lecture is a live class: its students, its rounds and their clocks. It has no I/O and no
// goroutine, and is told the time and who is there. What is played in a round is up to an Activity.
package lecture

import (
	"context"
	"math/rand/v2"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Activity is something that a class can do.
type Activity struct {
	ID string
	// Read returns the rules for a teacher's terms, or for those that Draw has returned, or says what is
	// wrong with them. It must be quick.
	Read func(terms timeline.Terms) (Rules, error)
	// Draw, if set, returns the terms of one round, given those of the Setup. It is for what chance decides,
	// or is slow to work out, and no lock is held meanwhile.
	Draw func(ctx context.Context, terms timeline.Terms, seed uint64) (timeline.Terms, error)
	// Secret names those of the terms that only Draw may set, and that nobody sees before the reveal.
	Secret []string
}

// Rules are an activity on certain terms. They are also either Choices or Turns. They keep no state,
// since a room.Group holds all of a game, and every method but Think must be quick.
type Rules interface {
	Setup() Setup
	// Pair returns a round's groups, with each place's Student and any Role. Turns also set who is Awaited.
	Pair(Hall) []room.Group
	// Think returns the computer's move. It may run beside any other method, with no lock held.
	Think(context.Context, Turn) (string, error)
	// Score gives each place its Says and Points, as the group stands. It is called once, for a group
	// that is not Over: for Choices at the reveal, and for Turns when the round is ended early.
	Score(*room.Group)
}

// Choices are rules by which each place has one secret Move, which may be changed until the round ends.
// An Absent place earns nothing, whatever Score gives it.
type Choices interface {
	Rules
	// Check returns a move as it is to be kept, or why it is refused.
	Check(seat int, move string) (string, error)
	// StandIn returns the move of a place that has none when the round is revealed. It may be empty.
	StandIn(Turn) string
}

// Turns are rules by which a pair plays a game in the open. The computer moves for a student who is
// away, and one who made none of their own moves earns nothing. The round closes once all games are over.
type Turns interface {
	Rules
	// Play adds an awaited seat's move to the Moves, and sets who is Awaited next. If that ends the game,
	// it sets Over, and each place's Says and Points. If it refuses the move, it changes nothing.
	Play(group *room.Group, seat int, move string) error
	// Forfeit gives each place its Says and Points, in a game in which a seat has run out of time.
	Forfeit(group *room.Group, seat int)
}

// Setup is what a class needs to know of some terms.
type Setup struct {
	Title string
	// Terms are those that were read, with the usual value of any that was missing, and none that is unknown.
	Terms timeline.Terms
	// Timer is how long a round of Choices lasts, and Clock what each place of Turns has. Either may be zero, for none.
	Timer time.Duration
	Clock room.Clock
	// Pace is the longest that the computer waits before it thinks of a move. It waits at least a quarter of that.
	Pace time.Duration
}

// Turn is a place that the computer is to move for.
type Turn struct {
	// Group is a copy, with no other place's Move in it. The Student of its Seat is a computer student, one
	// who is absent, or 0 for the partner of the odd one out.
	Group room.Group
	Seat  int
	// Computer is set for a computer student.
	Computer bool
	// Past holds the revealed rounds, from the first. It must not be changed.
	Past []room.Round
	Rand *rand.Rand
}

// Student returns the ID of whoever is moved for.
func (t Turn) Student() int { return t.Group.Places[t.Seat].Student }
