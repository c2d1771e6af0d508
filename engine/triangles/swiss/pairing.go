package swiss

import (
	"cmp"
	"slices"

	"quartet/engine/room/lecture"
)

// computer is the ID of the odd one out's opponent.
const computer = 0

// entrant is a student, with all of their past that bears on the next pairing.
type entrant struct {
	id     int
	points float64
	// met counts their games against each opponent, the computer among them.
	met map[int]int
	// starts is how many more games they have started than not, and startedLast whether they started the latest.
	starts      int
	startedLast bool
}

// entrantsOf sums up the rounds so far for each student of a hall, in its order.
func entrantsOf(hall lecture.Hall) (entrants []*entrant) {
	for _, id := range hall.Students {
		e := &entrant{id: id, met: map[int]int{}}
		e.points, _ = hall.Points(id).Float64()
		for _, meeting := range hall.History(id) {
			e.met[meeting.Partner]++
			e.starts += 1 - 2*meeting.Seat
			e.startedLast = meeting.Seat == 0
		}
		entrants = append(entrants, e)
	}
	return entrants
}

// pair returns the IDs of each game's players, the starter first. The leaders' game is the first, and the computer's the last.
func pair(hall lecture.Hall) [][2]int {
	entrants := entrantsOf(hall)
	slices.SortStableFunc(entrants, func(a, b *entrant) int { return cmp.Compare(b.points, a.points) })
	for repeats := 0; ; repeats++ {
		s := search{steps: mostSteps}
		if s.pairAll(entrants, repeats) {
			return s.pairs
		}
	}
}

// mostSteps is how often a search may go back on a choice, before it is allowed one more repeat.
const mostSteps = 5000

// search pairs from the top down, and goes back on a choice that leaves the rest with too many repeats.
type search struct {
	steps int
	pairs [][2]int
}

// pairAll first chooses the odd one out: the lowest of those who have played the computer least.
func (s *search) pairAll(entrants []*entrant, repeats int) bool {
	if len(entrants)%2 == 0 {
		return s.pairEven(entrants, repeats)
	}
	least := slices.MinFunc(entrants, func(a, b *entrant) int { return a.met[computer] - b.met[computer] }).met[computer]
	for _, odd := range slices.Backward(entrants) {
		if odd.met[computer] == least && s.pairEven(without(entrants, odd), repeats) {
			s.pairs = append(s.pairs, seated(odd, &entrant{id: computer}))
			return true
		}
	}
	return false
}

func (s *search) pairEven(entrants []*entrant, repeats int) bool {
	if len(entrants) == 0 {
		return true
	}
	top, rest := entrants[0], entrants[1:]
	for _, opponent := range top.choices(rest) {
		left := repeats - min(1, top.met[opponent.id])
		if left < 0 || s.steps == 0 {
			return false
		}
		s.pairs = append(s.pairs, seated(top, opponent))
		if s.pairEven(without(rest, opponent), left) {
			return true
		}
		s.pairs = s.pairs[:len(s.pairs)-1]
		s.steps = max(0, s.steps-1)
	}
	return false
}

// choices orders opponents: the least met, then the nearest in points, then one who is due the other seat.
func (e *entrant) choices(others []*entrant) []*entrant {
	return slices.SortedStableFunc(slices.Values(others), func(a, b *entrant) int {
		return cmp.Or(e.met[a.id]-e.met[b.id], cmp.Compare(b.points, a.points), e.starts*(a.starts-b.starts))
	})
}

// seated lets whoever has started less go first.
func seated(a, b *entrant) [2]int {
	if a.starts > b.starts || a.starts == b.starts && a.startedLast {
		return [2]int{b.id, a.id}
	}
	return [2]int{a.id, b.id}
}

func without(entrants []*entrant, taken *entrant) []*entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(e *entrant) bool { return e == taken })
}
