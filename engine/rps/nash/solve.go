package nash

import (
	"cmp"
	"math/big"
	"slices"
)

// Equilibrium is a pair of mixes from which neither player gains by departing alone. Its slices and numbers
// are shared with the game's other equilibria, so never change them.
type Equilibrium struct {
	// Human has the probability of each row, and CPU of each column.
	Human, CPU Mix
	// HumanValue and CPUValue are the utilities that the players expect.
	HumanValue, CPUValue *big.Rat
}

// MixOf returns the human's mix for side 0, and the CPU's for side 1.
func (e Equilibrium) MixOf(side int) Mix { return [2]Mix{e.Human, e.CPU}[side] }

// Equilibria returns every extreme equilibrium of a table that passes Check; there is always one, and the CPU
// plays the first. Those in which it mixes the most moves come first, then the best for it, then those with
// the most of its earlier moves, then of the human's.
func (t Table) Equilibria() []Equilibrium {
	// An equilibrium is a pair of corners in which each player plays only best replies to the other.
	type pair struct{ human, cpu corner }
	var pairs []pair
	cpuCorners := corners(t.Human)
	for _, h := range corners(t.CPU.Transposed()) {
		for _, c := range cpuCorners {
			if h.played.within(c.bestReplies) && c.played.within(h.bestReplies) {
				pairs = append(pairs, pair{h, c})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(
			cmp.Compare(b.cpu.played.size(), a.cpu.played.size()),
			compare(b.human.replyValue, a.human.replyValue),
			slices.CompareFunc(b.cpu.mix, a.cpu.mix, compare),
			slices.CompareFunc(b.human.mix, a.human.mix, compare),
		)
	})
	equilibria := make([]Equilibrium, len(pairs))
	for i, p := range pairs {
		equilibria[i] = Equilibrium{Human: p.human.mix, CPU: p.cpu.mix, HumanValue: p.cpu.replyValue, CPUValue: p.human.replyValue}
	}
	return equilibria
}

// compare saves multiplying out a long fraction against itself, as when two pairs share a corner.
func compare(a, b *big.Rat) int {
	if a == b {
		return 0
	}
	return a.Cmp(b)
}
