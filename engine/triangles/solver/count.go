package solver

import (
	"context"
	"math"
	"slices"

	"quartet/engine/pace"
	"quartet/engine/triangles"
)

// Counting is a way to count an ending as people do: try the safe lines in every order, and then let
// each side in turn give the least that it can. It is not exact, and each field is an idea that one may lack.
type Counting struct {
	// Turns is how many turns ahead it looks. 0 is to the end.
	Turns int
	// Leaves knows that a taker may leave the last few, to keep control.
	Leaves bool
	// Loops knows that this costs four in a loop. Without it, a loop is counted as a chain.
	Loops bool
	// Sacrifices tries a short gift that uses up a safe line.
	Sacrifices bool
}

// mostCounted bounds a count by positions, not by time, so that it always comes out the same.
const mostCounted = 20_000

// Rate returns the margin that each of some legal lines seems to lead to. It fails only when ctx ends.
func (way Counting) Rate(ctx context.Context, b triangles.Board, legal []triangles.Line) ([]Rated, error) {
	c := count{Counting: way, grid: gridOf(b.Size()), known: map[counted]int{}, breather: pace.New(ctx)}
	p, children := positionOf(b), Solver{grid: c.grid}
	var rated []Rated
	for _, line := range legal {
		next := children.child(p, line)
		next.offer = way.sees(next.offer)
		c.limit = len(c.known) + mostCounted/len(legal)
		rated = append(rated, Rated{line, valueOf(next, c.value(next.quiet, 1))})
		if err := c.breather.Breathe(); err != nil {
			return nil, err
		}
	}
	return rated, nil
}

// sees returns an offer as it looks to somebody who counts in this way.
func (way Counting) sees(o offer) offer {
	switch {
	case !way.Leaves:
		o.leave = 0
	case !way.Loops:
		o.leave = min(o.leave, 2)
	}
	return o
}

// count is one position being counted.
type count struct {
	Counting
	grid     grid
	known    map[counted]int
	limit    int // once so many positions are known, only one move of each is tried
	breather pace.Breather
}

// counted is a quiet position, and how many turns ahead it lies if that matters.
type counted struct {
	lines
	turn int
}

// value returns the mover's margin in a quiet position that lies some turns ahead.
func (c *count) value(p lines, turn int) int {
	if turn == c.Turns || c.grid.legal(p) == (lines{}) {
		return 0
	}
	key := counted{p.plain(), min(turn, c.Turns)}
	if value, found := c.known[key]; found {
		return value
	}
	best := math.MinInt
	for _, o := range c.options(p) {
		best = max(best, -worth(o, c.value(o.quiet, turn+1)))
		if len(c.known) > c.limit {
			break
		}
	}
	c.known[key] = best
	if len(c.known)%64 == 0 && c.breather.Breathe() != nil {
		c.limit = 0 // Rate reports the error
	}
	return best
}

// options returns what is on offer after each move that is worth a thought in a quiet position.
func (c *count) options(p lines) (options []offer) {
	safe := c.grid.safe(p)
	if safe == (lines{}) {
		return c.smallestGifts(p)
	}
	for line := range safe.each {
		options = append(options, offer{quiet: p.with(line)})
	}
	if !c.Sacrifices {
		return options
	}
	for line := range c.grid.legal(p).without(safe).each {
		o := c.grid.offerAfter(p, line)
		if o.leave == 0 && o.count <= 2 && c.grid.safe(o.quiet) != safe && !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	return options
}

// smallestGifts returns the smallest chain, and the smallest loop if it is told from a chain.
func (c *count) smallestGifts(p lines) []offer {
	var chain, loop offer
	for line := range c.grid.legal(p).each {
		o := c.sees(c.grid.offerAfter(p, line))
		least := &chain
		if o.leave == 4 {
			least = &loop
		}
		if least.count == 0 || o.count < least.count || o.count == least.count && o.leave < least.leave {
			*least = o
		}
	}
	return slices.DeleteFunc([]offer{chain, loop}, func(o offer) bool { return o.count == 0 })
}
