// Package triangles holds the rules and notation of Triangles: players take turns to join
// neighbouring points, and whoever closes a half-cell triangle scores it and moves again.
package triangles

import "fmt"

// The fewest and most points along a side of a board.
const (
	MinSide = 3
	MaxSide = 7
)

// Size counts a board's points.
type Size struct{ Rows, Cols int }

// Standard returns the size of the usual board, 4x4.
func Standard() Size { return Size{4, 4} }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool {
	return p.Row >= 0 && p.Row < s.Rows && p.Col >= 0 && p.Col < s.Cols
}

// Triangles returns how many triangles a finished game has.
func (s Size) Triangles() int { return 2 * (s.Rows - 1) * (s.Cols - 1) }

// Lines returns every line of the board, both diagonals of each cell included, in notation order.
func (s Size) Lines() []Line {
	lines := make([]Line, 0, len(directions)*s.Rows*s.Cols)
	for row := range s.Rows {
		for col := range s.Cols {
			for _, step := range directions {
				if to := (Point{row + step.Row, col + step.Col}); s.Contains(to) {
					lines = append(lines, Line{Point{row, col}, to})
				}
			}
		}
	}
	return lines
}

// Point is a place on the board, counted from (0,0) at the top left.
type Point struct{ Row, Col int }

// Line joins two points. A legal one has its left end first, or its top end when it is vertical.
type Line struct{ From, To Point }

// directions lead from a line's first end to its second: rising, across, down, falling.
var directions = [...]Point{{-1, 1}, {0, 1}, {1, 0}, {1, 1}}

// Join returns the line between two points, with its ends in the legal order.
func Join(a, b Point) Line {
	if b.Col < a.Col || b.Col == a.Col && b.Row < a.Row {
		return Line{b, a}
	}
	return Line{a, b}
}

// Diagonal reports whether the line is neither across nor down.
func (l Line) Diagonal() bool { return l.From.Row != l.To.Row && l.From.Col != l.To.Col }

// Crossing returns the other diagonal of a diagonal's cell.
func (l Line) Crossing() Line {
	return Line{Point{l.To.Row, l.From.Col}, Point{l.From.Row, l.To.Col}}
}

// direction indexes directions, and is -1 when the line is not one step in the legal order.
func (l Line) direction() int {
	for i, step := range directions {
		if l.To == (Point{l.From.Row + step.Row, l.From.Col + step.Col}) {
			return i
		}
	}
	return -1
}

// Triangle is half a cell: its right-angled corner, the corner beside it, and the one above or below it.
type Triangle [3]Point

// Sides returns the triangle's line across, its line down and its diagonal.
func (t Triangle) Sides() [3]Line {
	return [3]Line{Join(t[0], t[1]), Join(t[0], t[2]), Join(t[1], t[2])}
}

// TrianglesOn returns the triangles that have the legal line l as a side.
func (s Size) TrianglesOn(l Line) []Triangle {
	found := make([]Triangle, 0, 4)
	for _, ends := range [2][2]Point{{l.From, l.To}, {l.To, l.From}} {
		a, b := ends[0], ends[1]
		if l.Diagonal() {
			found = append(found, Triangle{{a.Row, b.Col}, a, b})
			continue
		}
		for _, side := range [2]int{-1, 1} {
			t := Triangle{a, b, {a.Row + side, a.Col}}
			if a.Col == b.Col {
				t = Triangle{a, {a.Row, a.Col + side}, b}
			}
			if s.Contains(t[1]) && s.Contains(t[2]) {
				found = append(found, t)
			}
		}
	}
	return found
}
