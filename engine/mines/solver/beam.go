package solver

import (
	"cmp"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/pace"
)

// node is the state just after a volley.
type node struct {
	left           set
	parent         *node
	site           int32
	pattern        mines.Action
	clock          clock
	volleys, moves int16
	rank           int32 // lower is more promising
}

// layer holds the nodes with the same number of mines left.
type layer struct {
	nodes []*node
	// cutoff is the rank from which nodes are turned away for want of room.
	cutoff int32
}

// beam searches layer by layer, keeping the most promising nodes of each. If it never has to turn one
// away, it has tried everything.
type beam struct {
	problem
	bounds *bounds
	width  int
	// haste is how much being early counts towards a node's rank, against its cost.
	haste int

	layers    []layer
	truncated bool
	best      *node
	// toBeat is the best node's penalty.
	toBeat int
}

func (p problem) penalty(volleys, moves int) int {
	tally := mines.Tally{Mines: p.scored, Volleys: volleys, Moves: moves}
	return tally.VolleyPenalty() + tally.MovePenalty()
}

func (s *beam) search(root node, breather *pace.Breather) error {
	s.layers, s.truncated = make([]layer, len(s.mines)+1), false
	for i := range s.layers {
		s.layers[i].cutoff = math.MaxInt32
	}
	s.consider(root)
	for left := len(s.mines); left > 0; left-- {
		s.trim(&s.layers[left])
		for i, n := range s.layers[left].nodes {
			if i%16 == 0 {
				if err := breather.Breathe(); err != nil {
					return err
				}
			}
			s.expand(n)
		}
		s.layers[left].nodes = nil
	}
	return nil
}

// expand considers every volley that can follow n before the shallowest mine is passed.
func (s *beam) expand(n *node) {
	deadline := 0
	for i := range n.left.each {
		deadline = s.mines[i].Depth
		break
	}
	from := s.sites[n.site].at
	for i := range s.sites {
		to := &s.sites[i]
		moves := from.Distance(to.at)
		time := n.clock.after(moves)
		if time.step() > deadline || to.all.and(n.left) == (set{}) {
			continue
		}
		for pattern := range to.hits {
			if hit := to.hits[pattern].and(n.left); hit != (set{}) && !outdone(to, pattern, n.left) {
				s.consider(node{
					left: n.left.without(hit), parent: n, site: int32(i), pattern: mines.Action(pattern),
					clock: time, volleys: n.volleys + 1, moves: n.moves + int16(moves),
				})
			}
		}
	}
}

// outdone reports whether another pattern at the site hits all that this one does.
func outdone(at *site, pattern int, left set) bool {
	hit := at.hits[pattern].and(left)
	for other := range at.hits {
		if hit.without(at.hits[other]) == (set{}) && (other < pattern || at.hits[other].and(left) != hit) {
			return true
		}
	}
	return false
}

// consider keeps n if it may still beat the best script so far.
func (s *beam) consider(n node) {
	left := n.left.count()
	least, possible := s.leastPenalty(&n, left)
	if !possible || least >= s.toBeat {
		return
	}
	if left == 0 {
		s.best, s.toBeat = new(n), least
		return
	}
	layer := &s.layers[left]
	n.rank += int32(12*least + s.haste*int(n.clock))
	if n.rank >= layer.cutoff {
		return
	}
	layer.nodes = append(layer.nodes, new(n))
	if len(layer.nodes) >= 3*s.width {
		s.trim(layer)
	}
}

// leastPenalty returns a penalty that no script through n can beat, or false if none can pass. It
// starts n's rank off with how pressing the deadlines are.
func (s *beam) leastPenalty(n *node, left int) (int, bool) {
	b := s.bounds
	subset := b.subset(n.left)
	entry := subset*len(b.xs)*len(b.ys) + b.cellOf[n.site]
	if n.clock.moved() > int(b.latest[entry]) || n.clock.step() > int(b.lastStep[subset]) {
		return 0, false
	}
	volleys, moves := int(n.volleys), int(n.moves)
	shares, farthest, slack := 0, 0, min(8, int(b.latest[entry])-n.clock.moved())
	for i := range n.left.each {
		mine := s.mines[i]
		distance := movesToHit(s.sites[n.site].at, mine.At)
		shares += s.shares[i]
		farthest = max(farthest, distance)
		slack = min(slack, mine.Depth-n.clock.moved()-distance, mine.Depth-n.clock.step()-(shares+11)/12)
		if slack < 0 {
			return 0, false
		}
	}
	// Past the cap on moves many nodes cost the same, and the short route is then the likelier to last.
	n.rank = int32(shares*mines.VolleyCost/2 + int(b.cost[entry]) - s.haste*slack)
	more := max(int(b.volleys[subset]), (shares+11)/12)
	least := s.penalty(volleys+more, moves+farthest)
	if s.thrifty(n, left) { // either the moves reach their cap, or neither cap applies
		uncapped := mines.VolleyCost*volleys + mines.MoveCost*moves + int(b.cost[entry])
		least = max(least, min(uncapped, s.penalty(volleys+more, math.MaxInt16)))
	}
	return least, true
}

// thrifty reports whether the volleys are sure to stay within their cap, as they do when each hits a mine.
func (s *beam) thrifty(n *node, left int) bool { return int(n.volleys)+left <= s.scored }

// trim drops the nodes that another at the same site, with the same mines left, makes pointless; and
// then all but the best that there is room for.
func (s *beam) trim(l *layer) {
	type place struct {
		left set
		site int32
	}
	slices.SortStableFunc(l.nodes, func(a, b *node) int { return cmp.Compare(a.rank, b.rank) })
	rivals, kept := make(map[place][]*node, min(len(l.nodes), s.width)), l.nodes[:0]
	for _, n := range l.nodes {
		key := place{n.left, n.site}
		if slices.ContainsFunc(rivals[key], func(r *node) bool { return s.noWorse(r, n) }) {
			continue
		}
		if len(kept) == s.width {
			s.truncated, l.cutoff = true, n.rank
			break
		}
		rivals[key] = append(rivals[key], n)
		kept = append(kept, n)
	}
	clear(l.nodes[len(kept):])
	l.nodes = kept
}

// noWorse reports whether whatever can follow b would score as well after a.
func (s *beam) noWorse(a, b *node) bool {
	if a.clock > b.clock || a.volleys > b.volleys {
		return false
	}
	if a.moves <= b.moves {
		return true
	}
	return s.thrifty(b, b.left.count()) && s.penalty(int(a.volleys), int(a.moves)) <= s.penalty(int(b.volleys), int(b.moves))
}
