package course_test

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// asked is what each lesson's steps tell the learner to do, as themes.
var asked = map[string][]puzzles.Theme{
	"closing":       {puzzles.Take, puzzles.Take, puzzles.Take},
	"diagonals":     {puzzles.Take, puzzles.Take, puzzles.Take},
	"two-chains":    {puzzles.Take, puzzles.Take, puzzles.Take},
	"counting":      {puzzles.SmallestGift, puzzles.SafeLine, puzzles.SafeLine, puzzles.Sacrifice},
	"long-chains":   {puzzles.SafeLine, puzzles.SafeLine, puzzles.SafeLine, puzzles.SafeLine},
	"price":         {puzzles.SmallestGift, puzzles.LargerGift, puzzles.LargerGift},
	"safe-lines":    {puzzles.SafeLine, puzzles.SafeLine, puzzles.SafeLine},
	"chains":        {puzzles.Take, puzzles.SmallestGift},
	"smallest-gift": {puzzles.SmallestGift, puzzles.SmallestGift, puzzles.SmallestGift},
	"last-two":      {puzzles.LeaveTwo, puzzles.Take, puzzles.LeaveTwo},
	"loops":         {puzzles.SmallestGift, puzzles.LeaveFour, puzzles.Take},
	"control":       {puzzles.SmallestGift, puzzles.SafeLine, puzzles.Sacrifice},
}

func TestTheSolverAgreesWithTheVerdictOnEveryLineOfEveryLesson(t *testing.T) {
	var oracle solver.Solver
	for _, lesson := range course.Triangles.Lessons() {
		for i, step := range lesson.Steps {
			begun := step.Begin("").(course.Attempt)
			b, theme := begun.Game.Board(), asked[lesson.ID][i]
			analysis, _ := oracle.Analyse(t.Context(), b, 0)
			for _, line := range b.Legal() {
				judged, err := challenge.Answer(t.Context(), begun, line.String())
				// The first count comes out the same in any order, so the pair may go before the single triangles.
				splitsThePair := lesson.ID == "counting" && i == 0 && review.Splits(b, line)
				right := err == nil && judged.Verdict().Standing != challenge.Wrong
				if right != slices.Contains(analysis.Best(), line) || right && puzzles.ThemeOf(b, line) != theme && !splitsThePair {
					t.Errorf("%v: %v is judged %v; the best lines are %v, and should be %q", begun.Game, line, judged.Verdict(), analysis.Best(), theme)
				}
				// Whoever does as the early lessons say must be right, whichever such line they choose.
				early := slices.Contains([]string{"closing", "diagonals", "safe-lines", "chains"}, lesson.ID)
				if early && !right && slices.Contains(bots.Greediest(b, b.Legal()), line) {
					t.Errorf("%v: %v does what was asked, and is wrong", begun.Game, line)
				}
				if lesson.ID == "control" && !right && slices.Contains(chains.Safe(b), line) && judged.Mistake.Cause != review.LongChain {
					t.Errorf("%v: the safe line %v does not lose by the first long chain", begun.Game, line)
				}
			}
		}
	}
}

// A puzzle used to stop once only plain play was left, so finished work may end before the game does.
func TestWorkThatStopsShortOfTheEndStillOpens(t *testing.T) {
	step := course.Triangles.Puzzles()[69].Steps[0]
	begun := step.Begin("").(course.Attempt)
	solved := solveFrom(t, begun, puzzles.All()[69].Solutions[0])
	short := solved.Game.Until(solved.Game.Len() - solved.PlayedOut).String()
	if opened := step.Begin(short + "!"); solved.PlayedOut == 0 || opened.Verdict().Standing != challenge.Right || opened.Work() != short+"!" {
		t.Errorf("%s! opens as %s, %+v", short, opened.Work(), opened.Verdict())
	}
	halfDone := step.Begin(short).(course.Attempt)
	hint, _ := halfDone.Hint(t.Context(), 1)
	if end := solveFrom(t, halfDone, hint.Answer); halfDone.Work() != short || !end.Game.Board().Over() {
		t.Errorf("%s opens as %s, and ends as %v", short, halfDone.Work(), end.Game)
	}
}

func TestAHintSaysWhenTheOrderOrTheCountMatters(t *testing.T) {
	for id, want := range map[string]string{
		"closing": "Look for the third", "two-chains": "The order matters", "safe-lines": "gives no triangle its second side", "long-chains": "Count the turns",
	} {
		lessons := course.Triangles.Lessons()
		lesson := lessons[slices.IndexFunc(lessons, func(u challenge.Unit) bool { return u.ID == id })]
		if hint, _ := lesson.Steps[0].Begin("").Hint(t.Context(), 0); !strings.Contains(hint.Text, want) {
			t.Errorf("the hint in %s is %q", id, hint.Text)
		}
	}
}
