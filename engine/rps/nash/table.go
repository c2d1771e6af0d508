// Package nash finds the equilibria of two-player games, exactly. A Table is Rock paper scissors with
// any utilities, and Solve takes games of other sizes too.
package nash

import (
	"fmt"
	"math/big"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash/internal/notation"
)

// Utilities is what one player gets. The row is the human's move and the column the CPU's, for both players.
// The numbers are shared between copies, so replace them and never change them.
type Utilities [3][3]*big.Rat

// Table is a game.
type Table struct{ Human, CPU Utilities }

// Standard returns the game in which a win is 1, a tie 0 and a loss -1.
func Standard() Table {
	var human Utilities
	for _, row := range rps.Moves() {
		for _, column := range rps.Moves() {
			human[row][column] = big.NewRat(int64(rps.Judge(row, column)), 1)
		}
	}
	return Table{human, human.Negated()}
}

// Negated returns the other player's utilities in a zero-sum game.
func (u Utilities) Negated() Utilities { return utilitiesOf(u.matrix().Negated()) }

func (u Utilities) matrix() Matrix { return Matrix{u[0][:], u[1][:], u[2][:]} }

func utilitiesOf(m Matrix) (u Utilities) {
	for i := range u {
		u[i] = [3]*big.Rat(m[i])
	}
	return u
}

// String writes what ParseUtilities reads.
func (u Utilities) String() string {
	rows := make([]string, 3)
	for i, row := range u {
		rows[i] = row[0].RatString() + "," + row[1].RatString() + "," + row[2].RatString()
	}
	return strings.Join(rows, ";")
}

// ParseUtilities reads three rows of three, as in "0,-1,1;1,0,-1;-1,1,0" or any other form that ParseMatrix reads.
func ParseUtilities(text string) (Utilities, error) {
	cells, err := notation.Cells(text)
	if err != nil {
		return Utilities{}, err
	}
	if len(cells) != 3 {
		return Utilities{}, fmt.Errorf("it needs 3 rows, not %d; write it like 0,-1,1;1,0,-1;-1,1,0", len(cells))
	}
	for i, row := range cells {
		if len(row) != 3 {
			return Utilities{}, fmt.Errorf("row %d needs 3 numbers, not %d; part them with commas, and use a point for decimals", i+1, len(row))
		}
	}
	m, err := parseCells(cells)
	if err != nil {
		return Utilities{}, err
	}
	return utilitiesOf(m), nil
}
