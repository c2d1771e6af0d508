// Package busiest says how to bring about each scene's busiest animation.
package busiest

import (
	"strings"

	"quartet/scenes/dev/tour"
)

// Script holds keys by the game's names for them, with spaces between.
type Script struct {
	// Start leads to the animation, and Again plays it once more.
	Start, Again string
	// Period is how many seconds it lasts.
	Period float64
}

// Scripts has one for the menu, for each game, and for "crowd", which is Mine clearing on tour.Crowd.
var Scripts = map[string]Script{
	"menu":      {"", "Right Left", 0.8},
	"triangles": {keysOf(tour.WonGame), "u r", 2.6}, // the last triangle, and confetti
	"crowd":     {"s", "", 0},                       // 100 mines in 31x31
	"mines":     {"s", "", 0},                       // the sample mission at twice the speed
	"boxes":     {"", "Right", 0.45},
	"rps":       {"d", "r", 0.9},
}

func keysOf(lines string) string {
	digits := strings.ReplaceAll(lines, ",", "")
	return strings.Join(strings.Split(digits, ""), " ")
}
