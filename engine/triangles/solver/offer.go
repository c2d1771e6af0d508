package solver

import "quartet/engine/triangles"

// offer is the triangles that the player to move can take. A position with none is quiet.
//
// The taker has at most two sensible plans, and both lead to the same quiet position: take them all
// and move there, or leave the last few, so that the opponent takes those and has to move there.
type offer struct {
	quiet lines
	count int
	// leave is the fewest that can be left in that way: 2 of a chain, 4 of a loop, or 0 for no way.
	leave int
}

// worth returns the taker's margin, given the margin of whoever moves in the quiet position.
func worth[T int | float64](o offer, quiet T) T {
	if o.leave == 0 {
		return T(o.count) + quiet
	}
	return max(T(o.count)+quiet, T(o.count-2*o.leave)-quiet)
}

// offerAfter finds what one line offers in a quiet position. Triangles then fall in at most two
// runs, one from each side of the line, so counting tells which they are.
func (g grid) offerAfter(quiet, line lines) offer {
	p := quiet.with(line)
	o := offer{quiet: g.takeAll(p, lines{})}
	o.count = o.quiet.closed() - p.closed()
	switch drawn := o.quiet.count() - p.count(); {
	case drawn < o.count: // one line closed two: the runs met, so they were a loop
		if o.count >= 4 {
			o.leave = 4
		}
	case o.count > 2, o.count == 2 && g.captures(p).count() == 1:
		o.leave = 2
	}
	return o
}

// offerIn finds what any position offers, by trying each line as the one that declines the rest.
func (g grid) offerIn(p lines) offer {
	o := offer{quiet: g.takeAll(p, lines{})}
	o.count = o.quiet.closed() - p.closed()
	taken := o.quiet.without(p)
	taken = taken.with(lines{rising: taken.falling, falling: taken.rising})
	for last := range taken.each {
		// To keep that line from closing a triangle, one other line is spared on each side of it.
		nearby := taken.without(taken.without(around(g.cellsOn(last))))
		for first := range nearby.each {
			for second := range nearby.each {
				left := g.declined(p, o.quiet, last, last.with(first).with(second))
				if left > 0 && (o.leave == 0 || left < o.leave) {
					o.leave = left
				}
				if o.leave == 2 {
					return o
				}
			}
		}
	}
	return o
}

// declined takes all but the spared lines, and then draws last. If that ends the turn and leaves only
// lines that close two triangles at once, on the way to quiet, it returns how many triangles it left.
func (g grid) declined(p, quiet, last, spared lines) int {
	spared = spared.with(lines{rising: spared.falling, falling: spared.rising})
	before := g.takeAll(p, spared)
	after := before.with(last)
	left := quiet.closed() - after.closed()
	if after.closed() != before.closed() || left != 2*(quiet.count()-after.count()) || g.takeAll(after, lines{}).plain() != quiet.plain() {
		return 0
	}
	return left
}

// SafeLines counts the lines that would offer nothing, once all that is on offer has been taken.
func SafeLines(b triangles.Board) int {
	g := gridOf(b.Size())
	return g.safe(g.takeAll(positionOf(b), lines{})).count()
}

// TakeOrLeave reports whether the player to move has come to the last few of a chain or loop, and must
// now either take them or leave them.
func TakeOrLeave(b triangles.Board) bool {
	count := OnOffer(b)
	if count != 2 && count != 4 || count == b.Open() {
		return false
	}
	return gridOf(b.Size()).offerIn(positionOf(b)).leave == count
}
