package lecture

import (
	"errors"
	"fmt"
	"strings"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/engine/timeline"
)

// mostMissed is how many rounds running a student may miss, and still be paired while they are away.
const mostMissed = 2

// ErrFinished refuses a newcomer for good.
var ErrFinished = errors.New("this class has finished")

var (
	errFull      = errors.New("this class has all the students that it can take")
	errNoStudent = errors.New("there is no such student")
	errNoName    = errors.New("a name cannot be empty")
)

// student is what is saved of one, but for Points and Rank. Here is never saved as set.
type student struct {
	room.Student
	// Key is empty for a computer student.
	Key string `json:"key,omitempty"`
	// Renamed is set once the teacher has chosen the name.
	Renamed bool `json:"renamed,omitempty"`
	// Missed counts their latest rounds in which they made no move.
	Missed int `json:"missed,omitempty"`
}

// Join makes a new key a student. If the class has real names, it also names the key's student, unless the name is empty.
func (c *Class) Join(key, name string) error {
	switch {
	case c.Knows(key):
	case c.Finished():
		return ErrFinished
	case c.size() >= MostStudents || len(c.students) >= MostJoins:
		return errFull
	default:
		c.enrol(key)
	}
	if !c.RealNames || c.Teaches(key) || c.Finished() {
		return nil
	}
	s := c.student(c.ids[key])
	if name := timeline.Caption(name, room.LongestRealName); name != "" && !s.Renamed && !s.Removed {
		c.name(s, name)
	}
	return nil
}

func (c *Class) enrol(key string) *student {
	id := len(c.students) + 1
	name, animal := madeUpName(int(c.Seed%MostJoins) + id)
	c.students = append(c.students, &student{Student: room.Student{ID: id, Name: c.unique(id, name), Animal: animal}, Key: key})
	if key != "" {
		c.ids[key] = id
	}
	c.Joins = id
	c.saveHead()
	c.studentChanged(id)
	c.news.Size = true
	return c.student(id)
}

// student returns nil for an ID that nobody has, such as 0.
func (c *Class) student(id int) *student {
	if id < 1 || id > len(c.students) {
		return nil
	}
	return c.students[id-1]
}

func (c *Class) isPerson(id int) bool { return id != 0 && !c.student(id).Computer }

func (c *Class) isHere(id int) bool { return !c.isPerson(id) || c.here[c.student(id).Key] }

func (c *Class) size() (count int) {
	for _, s := range c.students {
		if !s.Removed {
			count++
		}
	}
	return count
}

// expected returns the students of the next round.
func (c *Class) expected() (ids []int) {
	for _, s := range c.students {
		if !s.Removed && (c.isHere(s.ID) || s.Missed < mostMissed) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

func (c *Class) name(s *student, name string) {
	name = c.unique(s.ID, name)
	if name != s.Name || !s.Named {
		s.Name, s.Named = name, true
		c.studentChanged(s.ID)
	}
}

// unique adds a number to a name that another student has.
func (c *Class) unique(id int, name string) string {
	taken := make(map[string]bool, len(c.students))
	for _, other := range c.students {
		if other.ID != id {
			taken[strings.ToLower(other.Name)] = true
		}
	}
	numbered := name
	for n := 2; taken[strings.ToLower(numbered)]; n++ {
		number := fmt.Sprintf(" (%d)", n)
		numbered = timeline.Caption(name, room.LongestRealName-len(number)) + number
	}
	return numbered
}

func (c *Class) rename(id int, name string) error {
	s, name := c.student(id), timeline.Caption(name, room.LongestRealName)
	if s == nil {
		return errNoStudent
	}
	if name == "" {
		return errNoName
	}
	c.name(s, name)
	if !s.Renamed {
		s.Renamed = true
		c.studentChanged(id)
	}
	return nil
}

func (c *Class) remove(id int) error {
	s := c.student(id)
	if s == nil {
		return errNoStudent
	}
	if s.Removed {
		return nil
	}
	s.Removed = true
	c.studentChanged(id)
	if g := c.gameOf[id]; g != nil && c.open() {
		c.vacate(g, id)
	}
	c.rank()
	c.news.All = true
	return nil
}

// vacate gives a student's place to the computer.
func (c *Class) vacate(g *game, id int) {
	place := &g.Places[g.seatOf(id)]
	place.Student, place.Move, place.Done, place.Absent = 0, "", g.Over, false
	delete(c.gameOf, id)
	c.gameChanged(g)
	c.closeIfAllOver()
}

func (c *Class) rank() {
	ranked := make([]room.Student, len(c.students))
	for i, s := range c.students {
		ranked[i] = s.Student
	}
	results.Rank(ranked, c.points)
	for i := range ranked {
		c.students[i].Student = ranked[i]
	}
}
