package lecture

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"quartet/engine/room"
)

// A class is saved in parts, so that a move costs only the write of its group.
const headPart = "head"

func studentPart(id int) string   { return "student " + strconv.Itoa(id) }
func groupPart(index int) string  { return "group " + strconv.Itoa(index) }
func roundPart(number int) string { return "round " + strconv.Itoa(number) }

var errUnsound = errors.New("its parts do not fit together")

func encode(value any) []byte {
	text, _ := json.Marshal(value) // a class holds nothing that cannot be written
	return text
}

func (c *Class) saveHead() { c.unsaved[headPart], c.savedAt = &c.head, c.Elapsed }

func (c *Class) saveGame(g *game) { c.unsaved[groupPart(g.index)], g.At = g, c.Elapsed }

func (c *Class) headChanged() {
	c.saveHead()
	c.news.All = true
}

func (c *Class) gameChanged(g *game) {
	c.saveGame(g)
	c.tellGame(g)
}

func (c *Class) studentChanged(id int) {
	c.unsaved[studentPart(id)] = c.student(id)
	c.tellOf(id)
}

// Changes returns the parts that have changed since it was last called, by name. They must be saved all or
// none, before anyone is told. If they cannot be, the class is to be loaded again.
func (c *Class) Changes() map[string][]byte {
	parts := make(map[string][]byte, len(c.unsaved))
	for name, part := range c.unsaved {
		parts[name] = encode(part)
	}
	clear(c.unsaved)
	return parts
}

// Load reads the latest of each part that Changes has returned. The clocks stand until the students are back.
func Load(activities []Activity, parts map[string][]byte) (*Class, error) {
	var saved head
	if err := json.Unmarshal(parts[headPart], &saved); err != nil {
		return nil, err
	}
	c, err := empty(activities, saved)
	if err != nil {
		return nil, err
	}
	next, err := c.activity.Read(c.Terms)
	if err != nil {
		return nil, err
	}
	c.next = next.Setup()
	for _, load := range []func(map[string][]byte) error{c.loadStudents, c.loadPast, c.loadGames} {
		if err := load(parts); err != nil {
			return nil, err
		}
	}
	c.savedAt = c.Elapsed
	c.rank()
	return c, nil
}

func (c *Class) loadStudents(parts map[string][]byte) error {
	for id := 1; id <= c.Joins; id++ {
		var s student
		if err := json.Unmarshal(parts[studentPart(id)], &s); err != nil {
			return err
		}
		if s.ID != id {
			return errUnsound
		}
		c.students = append(c.students, &s)
		if !s.Computer {
			c.ids[s.Key] = id
		}
	}
	return nil
}

func (c *Class) loadPast(parts map[string][]byte) error {
	told := c.Round
	if c.open() {
		told--
	}
	if told < 0 {
		return errUnsound
	}
	for number := 1; number <= told; number++ {
		var round room.Round
		text := parts[roundPart(number)]
		if err := json.Unmarshal(text, &round); err != nil {
			return err
		}
		if slices.ContainsFunc(round.Groups, c.hasStranger) {
			return errUnsound
		}
		c.keep(round, len(text))
	}
	if !c.open() && told > 0 {
		c.seat(c.past[told-1].Groups)
	}
	return nil
}

func (c *Class) loadGames(parts map[string][]byte) (err error) {
	if !c.open() {
		return nil
	}
	if c.rules, err = c.activity.Read(c.Drawn); err != nil {
		return err
	}
	c.setup = c.rules.Setup()
	c.seat(nil)
	for index := range c.Groups {
		g := &game{}
		if err := json.Unmarshal(parts[groupPart(index)], g); err != nil {
			return err
		}
		if len(g.Seats) != len(g.Places) || c.hasStranger(g.Group) {
			return errUnsound
		}
		c.add(g)
		c.Elapsed = max(c.Elapsed, g.At)
	}
	return nil
}

func (c *Class) hasStranger(group room.Group) bool {
	return slices.ContainsFunc(group.Places, func(place room.Place) bool { return place.Student < 0 || place.Student > len(c.students) })
}
