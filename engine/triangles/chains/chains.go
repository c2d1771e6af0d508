// Package chains finds what a Triangles position is made of: runs of triangles that fall one after another.
package chains

import (
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// Chain is triangles that one player can take in a row, once a line has been drawn among them.
type Chain struct {
	Triangles []triangles.Triangle
	// Loop is set when it has no ends.
	Loop bool
	// Open is set when it can be taken now.
	Open bool
}

// Long reports whether its taker can leave the last few however it is opened, and so keep control.
func (c Chain) Long() bool { return len(c.Triangles) >= 3 }

// Of returns the chains that are open, and then those that are left once they have been taken. Where
// taking one chain opens another, the first includes the second, which is listed by itself as well.
func Of(b triangles.Board) []Chain {
	quiet, offered := TakeAll(b)
	var all []Chain
	for _, run := range connected(b, offered) {
		all = append(all, Chain{Triangles: run, Open: true})
	}
	found := map[triangles.Line]bool{}
	for _, line := range quiet.Legal() {
		if line.Diagonal() || found[line] { // every chain has a line across or down
			continue
		}
		chain := OpenedBy(quiet, line)
		if !hasLink(quiet, chain.Triangles) {
			continue
		}
		all = append(all, chain)
		for _, t := range chain.Triangles {
			for _, side := range t.Sides() {
				found[side] = found[side] || len(OpenedBy(quiet, side).Triangles) == len(chain.Triangles)
			}
		}
	}
	return all
}

// OpenedBy returns what a legal line lets the other player take.
func OpenedBy(b triangles.Board, line triangles.Line) Chain {
	after, _, _ := b.Draw(line)
	_, taken := TakeAll(after)
	hasEnd := slices.ContainsFunc(taken, func(t triangles.Triangle) bool {
		sides := t.Sides()
		return len(neighbours(b, t, taken)) < 2 || !slices.ContainsFunc(sides[:], b.Has)
	})
	return Chain{Triangles: taken, Loop: len(taken) > 0 && !hasEnd}
}

// TakeAll closes triangles for as long as it can, and returns them and the position that is left.
func TakeAll(b triangles.Board) (quiet triangles.Board, taken []triangles.Triangle) {
	for solver.OnOffer(b) > 0 {
		for _, line := range b.Legal() {
			if after, closed, _ := b.Draw(line); len(closed) > 0 {
				b, taken = after, append(taken, closed...)
			}
		}
	}
	return b, taken
}

// Safe returns the lines that leave no triangle to be taken.
func Safe(b triangles.Board) []triangles.Line {
	return slices.DeleteFunc(b.Legal(), func(line triangles.Line) bool {
		after, _, _ := b.Draw(line)
		return solver.OnOffer(after) > 0
	})
}

// hasLink tells a chain from the corner of a cell that is still wide open: a triangle of it has its
// diagonal, or shares its cell with another.
func hasLink(b triangles.Board, run []triangles.Triangle) bool {
	diagonals := map[triangles.Line]bool{}
	for _, t := range run {
		diagonal := t.Sides()[2]
		if b.Has(diagonal) || diagonals[diagonal] {
			return true
		}
		diagonals[diagonal] = true
	}
	return false
}

// neighbours returns those of some triangles with which t shares a side that is not drawn.
func neighbours(b triangles.Board, t triangles.Triangle, among []triangles.Triangle) (found []triangles.Triangle) {
	for _, other := range among {
		sides := other.Sides()
		for _, side := range t.Sides() {
			if other != t && !b.Has(side) && slices.Contains(sides[:], side) {
				found = append(found, other)
			}
		}
	}
	return found
}

// connected sorts triangles into runs that are joined by sides which are not drawn.
func connected(b triangles.Board, all []triangles.Triangle) (runs [][]triangles.Triangle) {
	placed := map[triangles.Triangle]bool{}
	for _, first := range all {
		var run []triangles.Triangle
		for waiting := []triangles.Triangle{first}; len(waiting) > 0; waiting = waiting[1:] {
			if t := waiting[0]; !placed[t] {
				placed[t] = true
				run = append(run, t)
				waiting = append(waiting, neighbours(b, t, all)...)
			}
		}
		if run != nil {
			runs = append(runs, run)
		}
	}
	return runs
}
