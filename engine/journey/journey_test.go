package journey_test

import (
	"slices"
	"testing"

	boxes "quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/library"
	"quartet/engine/library/save"
	mines "quartet/engine/mines/course"
	rps "quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/engine/timeline"
	"quartet/engine/triangles/bots"
	triangles "quartet/engine/triangles/course"
	"quartet/engine/triangles/match"
)

func TestNothingIsLeftOffAJourney(t *testing.T) {
	rivals := map[*challenge.Course][]timeline.Seat{rps.RPS: {duel.Champion}}
	for _, level := range bots.Levels() {
		rivals[triangles.Triangles] = append(rivals[triangles.Triangles], match.Seat(level))
	}
	for _, level := range draft.Levels() {
		rivals[boxes.Boxes] = append(rivals[boxes.Boxes], level.Seat())
	}
	for course, j := range map[*challenge.Course]*journey.Journey{
		triangles.Triangles: triangles.Journey(), mines.Mines: mines.Journey(), boxes.Boxes: boxes.Journey(), rps.RPS: rps.Journey(),
	} {
		var met []timeline.Seat
		for place, stop := range j.Stops {
			if j.Place(stop.ID) != place {
				t.Errorf("%s has %s twice", course.Game, stop.ID)
			}
			if stop.Rival != nil {
				met = append(met, stop.Rival.Seat)
			}
		}
		if !slices.Equal(met, rivals[course]) {
			t.Errorf("%s meets %v, not %v", course.Game, met, rivals[course])
		}
		for _, unit := range slices.Concat(course.Lessons(), course.Puzzles()) {
			if j.Place(unit.ID) < 0 && !inATheme(j, unit.ID) {
				t.Errorf("%s leaves out %s", course.Game, unit.ID)
			}
		}
		for chapter, title := range j.Chapters {
			if last := j.Stops[j.Opening(chapter+1)-1]; last.Chapter != chapter || last.Rating == challenge.Lesson {
				t.Errorf("nothing tests %q in %s", title, course.Game)
			}
		}
	}
}

func inATheme(j *journey.Journey, id string) bool {
	return slices.ContainsFunc(j.Themes, func(theme journey.Theme) bool {
		return slices.ContainsFunc(theme.Units, func(unit challenge.Unit) bool { return unit.ID == id })
	})
}

func TestARivalComesAfterTheLessonThatBeatsIt(t *testing.T) {
	j := triangles.Journey()
	for _, level := range bots.Levels() {
		if j.Place(level.Lesson()) > j.Place(journey.RivalID(match.Seat(level))) {
			t.Errorf("%v comes before %s", level, level.Lesson())
		}
	}
}

func TestHereFollowsThePlayerAndThenGoesBackForWhatWasSkipped(t *testing.T) {
	j, records := mines.Journey(), library.Open(new(save.Memory), nil, func(trouble string) { t.Error(trouble) })
	finish := func(place int) { j.Stops[place].Grant(records, timeline.Own, challenge.Verdict{}, 0) }
	expect := func(lastID string, want int) {
		t.Helper()
		if got := j.Here(records, lastID); got != want {
			t.Errorf("after %q the player is at %d, not %d", lastID, got, want)
		}
	}
	expect("", 0)
	finish(3)
	expect("", 4) // stars from before there were journeys
	expect("a stop of a newer Quartet", 4)
	expect(j.Stops[1].ID, 1)
	for place := 1; place < j.End(); place++ {
		finish(place)
	}
	expect(j.Stops[5].ID, 0)
	finish(0)
	expect(j.Stops[5].ID, j.End())
}
