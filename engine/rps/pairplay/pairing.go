package pairplay

import (
	"quartet/engine/room"
	"quartet/engine/room/lecture"
)

func (r rules) Pair(hall lecture.Hall) (groups []room.Group) {
	var pairs [][2]int
	waiting, seats := hall.Students, r.keptSeats(hall)
	if r.terms[partnersTerm] == samePartners {
		pairs, waiting = keptPairs(hall, seats)
	}
	if r.symmetric {
		pairs = append(pairs, hall.Pairs(waiting)...)
	} else {
		pairs = append(pairs, pairSides(hall, sidesOf(waiting, seats))...)
	}
	for _, pair := range pairs {
		places := []room.Place{{Student: pair[0]}, {Student: pair[1]}}
		if !r.symmetric {
			places[0].Role, places[1].Role = "rows", "columns"
		}
		groups = append(groups, room.Group{Places: places})
	}
	return groups
}

// keptSeats returns the seats of those who have played this table, if its sides differ: a role takes rounds to learn.
func (r rules) keptSeats(hall lecture.Hall) map[int]int {
	seats, changedAfter := map[int]int{}, len(hall.Past)-len(r.sinceChange(hall.Past))
	for _, student := range hall.Students {
		history := hall.History(student)
		if last := len(history) - 1; !r.symmetric && last >= 0 && history[last].Round > changedAfter {
			seats[student] = history[last].Seat
		}
	}
	return seats
}

// keptPairs returns those who were last with each other, but for rounds against the computer, and then all the others.
func keptPairs(hall lecture.Hall, seats map[int]int) (pairs [][2]int, waiting []int) {
	latest := map[int]lecture.Meeting{}
	for _, student := range hall.Students {
		for _, meeting := range hall.History(student) {
			if meeting.Partner != 0 {
				latest[student] = meeting
			}
		}
	}
	keepsSeat := func(student int) bool {
		seat, kept := seats[student]
		return !kept || seat == latest[student].Seat
	}
	for _, student := range hall.Students {
		switch partner := latest[student].Partner; {
		case latest[partner].Partner != student || !keepsSeat(student) || !keepsSeat(partner):
			waiting = append(waiting, student)
		case latest[student].Seat == 0:
			pairs = append(pairs, [2]int{student, partner})
		}
	}
	return pairs, waiting
}

// sidesOf puts those who have no seat yet on whichever side is short.
func sidesOf(students []int, seats map[int]int) (sides [2][]int) {
	for _, student := range students {
		if seat, kept := seats[student]; kept {
			sides[seat] = append(sides[seat], student)
		}
	}
	for _, student := range students {
		if _, kept := seats[student]; kept {
			continue
		}
		short := 0
		if len(sides[1]) < len(sides[0]) {
			short = 1
		}
		sides[short] = append(sides[short], student)
	}
	return sides
}

// pairSides has the longer side take turns to play the computer.
func pairSides(hall lecture.Hall, sides [2][]int) [][2]int {
	var odd [][2]int
	for seat := range sides {
		for len(sides[seat]) > len(sides[1-seat]) {
			var pair [2]int
			pair[seat], sides[seat] = hall.OddOneOut(sides[seat])
			odd = append(odd, pair)
		}
	}
	return append(hall.Across(sides[0], sides[1]), odd...)
}
