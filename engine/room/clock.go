package room

import (
	"fmt"
	"time"
)

// LowTime is what a clock has left when its player is warned.
const LowTime = 10 * time.Second

// Brief names a clock in a list of them.
func (c Clock) Brief() string {
	if c.Seconds%60 == 0 {
		return fmt.Sprint(c.Seconds/60, " min")
	}
	return fmt.Sprint(c.Seconds, " s")
}

// Explain says in a sentence what a clock allows.
func (c Clock) Explain() string {
	switch {
	case c == Clock{}:
		return "With no clock, a game can wait for days."
	case c.Increment == 0:
		return fmt.Sprintf("Each player has %s for the game.", c.Brief())
	}
	return fmt.Sprintf("Each player has %s, and gains %d s with each move.", c.Brief(), c.Increment)
}
