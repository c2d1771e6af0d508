package challenge

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
)

// Course is all that a game sets.
type Course struct {
	Game string
	// Lessons and Puzzles are read when they are first asked for, so that the menu opens without them.
	Lessons, Puzzles func() []Unit
	// Daily makes a day's challenge at the level that LevelOn gives. It fails only when ctx ends.
	Daily func(context.Context, daily.Day, daily.Level) (Unit, error)
}

// StarsIn returns the family of records for a game's lessons and puzzles.
func StarsIn(game string) library.Award {
	return library.Award{Prefix: "learn/" + game + "/", Least: 1, Most: MostStars}
}

// Begun reports whether any lesson or puzzle has been done. It reads none of them.
func (c *Course) Begun(records *library.Library) bool {
	return len(records.RecordKeys(StarsIn(c.Game).Prefix)) > 0
}

// Taught reports whether any lesson has been done.
func (c *Course) Taught(records *library.Library) bool {
	return c.Begun(records) && Done(records, c.Lessons()) > 0
}

// Decode reads embedded JSON, which a test has already read.
func Decode[T any](data []byte) (value T) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		panic("an embedded lesson or puzzle is damaged: " + err.Error())
	}
	return value
}

// ReadLessons returns a Course's Lessons, from JSON whose goals are of the game's own type.
func ReadLessons[G Goal](game string, data []byte) func() []Unit {
	type lesson struct {
		ID, Title, About string
		Steps            []struct {
			Words
			Start timeline.Record
			Goal  G
		}
	}
	return sync.OnceValue(func() (units []Unit) {
		for _, written := range Decode[[]lesson](data) {
			unit := Unit{Game: game, ID: written.ID, Title: written.Title, About: written.About, Rating: Lesson, Award: StarsIn(game)}
			for _, step := range written.Steps {
				unit.Steps = append(unit.Steps, Challenge{step.Words, step.Start, step.Goal})
			}
			units = append(units, unit)
		}
		return units
	})
}

// NewPuzzle returns a unit of one challenge.
func NewPuzzle(game, id, title string, c Challenge) Unit {
	return Unit{Game: game, ID: id, Title: title, Steps: []Challenge{c}, Award: StarsIn(game)}
}

// PuzzleID names a puzzle by its place in a Course's Puzzles, from 0.
func PuzzleID(place int) string { return fmt.Sprint("puzzle-", place+1) }

// dayPrefix and a date are the ID of a day's challenge.
const dayPrefix = "today-"

// DayOf reports whether an ID is that of a day's challenge, and which day's.
func DayOf(id string) (daily.Day, bool) {
	date, isDaily := strings.CutPrefix(id, dayPrefix)
	day, isDate := daily.Parse(date)
	return day, isDaily && isDate
}

// NewDaily returns a day's challenge.
func NewDaily(game string, day daily.Day, level daily.Level, c Challenge) Unit {
	return Unit{Game: game, ID: dayPrefix + string(day), Title: day.Spoken(), Steps: []Challenge{c}, Day: day, Level: level}
}

// LevelOn returns the level of the player's challenge for a day. It is the day's own, unless their only work is
// from an older Quartet, which set an ungraded challenge on every day.
func (c *Course) LevelOn(records *library.Library, day daily.Day) daily.Level {
	begunAt := func(level daily.Level) bool { return NewDaily(c.Game, day, level, Challenge{}).Begun(records) }
	if begunAt(daily.Ungraded) && !begunAt(day.Level()) {
		return daily.Ungraded
	}
	return day.Level()
}
