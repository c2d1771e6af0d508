package course_test

import (
	"slices"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/review"
)

func TestAMistakeFromTheOpeningIsPutRightByAnySafeLine(t *testing.T) {
	unit, _ := course.FindMistake("own-0011,2233")
	begun := unit.Steps[0].Begin("").(course.Attempt)
	safe := chains.Safe(begun.Game.Board())
	for _, line := range append(safe, triangles.Join(triangles.Point{}, triangles.Point{Col: 1})) {
		judged, _ := challenge.Answer(t.Context(), begun, line.String())
		if right := judged.Verdict().Standing == challenge.Right; right != slices.Contains(safe, line) {
			t.Errorf("%v is judged %v", line, judged.Verdict())
		}
	}
}

func TestEveryCauseAndRivalCallsForALessonThatExists(t *testing.T) {
	wanted := []string{course.OpeningLesson, course.LessonFor(&review.Mistake{Cause: review.Gift, Instead: 1})}
	for _, cause := range []review.Cause{review.Untaken, review.Gift, review.TookAll, review.Order, review.Overpaid, review.WrongEnd, review.Price, review.Deep} {
		wanted = append(wanted, course.LessonFor(&review.Mistake{Cause: cause}))
	}
	for _, level := range bots.Levels()[:bots.Perfect] {
		wanted = append(wanted, level.Lesson())
	}
	for _, id := range wanted {
		if !slices.ContainsFunc(course.Triangles.Lessons(), func(lesson challenge.Unit) bool { return lesson.ID == id }) {
			t.Errorf("there is no lesson %q", id)
		}
	}
}
