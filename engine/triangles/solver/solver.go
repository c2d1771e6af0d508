// Package solver finds the value of Triangles positions: the best margin that the player to move can
// force over the triangles that are still open.
package solver

import (
	"context"
	"errors"

	"quartet/engine/pace"
	"quartet/engine/triangles"
)

// Solver keeps what it has learned between questions. The zero Solver is ready to use, by one
// goroutine at a time. It needs 8 MB.
type Solver struct {
	// NoBook searches even the positions that are in the opening book.
	NoBook bool
	// Progress, if set, is told every so often how many positions have been searched in all.
	Progress func(searched int64)

	size     triangles.Size
	grid     grid
	images   *images // nil unless the board is the standard one
	table    *table
	offers   []offer // a stack, shared by the levels of the search
	searched int64
	breather pace.Breather
	err      error
}

// Rated is a legal line, and the margin that drawing it leads to with best play.
type Rated struct {
	Line  triangles.Line
	Value int
}

// Solved reports whether every position of a board is solved in a moment.
func Solved(size triangles.Size) bool { return max(size.Rows, size.Cols) <= 4 }

// Searched returns how many positions the solver has searched.
func (s *Solver) Searched() int64 { return s.searched }

// Forget makes the solver as good as new, so that how far a search gets in its time owes nothing to earlier ones.
func (s *Solver) Forget() {
	s.searched = 0
	if s.table != nil {
		*s.table = table{}
	}
}

func (s *Solver) begin(ctx context.Context, size triangles.Size) {
	s.breather, s.err = pace.New(ctx), nil
	if size == s.size {
		return
	}
	s.size, s.grid, s.images = size, gridOf(size), nil
	if size == triangles.Standard() {
		s.images = standardImages()
	}
	s.table = new(table)
}

func (s *Solver) breathe() {
	if s.err == nil {
		s.err = s.breather.Breathe()
	}
	if s.Progress != nil {
		s.Progress(s.searched)
	}
}

// Value returns the exact value of a position. It fails only when ctx ends.
func (s *Solver) Value(ctx context.Context, b triangles.Board) (int, error) {
	s.begin(ctx, b.Size())
	o := s.grid.offerIn(positionOf(b))
	return worth(o, s.quietValue(o.quiet)), s.err
}

// Moves returns the exact value of every legal line, in notation order. It fails only when ctx ends.
func (s *Solver) Moves(ctx context.Context, b triangles.Board) ([]Rated, error) {
	s.begin(ctx, b.Size())
	var rated []Rated
	for _, c := range s.children(b) {
		rated = append(rated, Rated{c.line, valueOf(c, s.quietValue(c.quiet))})
		s.breathe()
		if s.err != nil {
			return nil, s.err
		}
	}
	return rated, nil
}

// Best returns the lines of the highest exact value, in notation order. It is quicker than Moves, and
// fails only when ctx ends.
func (s *Solver) Best(ctx context.Context, b triangles.Board) ([]Rated, error) {
	value, _ := s.Value(ctx, b)
	var best []Rated
	for _, c := range s.children(b) {
		if s.childReaches(c, value) {
			best = append(best, Rated{c.line, value})
		}
	}
	return best, s.err
}

// FirstBest returns the first of some legal lines that is a best one, and looks no further. It fails
// when ctx ends, or none of them is.
func (s *Solver) FirstBest(ctx context.Context, b triangles.Board, lines []triangles.Line) (triangles.Line, error) {
	value, _ := s.Value(ctx, b)
	p := positionOf(b)
	for _, line := range lines {
		if s.childReaches(s.child(p, line), value) || s.err != nil {
			return line, s.err
		}
	}
	return triangles.Line{}, errors.New("none of the lines is a best one")
}

func (s *Solver) childReaches(c child, value int) bool {
	if c.closes > 0 {
		return s.offerReaches(c.offer, value-c.closes)
	}
	return !s.offerReaches(c.offer, 1-value)
}

// child is a legal line, the triangles that it closes, and what is on offer after it.
type child struct {
	line   triangles.Line
	closes int
	offer
}

func (s *Solver) child(p lines, line triangles.Line) child {
	if s.grid.captures(p) == (lines{}) { // the position is quiet
		return child{line: line, offer: s.grid.offerAfter(p, lineOf(line))}
	}
	after := p.with(lineOf(line))
	return child{line, after.closed() - p.closed(), s.grid.offerIn(after)}
}

func (s *Solver) children(b triangles.Board) (children []child) {
	p := positionOf(b)
	for _, line := range b.Legal() {
		children = append(children, s.child(p, line))
	}
	return children
}

func valueOf[T int | float64](c child, quiet T) T {
	if c.closes > 0 {
		return T(c.closes) + worth(c.offer, quiet)
	}
	return -worth(c.offer, quiet)
}

// OnOffer returns how many triangles the player to move can take in a row.
func OnOffer(b triangles.Board) int {
	p := positionOf(b)
	return gridOf(b.Size()).takeAll(p, lines{}).closed() - p.closed()
}
