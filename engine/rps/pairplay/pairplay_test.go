package pairplay

import (
	"math/rand/v2"
	"slices"
	"testing"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
)

// course plays rounds in which every student is a computer.
type course struct {
	t      *testing.T
	past   []room.Round
	chance *rand.Rand
}

func newCourse(t *testing.T, seed uint64) *course {
	return &course{t: t, chance: rand.New(rand.NewPCG(seed, 0))}
}

func classic(title, partners string) timeline.Terms {
	found := slices.IndexFunc(nash.Classics(), func(c nash.Classic) bool { return c.Title == title })
	terms := nash.Classics()[found].Terms()
	terms[partnersTerm] = partners
	return terms
}

func upTo(last int) (students []int) {
	for id := range last {
		students = append(students, id+1)
	}
	return students
}

// play returns the hall after the round, for its histories.
func (c *course) play(terms timeline.Terms, students []int) lecture.Hall {
	read, err := read(terms)
	if err != nil {
		c.t.Fatal(err)
	}
	r := read.(rules)
	groups := r.Pair(lecture.NewHall(students, c.past, c.chance))
	var seated []int
	for _, group := range groups {
		for seat, place := range group.Places {
			group.Places[seat].Move = r.StandIn(lecture.Turn{Group: group, Seat: seat, Computer: place.Student != 0, Past: c.past, Rand: c.chance})
			if place.Student != 0 {
				seated = append(seated, place.Student)
			}
		}
		r.Score(&group)
	}
	if slices.Sort(seated); !slices.Equal(seated, students) {
		c.t.Fatalf("%v were seated, of %v", seated, students)
	}
	c.past = append(c.past, room.Round{Terms: r.terms, Groups: groups})
	return lecture.NewHall(students, c.past, c.chance)
}

func TestNewPartnersAreNeverTheLastOnesAndRolesAreKept(t *testing.T) {
	for title, hasRoles := range map[string]bool{"Stag hunt": false, "Matching pennies": true} {
		for size := 3; size <= 12; size++ {
			c := newCourse(t, uint64(size))
			var hall lecture.Hall
			for range 15 {
				hall = c.play(classic(title, newPartners), upTo(size))
			}
			for _, student := range hall.Students {
				history := hall.History(student)
				for i, meeting := range history[1:] {
					if meeting.Partner == history[i].Partner || hasRoles && meeting.Seat != history[i].Seat {
						t.Fatalf("in %s with %d, student %d had %v", title, size, student, history)
					}
				}
			}
			if role := c.past[0].Groups[0].Places[0].Role; (role == "rows") != hasRoles {
				t.Errorf("%s has the role %q", title, role)
			}
		}
	}
}

func TestOnePartnerThroughoutOutlastsAnAbsenceAndANewTable(t *testing.T) {
	c := newCourse(t, 1)
	first := c.play(classic("Stag hunt", samePartners), upTo(8))
	c.play(classic("Matching pennies", samePartners), upTo(7))
	last := c.play(classic("Matching pennies", samePartners), upTo(10))
	for _, student := range upTo(8) {
		if last.LastMet(student, first.History(student)[0].Partner) != 3 {
			t.Errorf("student %d had %v", student, last.History(student))
		}
	}
	if last.LastMet(9, 10) != 3 {
		t.Errorf("a latecomer had %v", last.History(9))
	}
}

func TestALatecomerTakesTheSideThatIsShort(t *testing.T) {
	c := newCourse(t, 1)
	c.play(classic("Battle of the sexes", newPartners), upTo(5))
	c.play(classic("Battle of the sexes", newPartners), upTo(6))
	if groups := c.past[1].Groups; len(groups) != 3 {
		t.Errorf("the groups are %v", groups)
	}
}

func TestEachSeatHasItsOwnMovesAndUtilities(t *testing.T) {
	read, err := read(timeline.Terms{"human": "1,2,3;4,5,1/2", "cpu": "0,0,0;0,0,-7", "rows": "Up,Down", "columns": "Left,Middle,Right"})
	if err != nil {
		t.Fatal(err)
	}
	r := read.(rules)
	if _, err := r.Check(0, "2"); err == nil {
		t.Error("a third row was taken")
	}
	column, _ := r.Check(1, "02")
	group := room.Group{Places: []room.Place{{Move: "1"}, {Move: column}}}
	r.Score(&group)
	if want := []room.Place{{Move: "1", Says: "Down", Points: "1/2"}, {Move: "2", Says: "Right", Points: "-7"}}; !slices.Equal(group.Places, want) {
		t.Errorf("the places are %+v", group.Places)
	}
}

func TestComputerStudentsLearnToDefect(t *testing.T) {
	c := newCourse(t, 1)
	var defectors []int
	for round := range 8 {
		c.play(classic("Prisoner's dilemma", newPartners), upTo(100))
		defectors = append(defectors, 0)
		for _, group := range c.past[round].Groups {
			defectors[round] += moveOf(group.Places[0]) + moveOf(group.Places[1])
		}
	}
	if defectors[0] > 65 || defectors[7] < 80 || defectors[7] == 100 {
		t.Errorf("of 100, these defected: %v", defectors)
	}
}
