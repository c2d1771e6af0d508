package course_test

import (
	"strings"
	"testing"

	"quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/challenge"
)

func TestWorkThatAnEarlierReleaseSavedGoesOn(t *testing.T) {
	lessons := course.Boxes.Lessons()
	if got := lessons[0].Steps[0].Begin("Box 1").Verdict(); got.Standing != challenge.Right {
		t.Errorf("a box by its name: %+v", got)
	}
	// That release saved the player's pick before the opponent had answered it.
	if got := lessons[2].Steps[0].Begin("2"); got.Work() != "2 1" {
		t.Errorf("a draft goes on from %q", got.Work())
	}
}

func TestADraftsFirstPickIsRightOnlyIfItWins(t *testing.T) {
	for _, unit := range course.Boxes.Puzzles() {
		begun := unit.Steps[0].Begin("").(course.Drafting)
		if winners := begun.Won.Winners(); len(winners) != 1 {
			t.Errorf("%s has the winning picks %v", unit.Title, winners)
		}
		for _, option := range begun.Won.Options() {
			judged, err := challenge.Answer(t.Context(), begun, draft.Rules{}.Format(option.Index))
			wrong := judged.Verdict().Standing == challenge.Wrong
			if err != nil || wrong != (option.Margin <= 0) || wrong && (judged.Work() != "" || !judged.Played.Over()) {
				t.Errorf("%s: %+v is judged %+v, %v", unit.Title, option, judged.Verdict(), err)
			}
			if reason, _ := judged.Played.Until(1).Why(0); wrong && !strings.Contains(judged.Verdict().Text, reason.Words("your opponent")) {
				t.Errorf("%s: %q lacks the review's reason", unit.Title, judged.Verdict().Text)
			}
		}
	}
}
