// Package bots holds the built-in players of Triangles.
package bots

import (
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
)

// Level is how well a bot plays.
type Level int

// The levels, weakest first.
const (
	// Random draws any legal line.
	Random Level = iota
	// Greedy takes every triangle, and gives away as few as it can.
	Greedy
	// Strong opens by instinct, and plays the ending exactly.
	Strong
	// Perfect never errs on a solved board. On a larger one it is only the best that we have.
	Perfect
)

// Levels returns the levels in order.
func Levels() []Level { return []Level{Random, Greedy, Strong, Perfect} }

func (l Level) String() string { return [...]string{"random", "greedy", "strong", "perfect"}[l] }

// ParseLevel reads a level's name, in any case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("there is no level %s; choose random, greedy, strong or perfect", textfile.Quote(name))
}
