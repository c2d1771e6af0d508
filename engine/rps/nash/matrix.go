package nash

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"quartet/engine/rps/nash/internal/notation"
)

// MaxMoves is the most rows, and the most columns, in a Matrix.
const MaxMoves = 6

// Matrix is one player's utilities: a row for each of the human's moves, and a column for each of the CPU's.
// Copies share their rows and numbers, so never change them: use With.
type Matrix [][]*big.Rat

// ParseMatrix reads a table written "3,0;0,1" or "[[3, 0], [0, 1]]", printed by numpy, or copied from a
// spreadsheet. What could be read in two ways is refused, with its place.
func ParseMatrix(text string) (Matrix, error) {
	cells, err := notation.Cells(text)
	if err != nil {
		return nil, err
	}
	m, err := parseCells(cells)
	if err != nil {
		return nil, err
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	return m, nil
}

func parseCells(cells [][]string) (Matrix, error) {
	m := make(Matrix, len(cells))
	for i, row := range cells {
		for j, cell := range row {
			utility, err := ParseUtility(cell)
			if err != nil {
				return nil, fmt.Errorf("row %d, column %d: %w", i+1, j+1, err)
			}
			m[i] = append(m[i], utility)
		}
	}
	return m, nil
}

// String writes what ParseMatrix reads.
func (m Matrix) String() string {
	rows := make([]string, len(m))
	for i, row := range m {
		rows[i] = strings.Join(lowestTerms(row), ",")
	}
	return strings.Join(rows, ";")
}

// With returns a copy in which one utility is replaced.
func (m Matrix) With(row, column int, utility *big.Rat) Matrix {
	changed := slices.Clone(m)
	changed[row] = slices.Clone(m[row])
	changed[row][column] = utility
	return changed
}

// Negated returns the other player's utilities in a zero-sum game.
func (m Matrix) Negated() Matrix {
	negated := make(Matrix, len(m))
	for i, row := range m {
		for _, utility := range row {
			negated[i] = append(negated[i], new(big.Rat).Neg(utility))
		}
	}
	return negated
}

func (m Matrix) columns() int { return len(m[0]) }

// Transposed returns a copy whose rows are the columns.
func (m Matrix) Transposed() Matrix {
	transposed := make(Matrix, m.columns())
	for _, row := range m {
		for j, utility := range row {
			transposed[j] = append(transposed[j], utility)
		}
	}
	return transposed
}

func (m Matrix) check() error {
	if len(m) == 0 || m.columns() == 0 {
		return errors.New("it is empty; write it like 3,0;0,1")
	}
	for i, row := range m {
		if len(row) != m.columns() {
			return fmt.Errorf("row %d needs as many numbers as row 1, which has %d, not %d; part rows with semicolons "+
				"and numbers with commas, and use a point for decimals", i+1, m.columns(), len(row))
		}
		if j := slices.Index(row, nil); j >= 0 {
			return fmt.Errorf("row %d, column %d has no number", i+1, j+1)
		}
	}
	if len(m) > MaxMoves || m.columns() > MaxMoves {
		return fmt.Errorf("it is %dx%d, over the limit of %dx%[3]d; leave some moves out", len(m), m.columns(), MaxMoves)
	}
	return nil
}
