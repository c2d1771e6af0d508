package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"quartet/engine/mines"
)

// mostMines is as many as any script can clear: four on each step.
const mostMines = 4 * mines.MaxDepth

// set has a bit for each of a problem's mines.
type set [(mostMines + 63) / 64]uint64

func (s set) and(t set) set     { return set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }
func (s set) without(t set) set { return set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }
func (s *set) add(i int)        { s[i/64] |= 1 << (i % 64) }

func (s set) count() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

func (s set) each(yield func(int) bool) {
	for word, rest := range s {
		for ; rest != 0; rest &= rest - 1 {
			if !yield(64*word + bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// site is a cell worth firing from, and what each pattern hits there.
type site struct {
	at   mines.Point
	hits [4]set
	all  set
}

// problem is the mines that are left, shallowest first, and the sites around them.
type problem struct {
	mines []mines.Mine
	sites []site // the first is where the vessel is
	// shares holds each mine's least share of a volley, in twelfths.
	shares []int
	// scored is the number of mines at the very start, which sets the caps.
	scored int
}

func newProblem(left []mines.Mine, vessel mines.Point, scored int) problem {
	slices.SortStableFunc(left, func(a, b mines.Mine) int { return cmp.Compare(a.Depth, b.Depth) })
	p := problem{mines: left, sites: []site{{at: vessel}}, shares: make([]int, len(left)), scored: scored}
	index := map[mines.Point]int{vessel: 0}
	for i, mine := range left {
		for _, pattern := range mines.Patterns() {
			for _, offset := range pattern.Offsets() {
				at := mine.At.Add(offset) // the patterns are symmetric
				if _, listed := index[at]; !listed {
					index[at] = len(p.sites)
					p.sites = append(p.sites, site{at: at})
				}
				p.sites[index[at]].hits[pattern].add(i)
				p.sites[index[at]].all.add(i)
			}
		}
		p.shares[i] = 12
	}
	for _, s := range p.sites {
		for _, hit := range s.hits {
			for i := range hit.each {
				p.shares[i] = min(p.shares[i], 12/hit.count())
			}
		}
	}
	return p
}

// movesToHit counts the moves to the nearest cell from which a mine can be hit: any of the nine around it.
func movesToHit(from, mine mines.Point) int {
	return max(0, from.X-mine.X-1, mine.X-from.X-1) + max(0, from.Y-mine.Y-1, mine.Y-from.Y-1)
}

// clock is the time just after a volley: twice the step, plus one if that step's move is spent.
// Lower is always better.
type clock int

func (c clock) step() int { return int(c) / 2 }

// moved counts the steps whose chance to move has gone.
func (c clock) moved() int { return int(c-1) / 2 }

// after returns the earliest time of the next volley, some moves away.
func (c clock) after(moves int) clock { return clock(max(2*c.step()+2, 2*(c.moved()+moves)+1)) }
