package rps

import "math/rand/v2"

// Random is the Opponent that plays each move a third of the time.
type Random struct{ Source *rand.Rand }

// Choose draws a move.
func (r Random) Choose() Move { return Move(r.Source.IntN(3)) }

// Observe learns nothing.
func (Random) Observe(_, _ Move) {}
