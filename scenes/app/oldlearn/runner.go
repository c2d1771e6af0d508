package oldlearn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// runner takes a learner through a unit's steps, and saves how far they are.
type runner struct {
	*Tab
	unit Unit
	// day is set for a day's challenge.
	day daily.Day

	// saved is the place as it was last read or written, and changesSeen the library's count then.
	place, saved place
	changesSeen  int

	exercise Exercise
	// standing is the last that was answered with a sound, at judgedAt.
	standing Standing
	judgedAt float64
}

// place is how far a learner is in a unit.
type place struct {
	Step int    `json:"step,omitempty"`
	Work string `json:"work,omitempty"`
	// Slips counts the wrong answers and the hints.
	Slips int `json:"slips,omitempty"`
	// Solved is set once the step has been answered.
	Solved bool `json:"solved,omitempty"`
}

func newRunner(t *Tab, unit Unit, day daily.Day) *runner {
	r := &runner{Tab: t, unit: unit, day: day}
	r.saved = r.read()
	r.start(r.saved)
	return r
}

func (r *runner) key() string { return r.course.Award().Prefix + r.unit.ID }

func (r *runner) read() (found place) {
	r.changesSeen = r.env.Library().Changes()
	library.Restore(r.env.Library(), r.key(), func(saved place) error {
		if saved.Step < 0 || saved.Step >= len(r.unit.Steps) || saved.Slips < 0 {
			return errors.New("there is no such step")
		}
		found = saved
		return nil
	})
	return found
}

func (r *runner) start(at place) {
	r.place, r.standing, r.judgedAt = at, Open, graph.Never
	r.exercise = r.step().Start(newScratch(r.env), at.Work)
	r.env.Stage().Invalidate()
}

func (r *runner) step() Step { return r.unit.Steps[r.place.Step] }

func (r *runner) isLesson() bool {
	return r.day == "" && r.shelves[r.shelf].Noun == r.course.Lessons.Noun
}

func (r *runner) onLastStep() bool { return r.place.Step == len(r.unit.Steps)-1 }

func (r *runner) tick(seconds float64) {
	r.exercise.Tick(seconds)
	r.note()
	if r.changesSeen == r.env.Library().Changes() {
		return
	}
	if theirs := r.read(); theirs != r.saved && theirs != (place{}) { // another window has gone on with it
		r.saved = theirs
		r.start(theirs)
	}
}

// note answers a new verdict, and saves any change.
func (r *runner) note() {
	if verdict := r.exercise.Verdict(); verdict.Standing != r.standing {
		r.standing = verdict.Standing
		r.judge(verdict)
		r.env.Stage().Invalidate()
	}
	if r.place.Work = r.exercise.Work(); r.place != r.saved {
		r.saved = r.place
		r.env.Library().Set(r.key(), r.place)
	}
}

func (r *runner) judge(verdict Verdict) {
	switch {
	case verdict.Standing == Wrong:
		r.place.Slips++
		r.env.Play(sounds.Refuse)
	case verdict.Standing != Right || r.place.Solved:
		return
	case r.onLastStep():
		r.place.Solved = true
		r.award(r.stars(verdict))
		r.env.Play(sounds.Victory)
	default:
		r.place.Solved = true
		r.env.Play(sounds.Star)
	}
	r.judgedAt = r.env.Stage().Now()
}

// stars are three for a puzzle, less one for each slip. A solved one keeps at least one.
func (r *runner) stars(verdict Verdict) int {
	stars := 3 - r.place.Slips
	if verdict.Stars > 0 {
		stars = min(stars, verdict.Stars)
	}
	return ui.Either(r.isLesson(), 1, max(1, stars))
}

func (r *runner) award(stars int) {
	claim := r.course.Award().Claim(r.unit.ID, stars)
	if r.day != "" {
		claim = daily.Claim(r.day, r.course.Game, stars)
	}
	r.env.Library().Grant(timeline.Own, claim)
}

func (r *runner) hint() {
	r.place.Slips++
	r.exercise.Hint()
}

func (r *runner) retry() {
	r.note()
	r.exercise.Retry()
	r.note()
	r.env.Play(sounds.Rewind)
}

func (r *runner) goTo(step int) {
	r.start(place{Step: step})
	r.note()
	r.env.Play(sounds.Page)
}

// close lets a finished unit start afresh next time. A day's challenge is done only once.
func (r *runner) close() {
	if r.note(); r.onLastStep() && r.place.Solved && r.day == "" {
		r.env.Library().Delete(r.key())
	}
}

// number returns the unit's place on its shelf, from 1, or 0 if it is on none.
func (r *runner) number() int {
	return 1 + slices.IndexFunc(r.shelves[r.shelf].Units(), func(unit Unit) bool { return unit.ID == r.unit.ID })
}

func (r *runner) caption() string {
	shelf := r.shelves[r.shelf]
	switch {
	case r.day != "":
		return "Today's four"
	case r.number() == 0:
		return shelf.Title
	}
	return fmt.Sprintf("%s %d of %d", shelf.Noun, r.number(), len(shelf.Units()))
}

// onwards is the button that follows a right answer.
func (r *runner) onwards() ui.Button {
	shelf, tab := r.shelves[r.shelf], r.Tab
	switch units := shelf.Units(); {
	case !r.onLastStep():
		return ui.Button{Label: "Next", OnTap: func() { r.note(); r.goTo(r.place.Step + 1) }}
	case r.day != "":
		return ui.Button{Label: "Today's four", OnTap: func() { r.note(); r.env.ShowToday() }}
	case r.number() > 0 && r.number() < len(units):
		return ui.Button{Label: "Next " + strings.ToLower(shelf.Noun), OnTap: func() { tab.open(tab.shelf, units[r.number()]) }}
	case r.isLesson() && r.course.Puzzles.Units != nil:
		return ui.Button{Label: "On to the " + strings.ToLower(r.course.Puzzles.Title), OnTap: func() { tab.leave(); tab.shelf = 1 }}
	}
	return ui.Button{Label: "Finish", OnTap: tab.leave}
}
