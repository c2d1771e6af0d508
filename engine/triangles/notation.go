package triangles

import (
	"fmt"
	"strings"

	"quartet/engine/textfile"
)

// String returns the line's four digits.
func (l Line) String() string {
	return fmt.Sprintf("%d%d%d%d", l.From.Row, l.From.Col, l.To.Row, l.To.Col)
}

// ParseLine reads four digits. Whether the line is legal is for Board.Check to say.
func ParseLine(text string) (Line, error) {
	if len(text) != 4 || strings.Trim(text, "0123456789") != "" {
		return Line{}, fmt.Errorf("%s %w", textfile.Quote(text), ErrMalformed)
	}
	digit := func(i int) int { return int(text[i] - '0') }
	return Line{Point{digit(0), digit(1)}, Point{digit(2), digit(3)}}, nil
}
