package solver

import (
	"math/bits"

	"quartet/engine/triangles"
)

// The kinds of line. Each has a bitboard, with bit 8*row+col for the line that starts at that point,
// or for the diagonal of the cell whose top left corner it is.
const (
	across = iota
	down
	rising
	falling
	kinds
)

// lines is a set of lines: a position, or some moves.
type lines struct{ across, down, rising, falling uint64 }

func single(kind int, bit uint64) lines {
	switch kind {
	case across:
		return lines{across: bit}
	case down:
		return lines{down: bit}
	case rising:
		return lines{rising: bit}
	}
	return lines{falling: bit}
}

func lineOf(l triangles.Line) lines {
	bit := uint64(1) << (8*min(l.From.Row, l.To.Row) + l.From.Col)
	switch {
	case l.From.Row == l.To.Row:
		return lines{across: bit}
	case l.From.Col == l.To.Col:
		return lines{down: bit}
	case l.From.Row > l.To.Row:
		return lines{rising: bit}
	}
	return lines{falling: bit}
}

func positionOf(b triangles.Board) (p lines) {
	for _, line := range b.Size().Lines() {
		if b.Has(line) {
			p = p.with(lineOf(line))
		}
	}
	return p
}

func (p lines) with(q lines) lines {
	return lines{p.across | q.across, p.down | q.down, p.rising | q.rising, p.falling | q.falling}
}

func (p lines) without(q lines) lines {
	return lines{p.across &^ q.across, p.down &^ q.down, p.rising &^ q.rising, p.falling &^ q.falling}
}

func (p lines) count() int {
	return bits.OnesCount64(p.across) + bits.OnesCount64(p.down) + bits.OnesCount64(p.rising) + bits.OnesCount64(p.falling)
}

// each yields the lines one by one, diagonals first: they are the better moves to try.
func (p lines) each(yield func(lines) bool) {
	for i, set := range [kinds]uint64{p.rising, p.falling, p.across, p.down} {
		for ; set != 0; set &= set - 1 {
			if !yield(single((i+rising)%kinds, set&-set)) {
				return
			}
		}
	}
}

// sides returns, at each cell's bit, whether that side of it is drawn. Other bits mean nothing.
func (p lines) sides() (top, bottom, left, right uint64) {
	return p.across, p.across >> 8, p.down, p.down >> 1
}

// closed counts the triangles that are closed.
func (p lines) closed() int {
	top, bottom, left, right := p.sides()
	return bits.OnesCount64(top&(p.rising&left|p.falling&right)) + bits.OnesCount64(bottom&(p.rising&right|p.falling&left))
}

// around returns the four sides and both diagonals of some cells.
func around(cells uint64) lines { return lines{cells | cells<<8, cells | cells<<1, cells, cells} }

// grid is a board's cells, a bit each.
type grid uint64

func gridOf(size triangles.Size) (g grid) {
	for row := range size.Rows - 1 {
		g |= (1<<(size.Cols-1) - 1) << (8 * row)
	}
	return g
}

// undivided returns the cells that have no diagonal.
func (g grid) undivided(p lines) uint64 { return uint64(g) &^ (p.rising | p.falling) }

func (g grid) legal(p lines) lines {
	all, free := around(uint64(g)), g.undivided(p)
	return lines{all.across &^ p.across, all.down &^ p.down, free, free}
}

// cellsOn returns the cells that have one of the lines as a side or a diagonal.
func (g grid) cellsOn(p lines) uint64 {
	top, bottom, left, right := p.sides()
	return uint64(g) & (top | bottom | left | right | p.rising | p.falling)
}

// safe returns the lines of a quiet position that put no triangle on offer.
func (g grid) safe(p lines) lines {
	top, bottom, left, right := p.sides()
	divided := p.rising | p.falling
	noAcross, noDown := uint64(g)&(divided|left|right), uint64(g)&(divided|top|bottom)
	spoilt := g.cellsOn(p)
	return g.legal(p).without(lines{noAcross | noAcross<<8, noDown | noDown<<1, spoilt, spoilt})
}

// captures returns the lines that close a triangle, with one diagonal for a cell in which both do.
func (g grid) captures(p lines) lines {
	top, bottom, left, right := p.sides()
	free := g.undivided(p)
	rises := free & (top&left | bottom&right)
	return lines{
		across:  (p.rising&left | p.falling&right | (p.rising&right|p.falling&left)<<8) &^ p.across,
		down:    (p.rising&top | p.falling&bottom | (p.rising&bottom|p.falling&top)<<1) &^ p.down,
		rising:  rises,
		falling: free &^ rises & (top&right | bottom&left),
	}
}

// takeAll closes triangles for as long as it can without drawing a spared line.
func (g grid) takeAll(p, spared lines) lines {
	for {
		taken := g.captures(p).without(spared)
		if taken == (lines{}) {
			return p
		}
		p = p.with(taken)
	}
}

// plain drops the diagonals of finished cells, where it no longer matters which way they run.
func (p lines) plain() lines {
	top, bottom, left, right := p.sides()
	finished := top & bottom & left & right
	return p.without(lines{rising: finished, falling: finished})
}
