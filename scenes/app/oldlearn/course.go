// Package oldlearn is the Learn tab of every game: its shelves of lessons and puzzles, and the one runner that plays them.
package oldlearn

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// Course is what a game teaches.
type Course struct {
	Game             string
	Lessons, Puzzles Shelf
	// Daily, if set, makes a day's challenge off the game loop. A game without it sets that in another tab.
	Daily func(context.Context, daily.Day) Step
}

// Shelf is a list of lessons or puzzles.
type Shelf struct {
	// Title names the shelf, and Noun one of its units. Solved follows a count of those that are done.
	Title, Noun, Solved string
	// Units is asked at each build. It is nil for a shelf that a game does not have.
	Units func() []Unit
	// About, if set, says what is on the shelf, or why nothing is.
	About func() string
	// Tick, if set, is told that time passes while the shelf is shown.
	Tick func()
	// Find, if set, makes the unit of an ID that Units may not hold yet.
	Find func(id string) (Unit, bool)
}

// Unit is a lesson or a puzzle. Saves and links name it by its ID, which must never change.
type Unit struct {
	ID, Title, About string
	Steps            []Step
	// Picture, if set, draws in a space of art.PictureWidth by PictureHeight.
	Picture func(graph.Pen)
}

// Step is at most two sentences, and one thing to do.
type Step struct {
	Words
	// Start sets the exercise up, and goes on from as much of some earlier Work as makes sense.
	Start func(env contract.Env, work string) Exercise
}

// Words are what a step says: before the answer, as the task, and after a right answer.
type Words struct{ Say, Do, Right string }

// Lesson is how one is written under assets. Task is the game's own description of an exercise.
type Lesson[Task any] struct {
	ID, Title, About string
	Steps            []struct {
		Words
		Task Task
	}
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

// Task is a game's description of an exercise.
type Task interface {
	Start(env contract.Env, work string) Exercise
	Picture(graph.Pen)
}

// Lessons returns the shelf of a game's lessons.
func Lessons[T Task](data []byte) Shelf {
	return Shelf{Title: "Lessons", Noun: "Lesson", Solved: "lessons done", Units: sync.OnceValue(func() (units []Unit) {
		for _, lesson := range Decode[[]Lesson[T]](data) {
			unit := Unit{ID: lesson.ID, Title: lesson.Title, About: lesson.About, Picture: lesson.Steps[0].Task.Picture}
			for _, step := range lesson.Steps {
				unit.Steps = append(unit.Steps, Step{step.Words, step.Task.Start})
			}
			units = append(units, unit)
		}
		return units
	})}
}

// Puzzle returns a unit of one step, which is named by its place on its shelf, from 0.
func Puzzle(place int, title string, words Words, task Task) Unit {
	return Unit{ID: fmt.Sprint("puzzle-", place+1), Title: title, Steps: []Step{{words, task.Start}}, Picture: task.Picture}
}

// Award is the stars for each unit of the course. A lesson that is done has one.
func (c *Course) Award() library.Award {
	return library.Award{Prefix: "learn/" + c.Game + "/", Least: 1, Most: 3}
}

func (c *Course) stars(records *library.Library, unit Unit) int {
	stars, _ := c.Award().Best(records, unit.ID)
	return stars
}

func (c *Course) done(records *library.Library, shelf Shelf) (count int) {
	for _, unit := range shelf.Units() {
		count += min(1, c.stars(records, unit))
	}
	return count
}

// next returns the place of the first unit that is not done, or -1.
func (c *Course) next(records *library.Library, shelf Shelf) int {
	return slices.IndexFunc(shelf.Units(), func(unit Unit) bool { return c.stars(records, unit) == 0 })
}

// Offer adds the course to a game's description. The menu then shows whichever progress is furthest on.
func (c *Course) Offer(game contract.Game, today string) contract.Game {
	game.Today, game.Course = today, &challenge.Course{Game: c.Game, Lessons: func() (units []challenge.Unit) {
		for _, unit := range c.Lessons.Units() {
			units = append(units, challenge.Unit{ID: unit.ID, Award: c.Award()})
		}
		return units
	}}
	begun := func(records *library.Library) bool { return len(records.RecordKeys(c.Award().Prefix)) > 0 }
	own := game.Progress
	game.Progress = func(records *library.Library) (words string, share float64) {
		words, share = own(records)
		for _, shelf := range []Shelf{c.Lessons, c.Puzzles} {
			if shelf.Units == nil || !begun(records) { // so that the menu's first frame reads no lesson
				continue
			}
			done, all := c.done(records, shelf), len(shelf.Units())
			finishedLessons := shelf.Noun == c.Lessons.Noun && done == all
			its := float64(done) / float64(all)
			nothingToGoOnWith := words == "" || share == 1
			furtherOn := its > share && !finishedLessons
			if done > 0 && (nothingToGoOnWith || furtherOn) {
				words, share = fmt.Sprintf("%d of %d %s", done, all, shelf.Solved), its
			}
		}
		return words, share
	}
	return game
}
