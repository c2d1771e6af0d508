package course

import (
	"fmt"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
)

// Twelfths is a mix that can be set by hand. Halves, thirds and quarters are all among them.
type Twelfths [3]int

const whole = 12

// EveryMix returns all the Twelfths that there are.
func EveryMix() (all []Twelfths) {
	for rock := range whole + 1 {
		for paper := range whole + 1 - rock {
			all = append(all, Twelfths{rock, paper, whole - rock - paper})
		}
	}
	return all
}

// Always is the mix that plays one move alone.
func Always(move rps.Move) (mix Twelfths) {
	mix[move] = whole
	return mix
}

// String writes the shares of rock, paper and scissors, as in "[6 3 3]".
func (w Twelfths) String() string { return fmt.Sprint([3]int(w)) }

func parseTwelfths(text string) (mix Twelfths, ok bool) {
	for _, mix := range EveryMix() {
		if mix.String() == text {
			return mix, true
		}
	}
	return Twelfths{}, false
}

// Mix returns the shares as probabilities.
func (w Twelfths) Mix() (mix nash.Mix) {
	for _, share := range w {
		mix = append(mix, big.NewRat(int64(share), whole))
	}
	return mix
}

// Shares returns them as floats, for drawing.
func (w Twelfths) Shares() []float64 {
	return []float64{float64(w[0]) / whole, float64(w[1]) / whole, float64(w[2]) / whole}
}

// More takes a twelfth for a move from whichever of the others has most.
func (w Twelfths) More(move rps.Move) Twelfths {
	giver := move.Counter()
	if w[giver.Counter()] > w[giver] {
		giver = giver.Counter()
	}
	if w[giver] > 0 {
		w[giver]--
		w[move]++
	}
	return w
}

// BestReplies returns the moves of a side that can expect the most against the other's mix.
func BestReplies(table nash.Table, side int, other Twelfths) (best []rps.Move) {
	for _, move := range table.BestReplies(side, other.Mix()) {
		best = append(best, rps.Move(move))
	}
	return best
}
