// Package journey puts a game's lessons, puzzles and rivals in the order in which to meet them. It keeps no
// records of its own: how far a player has come follows from their stars and their wins.
package journey

import (
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/library"
)

// Journey is one way through a game. Nothing on it is locked.
type Journey struct {
	// Chapters are their titles.
	Chapters []string
	Stops    []Stop
	// Themes group the puzzles that can be picked off the path.
	Themes []Theme
	// Ending is said to a player who has done every stop.
	Ending string
}

// Theme is some puzzles with one idea.
type Theme struct {
	Title, About string
	Units        []challenge.Unit
}

// AddChapter puts a chapter at the end.
func (j *Journey) AddChapter(title string, stretches ...[]Stop) {
	for _, stretch := range stretches {
		for _, stop := range stretch {
			stop.Chapter = len(j.Chapters)
			j.Stops = append(j.Stops, stop)
		}
	}
	j.Chapters = append(j.Chapters, title)
}

// End is the place after the last stop.
func (j *Journey) End() int { return len(j.Stops) }

// Place returns where a stop is, from 0, or -1 if it is not on the path.
func (j *Journey) Place(id string) int {
	return slices.IndexFunc(j.Stops, func(stop Stop) bool { return stop.ID == id })
}

// Opening returns the place of a chapter's first stop, and End for any chapter after the last.
func (j *Journey) Opening(chapter int) int {
	place := 0
	for place < j.End() && j.Stops[place].Chapter < chapter {
		place++
	}
	return place
}

// Ahead returns the first place, from some place on, whose stop is not done. That is End if there is none.
func (j *Journey) Ahead(records *library.Library, from int) int {
	for from < j.End() && j.Stops[from].Done(records) {
		from++
	}
	return from
}

// Here returns where a player is who last set out for some stop: at the first from there on that is not done, or else
// at the first that they passed by. One who has set out for none is past the furthest that is done. It is End only when all are.
func (j *Journey) Here(records *library.Library, lastID string) int {
	from := j.Place(lastID)
	if from < 0 {
		from = j.End()
		for from > 0 && !j.Stops[from-1].Done(records) {
			from--
		}
	}
	if place := j.Ahead(records, from); place < j.End() {
		return place
	}
	return j.Ahead(records, 0)
}

// Done counts the stops that are done.
func (j *Journey) Done(records *library.Library) (count int) {
	for _, stop := range j.Stops {
		if stop.Done(records) {
			count++
		}
	}
	return count
}
