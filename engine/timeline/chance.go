package timeline

import (
	system "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// Chance returns the source of chance for a seed. It is the same in the window and in the console.
func Chance(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Unseeded returns a number that no seed decides, for an ID or a secret. Unlike those of math/rand, a test can repeat it.
func Unseeded() uint64 {
	var drawn [8]byte
	_, _ = system.Read(drawn[:]) // it never fails
	return binary.BigEndian.Uint64(drawn[:])
}
