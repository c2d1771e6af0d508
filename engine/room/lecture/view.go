package lecture

import (
	"slices"

	"quartet/engine/room"
)

// News says whose views have changed.
type News struct {
	// All is for a change to the whole class. Otherwise Keys holds those of the students who are to hear at once.
	All  bool
	Keys map[string]bool
	// Teacher and Size can wait a moment. Size is in every view, and changes with each student who joins.
	Teacher, Size bool
}

// News returns what there has been since it was last called.
func (c *Class) News() News {
	news := c.news
	c.news = News{}
	return news
}

func (c *Class) tell(id int) {
	if !c.isPerson(id) {
		return
	}
	if c.news.Keys == nil {
		c.news.Keys = map[string]bool{}
	}
	c.news.Keys[c.student(id).Key] = true
}

// tellOf is for a change to how a student is shown.
func (c *Class) tellOf(id int) {
	c.tell(id)
	c.news.Teacher = true
	if g := c.gameOf[id]; g != nil {
		c.tellGame(g)
	}
}

func (c *Class) tellGame(g *game) {
	c.news.Teacher = true
	for _, place := range g.Places {
		c.tell(place.Student)
	}
}

// View returns all that a key may see. The class must know the key.
func (c *Class) View(key string) *room.Class {
	view := &room.Class{
		Activity: c.Activity, Title: c.next.Title, Terms: c.Terms, RealNames: c.RealNames,
		Phase: c.Phase, Paused: c.Paused, Round: c.Round, Ticking: c.ticking(), Size: c.size(), Told: len(c.past),
	}
	switch {
	case c.open():
		view.Title, view.Terms = c.setup.Title, c.withoutSecrets(c.Drawn)
		view.Present = &room.Round{Number: c.Round, Title: view.Title, Terms: view.Terms, Groups: []room.Group{}}
		if c.setup.Timer > 0 {
			view.Left = new(c.timerLeft().Milliseconds())
		}
	case c.Round > 0:
		last := c.past[c.Round-1]
		view.Present = &room.Round{Number: last.Number, Title: last.Title, Terms: last.Terms, Groups: []room.Group{}}
	}
	if c.Teaches(key) {
		c.addEveryone(view)
	} else {
		c.addOwn(view, c.ids[key])
	}
	return view
}

func (c *Class) addEveryone(view *room.Class) {
	for id := range len(c.students) {
		view.Students = append(view.Students, c.seen(id+1))
	}
	for _, g := range c.games {
		if !g.isEmpty() {
			view.Present.Groups = append(view.Present.Groups, c.seenFrom(g, -1))
		}
	}
}

func (c *Class) addOwn(view *room.Class, id int) {
	view.You = new(c.seen(id))
	if !c.open() {
		view.Terms = nil // the next round's may hold its field, which would be a head start
	}
	g := c.gameOf[id]
	if g == nil || view.You.Removed {
		return
	}
	view.Present.Groups = append(view.Present.Groups, c.seenFrom(g, g.seatOf(id)))
	for _, place := range g.Places {
		if place.Student != id && place.Student != 0 {
			view.Students = append(view.Students, c.seen(place.Student))
		}
	}
}

func (c *Class) seen(id int) room.Student {
	seen := c.student(id).Student
	seen.Here = c.isHere(id) && !seen.Removed
	return seen
}

// seenFrom returns a game as one of its seats may see it, or for -1 as anyone else may.
func (c *Class) seenFrom(g *game, seat int) room.Group {
	if !c.open() {
		return g.Group
	}
	group := c.shown(g)
	hideMoves(group, seat)
	return group
}

// shown returns a copy of an open round's group, with its clocks and all its secrets.
func (c *Class) shown(g *game) room.Group {
	group := room.Group{Places: slices.Clone(g.Places), Moves: slices.Clone(g.Moves), MadeFor: slices.Clone(g.MadeFor), Over: g.Over}
	for seat := range group.Places {
		if c.hasClocks() {
			group.Places[seat].Left = max(0, c.left(g, seat).Milliseconds())
		}
	}
	return group
}

func hideMoves(group room.Group, butSeat int) {
	for seat := range group.Places {
		if seat != butSeat {
			group.Places[seat].Move = ""
		}
	}
}
