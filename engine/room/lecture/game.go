package lecture

import (
	"slices"
	"time"

	"quartet/engine/room"
)

// game is a group of the latest round, with what no view shows. Later releases must be able to read it.
type game struct {
	room.Group
	Seats []seatState `json:"seats"`
	// Began is when the present turn did, and At when the game last changed.
	Began time.Duration `json:"began,omitempty"`
	At    time.Duration `json:"at,omitempty"`
	index int
}

type seatState struct {
	// Had is the time that its clock had when the turn began.
	Had time.Duration `json:"had,omitempty"`
	// Moved is set once its student has made a move of their own.
	Moved bool `json:"moved,omitempty"`
	// thinking is set while a Thought for it is out.
	thinking bool
}

// seat makes some groups those of the latest round.
func (c *Class) seat(groups []room.Group) {
	c.games, c.gameOf = nil, map[int]*game{}
	for _, group := range groups {
		c.add(&game{Group: group, Seats: make([]seatState, len(group.Places))})
	}
}

func (c *Class) add(g *game) {
	g.index = len(c.games)
	c.games = append(c.games, g)
	for _, place := range g.Places {
		if place.Student != 0 {
			c.gameOf[place.Student] = g
		}
	}
}

func (g *game) seatOf(student int) int {
	return slices.IndexFunc(g.Places, func(place room.Place) bool { return place.Student == student })
}

// isEmpty reports whether all its students have been removed. It is then no part of the round.
func (g *game) isEmpty() bool {
	return !slices.ContainsFunc(g.Places, func(place room.Place) bool { return place.Student != 0 })
}

func (g *game) isLive() bool { return !g.Over && !g.isEmpty() }

// missed reports whether a seat's student took no part at all.
func (g *game) missed(seat int) bool { return g.Places[seat].Absent && !g.Seats[seat].Moved }

func (g *game) denyAbsentees() {
	for seat := range g.Places {
		if g.missed(seat) {
			g.Places[seat].Points = "0"
		}
	}
}

// conclude ends a game in turns that its rules have scored.
func (c *Class) conclude(g *game) {
	g.Over = true
	for seat := range g.Places {
		place := &g.Places[seat]
		idle := !c.isHere(place.Student) || place.Awaited && c.isPerson(place.Student)
		place.Absent = place.Absent || idle && !g.Seats[seat].Moved
		place.Awaited, place.Done = false, true
	}
	g.denyAbsentees()
	c.gameChanged(g)
}

func (c *Class) closeIfAllOver() {
	if _, inTurns := c.rules.(Turns); inTurns && !slices.ContainsFunc(c.games, (*game).isLive) {
		c.end()
	}
}
