package nash

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
)

// Solution is an equilibrium of a game of any size. Its slices and numbers are shared with the game's
// other solutions, so never change them.
type Solution struct {
	// Human has the probability of each row, and CPU of each column.
	Human, CPU []*big.Rat
	// HumanValue and CPUValue are the utilities that the players expect.
	HumanValue, CPUValue *big.Rat
}

// Solve returns every extreme equilibrium; there is always one. Those in which the CPU mixes the most
// moves come first, then the best for it, then those with the most of its earlier moves, then of the
// human's. It fails unless the tables are full, of one size, and within MaxMoves.
func Solve(human, cpu Matrix) ([]Solution, error) {
	if err := human.check(); err != nil {
		return nil, fmt.Errorf("the human's table: %w", err)
	}
	if err := cpu.check(); err != nil {
		return nil, fmt.Errorf("the CPU's table: %w", err)
	}
	if len(cpu) != len(human) || cpu.columns() != human.columns() {
		return nil, fmt.Errorf("the CPU's table is %dx%d and the human's %dx%d; give both a row for each of the human's moves "+
			"and a column for each of the CPU's", len(cpu), cpu.columns(), len(human), human.columns())
	}
	return solve(human, cpu), nil
}

// solve pairs the corners in which each player plays only best replies to the other.
func solve(human, cpu Matrix) []Solution {
	type pair struct{ human, cpu corner }
	var pairs []pair
	cpuCorners := corners(human)
	for _, h := range corners(cpu.transposed()) {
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
	solutions := make([]Solution, len(pairs))
	for i, p := range pairs {
		solutions[i] = Solution{Human: p.human.mix, CPU: p.cpu.mix, HumanValue: p.cpu.replyValue, CPUValue: p.human.replyValue}
	}
	return solutions
}

// compare saves multiplying out a long fraction against itself, as when two pairs share a corner.
func compare(a, b *big.Rat) int {
	if a == b {
		return 0
	}
	return a.Cmp(b)
}
