package draft

import (
	"math/rand/v2"

	"quartet/engine/timeline"
)

// Level is a rival: how well the computer picks.
type Level int

// The levels, weakest first. Each scores about two in three against the one before it.
const (
	Random Level = iota
	Mouse
	Hare
	Greedy
	Fox
	Bear
	Raven
	Perfect
)

// rival picks in its usual way, but in one pick of lapseOneIn, by chance, as its lapse does.
type rival struct {
	seat         timeline.Seat
	name, about  string
	usual, lapse habit
	lapseOneIn   int
}

var rivals = [...]rival{
	Random:  {"random", "Random", "Takes any token at all.", anyToken, nil, 0},
	Mouse:   {"mouse", "Mouse", "At times nibbles the smallest, to save the big ones.", mostNow, smallest, 3},
	Hare:    {"hare", "Hare", "Snatches either of the two biggest, hardly looking.", eitherOfTheBiggest, mostNow, 4},
	Greedy:  {"greedy", "Greedy", "Takes whatever scores the most right now.", mostNow, nil, 0},
	Fox:     {"fox", "Fox", "Grabs, but at times sets a trap for a grabber.", mostNow, trapAGrabber, 3},
	Bear:    {"bear", "Bear", "Plans well, but often only guards the blue boxes.", best, keepBlueAway, 2},
	Raven:   {"raven", "Raven", "Sees to the end, but at times only four picks ahead.", best, fourPicksAhead, 3},
	Perfect: {"perfect", "Perfect", "Never makes a mistake.", best, nil, 0},
}

// Levels returns the levels in order.
func Levels() []Level { return []Level{Random, Mouse, Hare, Greedy, Fox, Bear, Raven, Perfect} }

func (l Level) String() string { return rivals[l].name }

// Habit says in a sentence how the level picks.
func (l Level) Habit() string { return rivals[l].about }

// Seat returns the level's name on a timeline.
func (l Level) Seat() timeline.Seat { return rivals[l].seat }

// LevelOf returns the level in a seat, if one is.
func LevelOf(seat timeline.Seat) (Level, bool) {
	for _, level := range Levels() {
		if level.Seat() == seat {
			return level, true
		}
	}
	return 0, false
}

// Choose returns the level's pick among options, of which there must be one. Greedy and Perfect need no chance.
func (l Level) Choose(options []Option, chance *rand.Rand) Option {
	its := rivals[l]
	if its.lapse != nil && chance.IntN(its.lapseOneIn) == 0 {
		return its.lapse(options, chance)
	}
	return its.usual(options, chance)
}

// Best returns Perfect's pick. The game must not be over.
func (g Game) Best() Option { return best(g.Options(), nil) }
