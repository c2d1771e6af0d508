package lecture

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"quartet/engine/room"
)

// Hall is those who are to be put in groups for a round, and what they have played so far.
type Hall struct {
	// Students holds their IDs, shuffled.
	Students []int
	// Past holds the revealed rounds, from the first. It must not be changed.
	Past []room.Round
	Rand *rand.Rand

	points    map[int]*big.Rat
	histories map[int][]Meeting
}

// Meeting is a student's part in a past round.
type Meeting struct {
	// Round counts from 1.
	Round int
	Seat  int
	// Partner is 0 for the computer that the odd one out plays, and for a student who played alone.
	Partner int
}

// NewHall returns the hall of some students after some rounds.
func NewHall(students []int, past []room.Round, chance *rand.Rand) Hall {
	h := Hall{Students: slices.Clone(students), Past: past, Rand: chance, points: totals(past), histories: map[int][]Meeting{}}
	chance.Shuffle(len(h.Students), func(i, j int) { h.Students[i], h.Students[j] = h.Students[j], h.Students[i] })
	for i, round := range past {
		for _, group := range round.Groups {
			for seat, place := range group.Places {
				meeting := Meeting{Round: i + 1, Seat: seat}
				if len(group.Places) == 2 {
					meeting.Partner = group.Places[1-seat].Student
				}
				h.histories[place.Student] = append(h.histories[place.Student], meeting)
			}
		}
	}
	return h
}

// totals returns the points of each student who has been in a round.
func totals(rounds []room.Round) map[int]*big.Rat {
	sums := map[int]*big.Rat{}
	for _, round := range rounds {
		addPoints(sums, round)
	}
	return sums
}

func addPoints(sums map[int]*big.Rat, round room.Round) {
	for _, group := range round.Groups {
		for _, place := range group.Places {
			if sums[place.Student] == nil {
				sums[place.Student] = new(big.Rat)
			}
			if points, ok := new(big.Rat).SetString(place.Points); ok {
				sums[place.Student].Add(sums[place.Student], points)
			}
		}
	}
}

// Points returns a student's so far. They must not be changed.
func (h Hall) Points(student int) *big.Rat {
	if points := h.points[student]; points != nil {
		return points
	}
	return new(big.Rat)
}

// History returns a student's past rounds, from their first.
func (h Hall) History(student int) []Meeting { return h.histories[student] }

// LastMet returns the latest round in which a student had a partner, or 0 if they never did.
func (h Hall) LastMet(student, partner int) int {
	for _, meeting := range slices.Backward(h.histories[student]) {
		if meeting.Partner == partner {
			return meeting.Round
		}
	}
	return 0
}

// Alone returns a group for each student, in the order of joining.
func (h Hall) Alone() (groups []room.Group) {
	for _, student := range slices.Sorted(slices.Values(h.Students)) {
		groups = append(groups, room.Group{Places: []room.Place{{Student: student}}})
	}
	return groups
}

// OddOneOut takes out the student who is to play the computer: the last of those who have gone longest without.
func (h Hall) OddOneOut(students []int) (odd int, rest []int) {
	found := 0
	for i, student := range students {
		if h.LastMet(student, 0) <= h.LastMet(students[found], 0) {
			found = i
		}
	}
	return students[found], slices.Delete(slices.Clone(students), found, found+1)
}

// Pairs gives each student the nearest in the order whom they have not met, or else one whom they met long ago.
// If their number is odd, the last pair is the OddOneOut and 0.
func (h Hall) Pairs(order []int) (pairs [][2]int) {
	if len(order)%2 == 1 {
		odd, rest := h.OddOneOut(order)
		return append(h.Pairs(rest), [2]int{odd, 0})
	}
	for waiting := slices.Clone(order); len(waiting) > 0; {
		student := waiting[0]
		var partner int
		partner, waiting = h.takePartner(student, waiting[1:])
		pairs = append(pairs, [2]int{student, partner})
	}
	h.mend(pairs, true)
	return pairs
}

// Across is like Pairs, for two sides of the same size. Each pair has one of the first side, and then one of the second.
func (h Hall) Across(first, second []int) (pairs [][2]int) {
	waiting := slices.Clone(second)
	for _, student := range first {
		var partner int
		partner, waiting = h.takePartner(student, waiting)
		pairs = append(pairs, [2]int{student, partner})
	}
	h.mend(pairs, false)
	return pairs
}

func (h Hall) takePartner(student int, waiting []int) (partner int, rest []int) {
	found, met := 0, h.LastMet(student, waiting[0])
	for i := 1; i < len(waiting) && met > 0; i++ {
		if round := h.LastMet(student, waiting[i]); round < met {
			found, met = i, round
		}
	}
	partner = waiting[found]
	return partner, slices.Delete(waiting, found, found+1)
}

// mend looks after those who were paired last, and had little choice. A pair that has met swaps
// partners with the nearest pair before it, if both new pairs are fresher than the staler old one.
func (h Hall) mend(pairs [][2]int, mayChangeSides bool) {
	met := func(a, b [2]int) int { return max(h.LastMet(a[0], a[1]), h.LastMet(b[0], b[1])) }
	for i := len(pairs) - 1; i > 0; i-- {
		for j := i - 1; j >= 0 && h.LastMet(pairs[i][0], pairs[i][1]) > 0; j-- {
			a, b := pairs[j], pairs[i]
			swaps := [][2][2]int{{{a[0], b[1]}, {b[0], a[1]}}}
			if mayChangeSides {
				swaps = append(swaps, [2][2]int{{a[0], b[0]}, {a[1], b[1]}})
			}
			for _, swap := range swaps {
				if met(swap[0], swap[1]) < met(pairs[j], pairs[i]) {
					pairs[j], pairs[i] = swap[0], swap[1]
				}
			}
		}
	}
}
