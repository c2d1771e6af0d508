package solver

import "slices"

// quietValue returns the mover's margin in a quiet position, by asking whether it reaches one margin after another.
func (s *Solver) quietValue(p lines) int {
	open := s.size.Triangles() - p.closed()
	value := open & 1
	if s.reaches(p, open, value) {
		for s.reaches(p, open, value+2) {
			value += 2
		}
		return value
	}
	for value -= 2; !s.reaches(p, open, value) && s.err == nil; {
		value -= 2
	}
	return value
}

func (s *Solver) key(quiet lines) uint64 {
	if s.images != nil {
		return s.images.key(quiet)
	}
	return hash(quiet)
}

// reaches reports whether the mover can force a margin of want in a quiet position. Once s.err is
// set, its answer means nothing.
func (s *Solver) reaches(p lines, open, want int) bool {
	want += (want ^ open) & 1 // a margin is odd or even as the open triangles are
	if want <= -open || want > open {
		return want <= -open
	}
	key := s.key(p)
	if s.images != nil && !s.NoBook {
		if value, found := lookUp(p, key); found {
			return value >= want
		}
	}
	low, high := s.table.bounds(key, open)
	if low >= want || high < want {
		return low >= want
	}
	before := s.searched
	s.searched++
	if s.searched%1024 == 0 {
		s.breathe()
	}
	reached := s.err == nil && s.someMoveReaches(p, open, want)
	if s.err != nil {
		return false
	}
	if reached {
		low = want
	} else {
		high = want - 2
	}
	s.table.store(key, low, high, s.searched-before)
	return reached
}

func (s *Solver) someMoveReaches(p lines, open, want int) bool {
	safe := s.grid.safe(p)
	// A move that is already known to be good enough saves searching any.
	for line := range safe.each {
		if _, high := s.table.bounds(s.key(p.with(line)), open); -high >= want {
			return true
		}
	}
	for line := range safe.each {
		if !s.reaches(p.with(line), open, 1-want) {
			return true
		}
	}

	start, reached := len(s.offers), false
	s.addSacrifices(p, safe, want)
	for i := start; i < len(s.offers) && !reached; i++ {
		reached = !s.offerReaches(s.offers[i], 1-want)
	}
	s.offers = s.offers[:start]
	return reached
}

// offerReaches reports whether either of the taker's plans is worth want.
func (s *Solver) offerReaches(o offer, want int) bool {
	open := s.size.Triangles() - o.quiet.closed()
	if s.reaches(o.quiet, open, want-o.count) {
		return true
	}
	return o.leave > 0 && !s.reaches(o.quiet, open, o.count-2*o.leave-want+1)
}

// addSacrifices appends the offers that could be worth want to the giver, smallest first, and of
// those that lead to the same position only the best.
func (s *Solver) addSacrifices(p, safe lines, want int) {
	start := len(s.offers)
	var tried lines
	for line := range s.grid.legal(p).without(safe).each {
		if line.without(tried) != line {
			continue
		}
		o := s.grid.offerAfter(p, line)
		if o.count > 2 && o.quiet.rising == p.rising && o.quiet.falling == p.falling {
			tried = tried.with(o.quiet) // a long chain is the same wherever it is opened
		}
		if o.leave > 0 && want > o.leave-o.count { // the taker's two plans average count - leave
			continue
		}
		at, twin := start, false
		for i := start; i < len(s.offers) && s.offers[i].count <= o.count && !twin; i++ {
			at = i + 1
			twin = s.offers[i].quiet.plain() == o.quiet.plain()
			if twin && (o.leave == 0 || s.offers[i].leave == 2) {
				s.offers[i] = o
			}
		}
		if !twin {
			s.offers = slices.Insert(s.offers, at, o)
		}
	}
}
