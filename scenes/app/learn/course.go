// Package learn is the Journey tab of every game: its path, its shelves of puzzles, and the one runner that plays them.
package learn

import (
	"fmt"
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Course is how a game presents its challenges.
type Course struct {
	*challenge.Course
	// Journey is read when it is first asked for, as the lessons are.
	Journey func() *journey.Journey
	World   World
	// Noun names one of the course's puzzles. Solved follows a count of those that are done, on a shelf and on the
	// menu. It is empty for a game that counts them itself.
	Noun, Solved string
	// Today says what the game's part of Today's four asks.
	Today string
	// Open returns an empty board that suits an attempt. The runner then shows the attempt on it.
	Open func(contract.Env, challenge.Attempt) Exercise
	// Picture draws a lesson or a puzzle in a space of art.PictureWidth by PictureHeight.
	Picture func(graph.Pen, challenge.Unit)
	// Rival presents a rival on the journey: its face, and anything that it has to say.
	Rival func(timeline.Seat) (who art.Who, says string)
	// GameComesFirst keeps the game's own progress on the menu, once there is any, however far on the course is.
	GameComesFirst bool
}

// World is how a game's journey looks, over the game's backdrop.
type World struct {
	// Road is the colour of the way that is still to go.
	Road graph.Colour
	// Ornament draws one of the things that stand beside the road, by any number, within about 40 of the origin.
	Ornament func(p graph.Pen, number int)
	// Portholes shows each puzzle's picture on the road, for a game in which that can be made out so small.
	Portholes bool
}

// Shelf is a list of puzzles.
type Shelf struct {
	// Title names the shelf, and Noun one of its units. Solved follows a count of those that are done.
	Title, Noun, Solved string
	// Units is asked at each build.
	Units func() []challenge.Unit
	// About, if set, says what is on the shelf, or why nothing is.
	About func() string
	// Tick, if set, is told that time passes while the shelf is shown.
	Tick func()
	// Find, if set, makes the unit of an ID that Units may not hold yet.
	Find func(id string) (challenge.Unit, bool)
}

// themes returns a shelf for each of the journey's.
func (c *Course) themes() (shelves []*Shelf) {
	for _, theme := range c.Journey().Themes {
		shelves = append(shelves, &Shelf{
			Title: theme.Title, Noun: c.Noun, Solved: c.Solved,
			Units: func() []challenge.Unit { return theme.Units }, About: func() string { return theme.About },
		})
	}
	return shelves
}

// numbered returns what a lesson or puzzle is called, its number from 1, and how many there are. The number is 0 for any other unit.
func (c *Course) numbered(unit challenge.Unit) (noun string, number, all int) {
	noun, units := c.Noun, c.Puzzles
	if unit.Rating == challenge.Lesson {
		noun, units = "Lesson", c.Lessons
	}
	return noun, 1 + placeOf(units(), unit.ID), len(units())
}

// name is as in "Puzzle 6", or a rival's own.
func (c *Course) name(stop journey.Stop) string {
	if stop.Rival != nil {
		return stop.Title
	}
	noun, number, _ := c.numbered(stop.Unit)
	return fmt.Sprint(noun, " ", number)
}

// placeOf returns -1 for a unit that is not among them.
func placeOf(units []challenge.Unit, id string) int {
	return slices.IndexFunc(units, func(unit challenge.Unit) bool { return unit.ID == id })
}

// Offer adds the course to a game's description. The menu then shows whichever progress is furthest on.
func (c *Course) Offer(game contract.Game) contract.Game {
	game.Course, game.Today = c.Course, c.Today
	own := game.Progress
	game.Progress = func(records *library.Library) (words string, share float64) {
		words, share = own(records)
		if c.GameComesFirst && words != "" {
			return words, share
		}
		if !c.Begun(records) { // so that the menu's first frame reads no lesson
			return words, share
		}
		counted := []Shelf{{Solved: "lessons done", Units: c.Lessons}}
		if c.Solved != "" {
			counted = append(counted, Shelf{Solved: c.Solved, Units: c.Puzzles})
		}
		for i, shelf := range counted {
			done, all := challenge.Done(records, shelf.Units()), len(shelf.Units())
			its := float64(done) / float64(all)
			nothingToGoOnWith := words == "" || share == 1
			finishedLessons := i == 0 && done == all
			furtherOn := its > share && !finishedLessons
			if done > 0 && (nothingToGoOnWith || furtherOn) {
				words, share = fmt.Sprintf("%d of %d %s", done, all, shelf.Solved), its
			}
		}
		return words, share
	}
	return game
}
