package journey

import (
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/timeline"
)

// Stop is a lesson, a puzzle, a mission or a rival.
type Stop struct {
	// Unit has only an ID, a Title and an About at a rival's stop.
	challenge.Unit
	// Rival is nil at any other.
	Rival *Rival
	// Chapter counts from 0.
	Chapter int
}

// Rival is a computer player, whose stop is done by a whole game.
type Rival struct {
	Seat timeline.Seat
	// Task says what that takes.
	Task   string
	Passed func(*library.Library) bool
}

// Done reports whether the player has a star here, or has passed the rival.
func (s Stop) Done(records *library.Library) bool {
	if s.Rival != nil {
		return s.Rival.Passed(records)
	}
	return s.Stars(records) > 0
}

// RivalID names a rival's stop.
func RivalID(seat timeline.Seat) string { return "rival-" + string(seat) }

// Meet returns the stop of a rival.
func Meet(name, about string, rival Rival) []Stop {
	return []Stop{{Unit: challenge.Unit{ID: RivalID(rival.Seat), Title: name, About: about}, Rival: &rival}}
}

// Lesson returns the stop of one of a course's lessons, which must exist.
func Lesson(course *challenge.Course, id string) []Stop {
	place := slices.IndexFunc(course.Lessons(), func(unit challenge.Unit) bool { return unit.ID == id })
	return []Stop{{Unit: course.Lessons()[place]}}
}

// Puzzles returns the stops of some of a course's puzzles, by their numbers from 1.
func Puzzles(course *challenge.Course, numbers ...int) (stops []Stop) {
	for _, number := range numbers {
		stops = append(stops, Stop{Unit: course.Puzzles()[number-1]})
	}
	return stops
}
