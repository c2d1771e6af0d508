package learn

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/challenge"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// runner shows a player's sitting at a unit, step by step.
type runner struct {
	*Tab
	sitting  *challenge.Sitting
	exercise Exercise
	hinting  task.Task
	// hintAgain is set when Hint is pressed while one is being found.
	hintAgain bool
	// marked is the hint that the board was last told of.
	marked challenge.Hint
	// judgedAt is when the last verdict came.
	judgedAt float64
}

func newRunner(t *Tab, unit challenge.Unit) *runner {
	r := &runner{Tab: t, sitting: challenge.Sit(t.env.Library(), unit)}
	r.startStep()
	return r
}

func (r *runner) unit() challenge.Unit { return r.sitting.Unit }

func (r *runner) isLesson() bool { return r.unit().Rating == challenge.Lesson }

func (r *runner) startStep() {
	r.hinting.Cancel()
	r.marked, r.judgedAt = challenge.Hint{}, graph.Never
	attempt := r.sitting.Attempt()
	r.exercise = r.course.Open(newScratch(r.env), attempt)
	r.exercise.Show(attempt)
	r.env.Stage().Invalidate()
}

func (r *runner) tick(seconds float64) {
	r.exercise.Tick(seconds)
	r.note()
	if r.sitting.Follow() {
		r.startStep()
	}
}

// note tells the sitting how the exercise stands, and answers a new verdict.
func (r *runner) note() {
	r.markHint()
	verdict := r.exercise.Status().Verdict
	if !r.sitting.Note(r.exercise.Attempt(), verdict) {
		return
	}
	switch {
	case verdict.Standing == challenge.Wrong:
		r.env.Play(sounds.Refuse)
	case r.sitting.OnLastStep():
		r.env.Play(sounds.Victory)
	default:
		r.env.Play(sounds.Star)
	}
	r.judgedAt = r.env.Stage().Now()
	r.env.Stage().Invalidate()
}

// worth returns the stars that a right answer would earn now.
func (r *runner) worth(status Status) int { return r.unit().Worth(status.Verdict, r.sitting.Slips) }

func (r *runner) askHint() {
	r.hintAgain = r.hinting.Running()
	if r.hintAgain {
		return
	}
	attempt := r.exercise.Attempt()
	_, given := r.sitting.Hint(attempt)
	r.hinting.Start(r.env.Stage(), func(ctx context.Context) func() {
		hint, _ := attempt.Hint(ctx, given) // it fails only when the answer is dropped
		return func() { r.takeHint(attempt, hint) }
	})
}

// takeHint drops a hint that comes after its question has been answered, which then costs nothing.
func (r *runner) takeHint(attempt challenge.Attempt, hint challenge.Hint) {
	if r.exercise.Attempt().Accepted() != attempt.Accepted() {
		return
	}
	r.sitting.TakeHint(attempt, hint)
	r.markHint()
	if r.hintAgain && hint.More {
		r.askHint()
	}
}

func (r *runner) markHint() {
	hint, _ := r.sitting.Hint(r.exercise.Attempt())
	if marker, marks := r.exercise.(Marker); marks && hint != r.marked {
		r.marked = hint
		marker.Mark(hint)
	}
}

func (r *runner) retry() {
	r.note()
	r.exercise.Show(r.sitting.Attempt())
	r.note()
	r.env.Play(sounds.Rewind)
}

func (r *runner) goTo(step int) {
	r.note()
	r.sitting.GoTo(step)
	r.startStep()
	r.env.Play(sounds.Page)
}

func (r *runner) close() {
	r.hinting.Cancel()
	r.note()
	r.sitting.Close()
}

func (r *runner) caption() string {
	noun, number, all := r.course.numbered(r.unit())
	switch {
	case r.unit().Day == r.env.Today():
		return "Today's four"
	case r.unit().Day != "":
		return "Another day's challenge"
	case number == 0:
		return r.shelf.Title
	}
	return fmt.Sprintf("%s %d of %d", noun, number, all)
}

// captionWithChapter adds the chapter of a stop on the journey.
func (r *runner) captionWithChapter() string {
	j := r.course.Journey()
	if place := j.Place(r.unit().ID); place >= 0 {
		return fmt.Sprintf("Chapter %d · %s", j.Stops[place].Chapter+1, r.caption())
	}
	return r.caption()
}

// onwards is the button that follows a right answer.
func (r *runner) onwards() ui.Button {
	switch {
	case !r.sitting.OnLastStep():
		return ui.Button{Label: "Next", OnTap: func() { r.goTo(r.sitting.Step + 1) }}
	case r.unit().Day != "":
		four := r.env.DayButton(r.unit().Day, r.unit().Game)
		return ui.Button{Label: four.Label, OnTap: func() {
			r.note()
			four.OnTap()
		}}
	case r.shelf != nil:
		units := r.shelf.Units()
		if next := 1 + placeOf(units, r.unit().ID); next > 0 && next < len(units) {
			return ui.Button{Label: "Next " + strings.ToLower(r.shelf.Noun), OnTap: func() { r.open(r.shelf, units[next]) }}
		}
	default:
		if button, leads := r.Onwards(r.unit().ID); leads {
			return button
		}
	}
	return ui.Button{Label: "Finish", OnTap: r.leave}
}
