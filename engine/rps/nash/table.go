// Package nash finds the equilibria of two-player games, exactly.
package nash

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps"
)

// Table is a game: what each of its players gets.
type Table struct{ Human, CPU Matrix }

// Standard returns Rock paper scissors in which a win is 1, a tie 0 and a loss -1.
func Standard() Table {
	human := make(Matrix, 3)
	for _, row := range rps.Moves() {
		for _, column := range rps.Moves() {
			human[row] = append(human[row], big.NewRat(int64(rps.Judge(row, column)), 1))
		}
	}
	return Table{human, human.Negated()}
}

// Check fails unless the two matrices are full, of one size, and within MaxMoves.
func (t Table) Check() error {
	if err := t.Human.check(); err != nil {
		return fmt.Errorf("the human's table: %w", err)
	}
	if err := t.CPU.check(); err != nil {
		return fmt.Errorf("the CPU's table: %w", err)
	}
	if len(t.CPU) != len(t.Human) || t.CPU.columns() != t.Human.columns() {
		return fmt.Errorf("the CPU's table is %dx%d and the human's %dx%d; give both a row for each of the human's moves "+
			"and a column for each of the CPU's", len(t.CPU), t.CPU.columns(), len(t.Human), t.Human.columns())
	}
	return nil
}

// Expects returns the expected utility of each of a side's moves against the other's mix. The human is side 0.
func (t Table) Expects(side int, other Mix) []*big.Rat {
	if side == 0 {
		return t.Human.against(other)
	}
	return t.CPU.Transposed().against(other)
}

// BestReplies returns the moves of a side that can expect the most against the other's mix.
func (t Table) BestReplies(side int, other Mix) (best []int) {
	expected := t.Expects(side, other)
	most := slices.MaxFunc(expected, (*big.Rat).Cmp)
	for move, utility := range expected {
		if utility.Cmp(most) == 0 {
			best = append(best, move)
		}
	}
	return best
}

// IsBestReply reports whether, where a row meets a column, no other move of a side would have got it more.
func (t Table) IsBestReply(side, row, column int) bool {
	own := t.Utilities(row, column)[side]
	if side == 0 {
		return !slices.ContainsFunc(t.Human, func(other []*big.Rat) bool { return other[column].Cmp(own) > 0 })
	}
	return slices.MaxFunc(t.CPU[row], (*big.Rat).Cmp).Cmp(own) == 0
}
