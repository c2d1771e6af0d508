// Package bots holds the built-in players of Triangles.
package bots

import (
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles/solver"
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
	Mouse
	Otter
	Fox
	Strong
	Badger
	Raven
	Perfect
)

// rival is what is told of a level, and how it plays.
type rival struct {
	id, lesson, blindSpot string
	// style is nil for the four levels of the exam, which Candidates plays by itself.
	style style
}

// A change to a style moves two steps of the ladder: measure them as docs/rivals.md says.
var ladder = [...]rival{
	Random: {"random", "closing", "Draws any line.", nil},
	Mole:   {"mole", "safe-lines", "Overlooks a triangle far from the last line.", shortSighted{}},
	Hare:   {"hare", "smallest-gift", "Opens the first chain it sees.", hasty{}},
	Greedy: {"greedy", "last-two", "Takes triangles and avoids giving them, but never plans.", nil},
	Bear: {
		"bear", "last-two", "Counts ahead, but always takes everything.",
		counter{from: 8, takesAll: true, way: solver.Counting{Leaves: true, Loops: true, Sacrifices: true}},
	},
	Mouse: {
		"mouse", "counting", "Counts only two turns ahead.",
		counter{way: solver.Counting{Turns: 2, Leaves: true, Loops: true}},
	},
	Otter: {
		"otter", "control", "Starts to count only when the safe lines are gone.",
		counter{way: solver.Counting{Leaves: true}},
	},
	Fox: {
		"fox", "loops", "Counts a loop as if it were a chain.",
		counter{from: 8, way: solver.Counting{Leaves: true, Sacrifices: true}},
	},
	Strong:  {"strong", "long-chains", "Opens by instinct, then plays exactly.", nil},
	Badger:  {"badger", "control", "Counts far, but clings to safe lines when a gift would win.", planner{clingsToSafety: true}},
	Raven:   {"raven", "diagonals", "Counts far, but overlooks diagonals in the opening.", planner{overlooksDiagonals: true}},
	Perfect: {"perfect", "", "Never makes a mistake.", nil},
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
