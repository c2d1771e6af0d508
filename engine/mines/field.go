// Package mines holds the rules and file formats of Mine clearing: a vessel falls through a field
// of mines, steering and firing as a script tells it.
package mines

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"quartet/engine/text/textfile"
)

// Limits of a field.
const (
	MaxSide  = 1001
	MaxDepth = 52
)

const depthLetters = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Letter returns how a grid shows a mine that is distance km below the vessel, at most MaxDepth.
func Letter(distance int) byte {
	if distance <= 0 {
		return '*'
	}
	return depthLetters[distance]
}

// Point is a cell, counted from the middle of the field. X grows to the east and Y to the south.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Distance returns the number of moves from p to q.
func (p Point) Distance(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// Mine is a mine and its depth in km below the vessel's start.
type Mine struct {
	At    Point
	Depth int
}

// Field is the mines as they lie at the start. It never changes.
type Field struct {
	reach   Point // from the middle to the last column and row
	depths  []uint8
	atDepth [MaxDepth + 1][]Point
	count   int
}

// NewField lays mines in a grid of odd width and height.
func NewField(width, height int, mines []Mine) (*Field, error) {
	if width%2 != 1 || height%2 != 1 || max(width, height) > MaxSide {
		return nil, fmt.Errorf("a field's sides are odd and at most %d, not %dx%d", MaxSide, width, height)
	}
	f := &Field{reach: Point{width / 2, height / 2}, depths: make([]uint8, width*height)}
	for _, mine := range mines {
		if !f.Contains(mine.At) || mine.Depth < 1 || mine.Depth > MaxDepth || f.Depth(mine.At) != 0 {
			return nil, fmt.Errorf("the mine %v is outside the field or shares its cell", mine)
		}
		f.depths[f.index(mine.At)] = uint8(mine.Depth)
		f.atDepth[mine.Depth] = append(f.atDepth[mine.Depth], mine.At)
		f.count++
	}
	return f, nil
}

// Width returns the number of columns.
func (f *Field) Width() int { return 2*f.reach.X + 1 }

// Height returns the number of rows.
func (f *Field) Height() int { return 2*f.reach.Y + 1 }

// Count returns the number of mines.
func (f *Field) Count() int { return f.count }

// Deepest returns the depth of the deepest mine, or 0.
func (f *Field) Deepest() int {
	depth := MaxDepth
	for depth > 0 && len(f.atDepth[depth]) == 0 {
		depth--
	}
	return depth
}

// Contains reports whether p is a cell of the field. The vessel is free to leave it.
func (f *Field) Contains(p Point) bool { return abs(p.X) <= f.reach.X && abs(p.Y) <= f.reach.Y }

// Depth returns the depth of the mine at p, or 0 where there is none.
func (f *Field) Depth(p Point) int {
	if !f.Contains(p) {
		return 0
	}
	return int(f.depths[f.index(p)])
}

func (f *Field) index(p Point) int { return (p.Y+f.reach.Y)*f.Width() + p.X + f.reach.X }

// Mines yields the mines row by row.
func (f *Field) Mines() iter.Seq[Mine] {
	return func(yield func(Mine) bool) {
		width := f.Width()
		for i, depth := range f.depths {
			if depth != 0 && !yield(Mine{Point{i%width - f.reach.X, i/width - f.reach.Y}, int(depth)}) {
				return
			}
		}
	}
}

// With returns the field with one cell changed. A Depth of 0 empties it.
func (f *Field) With(changed Mine) (*Field, error) {
	old := f.Depth(changed.At)
	if changed.Depth == old {
		return f, nil
	}
	if !f.Contains(changed.At) || changed.Depth < 0 || changed.Depth > MaxDepth {
		return nil, fmt.Errorf("the mine %v is outside the field", changed)
	}
	// Only the lists of the two depths are copied, so that painting a full field stays quick.
	next := *f
	next.depths = slices.Clone(f.depths)
	next.depths[f.index(changed.At)] = uint8(changed.Depth)
	byIndex := func(a, b Point) int { return f.index(a) - f.index(b) }
	if old != 0 {
		next.atDepth[old] = slices.DeleteFunc(slices.Clone(f.atDepth[old]), func(at Point) bool { return at == changed.At })
		next.count--
	}
	if changed.Depth != 0 {
		laid := f.atDepth[changed.Depth]
		i, _ := slices.BinarySearchFunc(laid, changed.At, byIndex)
		next.atDepth[changed.Depth] = slices.Insert(slices.Clip(laid), i, changed.At)
		next.count++
	}
	return &next, nil
}

// Resized returns the field at another size about the same middle, without the mines that fall outside.
func (f *Field) Resized(width, height int) (*Field, error) {
	next, err := NewField(width, height, nil)
	if err != nil {
		return nil, err
	}
	for depth, laid := range f.atDepth {
		next.atDepth[depth] = slices.DeleteFunc(slices.Clone(laid), func(at Point) bool { return !next.Contains(at) })
		for _, at := range next.atDepth[depth] {
			next.depths[next.index(at)] = uint8(depth)
		}
		next.count += len(next.atDepth[depth])
	}
	return next, nil
}

// String returns the field as a clean file.
func (f *Field) String() string {
	var text strings.Builder
	for i, depth := range f.depths {
		text.WriteByte(depthLetters[depth])
		if (i+1)%f.Width() == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// ParseField reads a field file. Its errors are *textfile.Error.
func ParseField(file textfile.File) (*Field, error) {
	var mines []Mine
	var width, height, lastLine, number int
	for line := range strings.Lines(file.Text) {
		number++
		row, err := parseRow(line)
		switch {
		case err != nil:
			return nil, file.Errorf(number, "%v", err)
		case len(row) == 0:
			continue
		case height == 0:
			width = len(row)
		case number != lastLine+1:
			return nil, file.Errorf(lastLine+1, "a blank line splits the field; remove it, or fill it with dots")
		case len(row) != width:
			return nil, file.Errorf(number, "this row has %d cells but the first has %d; make all rows the same length", len(row), width)
		case height == MaxSide:
			return nil, file.Errorf(number, "the field is over the limit of %d rows; make it smaller", MaxSide)
		}
		for x, depth := range row {
			if depth != 0 {
				mines = append(mines, Mine{Point{x, height}, depth})
			}
		}
		height, lastLine = height+1, number
	}
	switch {
	case height == 0:
		return nil, file.Errorf(1, "the field is empty; write rows of dots and letters, such as .c.")
	case width%2 == 0:
		return nil, file.Errorf(lastLine-height+1, "the width, %d, is even, so there is no middle cell; add or remove a column", width)
	case height%2 == 0:
		return nil, file.Errorf(lastLine, "the height, %d, is even, so there is no middle cell; add or remove a row", height)
	}
	for i := range mines {
		mines[i].At = mines[i].At.Add(Point{-width / 2, -height / 2})
	}
	return NewField(width, height, mines)
}

// parseRow returns the depth in each cell of a line.
func parseRow(line string) ([]int, error) {
	var row []int
	for _, char := range line {
		switch depth := strings.IndexRune(depthLetters, char); {
		case depth >= 0:
			row = append(row, depth)
		case char == '…':
			row = append(row, 0, 0, 0)
		case char == unicode.ReplacementChar:
			return nil, textfile.CheckDecoded(strings.TrimSpace(line))
		case !unicode.IsSpace(char):
			return nil, fmt.Errorf("cell %d is %q; use a dot for an empty cell, or a-z or A-Z for a mine", len(row)+1, char)
		}
		if len(row) > MaxSide {
			return nil, fmt.Errorf("this row is over the limit of %d cells; make the field smaller", MaxSide)
		}
	}
	return row, nil
}

func abs(n int) int { return max(n, -n) }
