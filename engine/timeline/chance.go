package timeline

import "math/rand/v2"

// Chance returns the source of chance for a seed. It is the same in the window and in the console.
func Chance(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
