package challenge

import (
	"cmp"
	"slices"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
)

// MostStars is what a puzzle is worth.
const MostStars = 3

// Rating is how a unit's stars are counted.
type Rating int

const (
	// Puzzle loses a star for each wrong answer and each hint.
	Puzzle Rating = iota
	// Lesson has one star, however it went.
	Lesson
	// Mission is rated by its score alone, so tries and hints are free.
	Mission
)

// Unit is what earns stars: a lesson of several challenges, or a puzzle, mission or day's challenge of one.
type Unit struct {
	// Game and ID name it in saves and links, and must never change.
	Game, ID     string
	Title, About string
	Steps        []Challenge
	Rating       Rating
	// Award is the family of records that holds its stars under its ID. A day's challenge may have none.
	Award library.Award
	// Day is set for one of Today's four, and Level if that was made by NewDaily.
	Day   daily.Day
	Level daily.Level
}

// Stars returns the most that the player has earned. It is 0 until the unit is done.
func (u Unit) Stars(records *library.Library) int {
	if u.Award == (library.Award{}) {
		return daily.Stars(records, u.Day, u.Game)
	}
	stars, _ := u.Award.Best(records, u.ID)
	return stars
}

// Worth returns what a right answer earns after some slips. That is always at least one star.
func (u Unit) Worth(verdict Verdict, slips int) int {
	stars := cmp.Or(verdict.Stars, MostStars)
	switch u.Rating {
	case Lesson:
		return 1
	case Mission:
		return stars
	}
	return max(1, min(stars, MostStars-slips))
}

// Grant awards what a right answer to the last step has earned, if the work is the player's own.
func (u Unit) Grant(records *library.Library, origin timeline.Origin, verdict Verdict, slips int) {
	stars := u.Worth(verdict, slips)
	records.Grant(origin, verdict.Claims...)
	if u.Award != (library.Award{}) {
		records.Grant(origin, u.Award.Claim(u.ID, stars))
	}
	if u.Day != "" {
		records.Grant(origin, daily.Claim(records, u.Day, u.Game, stars))
	}
}

// Done counts the units that have been done.
func Done(records *library.Library, units []Unit) (count int) {
	for _, unit := range units {
		count += min(1, unit.Stars(records))
	}
	return count
}

// Next returns the place of the first unit that is not done, or -1.
func Next(records *library.Library, units []Unit) int {
	return slices.IndexFunc(units, func(unit Unit) bool { return unit.Stars(records) == 0 })
}
