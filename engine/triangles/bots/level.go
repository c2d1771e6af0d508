// Package bots holds the built-in players of Triangles.
package bots

import (
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
)

// Level is a rival's place on the ladder. The numbers change when a rival is added, so store its String.
type Level int

// The levels, weakest first. BlindSpot tells how each plays.
const (
	Random Level = iota
	Mole
	Hare
	Greedy
	Bear
	Fox
	Mouse
	Strong
	Badger
	Raven
	Perfect
)

// rival is what is told of a level.
type rival struct{ id, lesson, blindSpot string }

var ladder = [...]rival{
	Random:  {"random", "closing", "Draws any line."},
	Mole:    {"mole", "safe-lines", "Overlooks a triangle far from the last line."},
	Hare:    {"hare", "smallest-gift", "Opens the first chain it sees."},
	Greedy:  {"greedy", "last-two", "Takes triangles and avoids giving them, but never plans."},
	Bear:    {"bear", "control", "Counts ahead, but always takes everything."},
	Fox:     {"fox", "loops", "Counts a loop as if it were a chain."},
	Mouse:   {"mouse", "counting", "Counts only a few turns ahead."},
	Strong:  {"strong", "long-chains", "Opens by instinct, then plays exactly."},
	Badger:  {"badger", "counting", "Counts far, but never gives while a safe line is left."},
	Raven:   {"raven", "long-chains", "Counts far, but draws its first lines without a plan."},
	Perfect: {"perfect", "", "Never makes a mistake."},
}

// Levels returns the whole ladder, weakest first.
func Levels() []Level {
	levels := make([]Level, len(ladder))
	for i := range levels {
		levels[i] = Level(i)
	}
	return levels
}

// String returns the level's ID, by which it is chosen and stored.
func (l Level) String() string { return ladder[l].id }

// BlindSpot says in a sentence how the level goes wrong. Perfect is only the best that we have on a board that is not solved.
func (l Level) BlindSpot() string { return ladder[l].blindSpot }

// Lesson returns the ID of the lesson whose idea tells against the level. Perfect has none, and returns "".
func (l Level) Lesson() string { return ladder[l].lesson }

// Choices lists the levels' IDs for a message, as in "random, mole or perfect".
func Choices() string {
	var ids []string
	for _, below := range ladder[:Perfect] {
		ids = append(ids, below.id)
	}
	return strings.Join(ids, ", ") + " or " + Perfect.String()
}

// ParseLevel reads a level's ID, in any case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("there is no level %s; choose %s", textfile.Quote(name), Choices())
}
