// Package nash finds the equilibria of Rock paper scissors with any utilities, exactly.
package nash

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/textfile"
)

// MaxLength is the most characters in a utility. A whole number, or a fraction of two, may have that
// many digits on each side, so that whatever is read can be written by String and read again.
const MaxLength = 100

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
func (u Utilities) Negated() (negated Utilities) {
	for i := range 9 {
		negated[i/3][i%3] = new(big.Rat).Neg(u[i/3][i%3])
	}
	return negated
}

func (u Utilities) transposed() (t Utilities) {
	for i := range 9 {
		t[i/3][i%3] = u[i%3][i/3]
	}
	return t
}

// String writes what ParseUtilities reads.
func (u Utilities) String() string {
	rows := make([]string, 3)
	for i, row := range u {
		rows[i] = row[0].RatString() + "," + row[1].RatString() + "," + row[2].RatString()
	}
	return strings.Join(rows, ";")
}

var (
	number   = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)$`)
	fraction = regexp.MustCompile(fmt.Sprintf(`^-?\d{1,%d}(/\d{1,%[1]d})?$`, MaxLength))
)

// ParseUtility reads a whole number, a decimal or a fraction.
func ParseUtility(text string) (*big.Rat, error) {
	text = strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(text))
	if len(text) > MaxLength && !fraction.MatchString(text) {
		return nil, fmt.Errorf("%s is over the limit of %d characters", textfile.Quote(text), MaxLength)
	}
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	var parts [2]*big.Rat
	for i, part := range []string{strings.TrimSpace(above), strings.TrimSpace(below)} {
		if !number.MatchString(part) {
			return nil, fmt.Errorf("%s is not a number; write one like 2, -0.5 or 1/3", textfile.Quote(text))
		}
		parts[i], _ = new(big.Rat).SetString(part)
	}
	if parts[1].Sign() == 0 {
		return nil, fmt.Errorf("%s divides by zero", textfile.Quote(text))
	}
	return parts[0].Quo(parts[0], parts[1]), nil
}

// ParseUtilities reads three rows of three, as in "0,-1,1;1,0,-1;-1,1,0".
func ParseUtilities(text string) (u Utilities, err error) {
	rows := strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return r == ';' || r == '\n' })
	if len(rows) != 3 {
		return u, fmt.Errorf("it needs 3 rows, not %d; write it like 0,-1,1;1,0,-1;-1,1,0", len(rows))
	}
	for i, row := range rows {
		cells := strings.Split(row, ",")
		if len(cells) == 1 {
			cells = strings.Fields(row)
		}
		if len(cells) != 3 {
			return u, fmt.Errorf("row %d needs 3 numbers, not %d; part them with commas, and use a point for decimals", i+1, len(cells))
		}
		for j, cell := range cells {
			if u[i][j], err = ParseUtility(cell); err != nil {
				return u, fmt.Errorf("row %d, column %d: %w", i+1, j+1, err)
			}
		}
	}
	return u, nil
}
