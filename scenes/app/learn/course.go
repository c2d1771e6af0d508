// Package learn is the Learn tab of every game: its shelves of lessons and puzzles, and the one runner that plays them.
package learn

import (
	"fmt"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// Course is how a game presents its challenges.
type Course struct {
	*challenge.Course
	// Shelf holds the words for the course's puzzles. It is empty for a game that shows them in a tab of their own.
	Shelf Shelf
	// Today says what the game's part of Today's four asks.
	Today string
	// Open returns an empty board that suits an attempt. The runner then shows the attempt on it.
	Open func(contract.Env, challenge.Attempt) Exercise
	// Picture draws a challenge in a space of art.PictureWidth by PictureHeight.
	Picture func(graph.Pen, challenge.Challenge)
	// GameComesFirst keeps the game's own progress on the menu, once there is any, however far on the course is.
	GameComesFirst bool
}

// Shelf is a list of lessons or puzzles.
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

// The places of a course's own shelves.
const lessonShelf, puzzleShelf = 0, 1

func (c *Course) shelves() []Shelf {
	lessons := Shelf{Title: "Lessons", Noun: "Lesson", Solved: "lessons done", Units: c.Lessons}
	if c.Shelf.Title == "" {
		return []Shelf{lessons}
	}
	puzzles := c.Shelf
	puzzles.Units = c.Puzzles
	return []Shelf{lessons, puzzles}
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
		for i, shelf := range c.shelves() {
			done, all := challenge.Done(records, shelf.Units()), len(shelf.Units())
			its := float64(done) / float64(all)
			nothingToGoOnWith := words == "" || share == 1
			finishedLessons := i == lessonShelf && done == all
			furtherOn := its > share && !finishedLessons
			if done > 0 && (nothingToGoOnWith || furtherOn) {
				words, share = fmt.Sprintf("%d of %d %s", done, all, shelf.Solved), its
			}
		}
		return words, share
	}
	return game
}
