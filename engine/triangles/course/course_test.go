package course_test

import (
	"slices"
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
				right := err == nil && judged.Verdict().Standing != challenge.Wrong
				if right != slices.Contains(analysis.Best(), line) || right && puzzles.ThemeOf(b, line) != theme {
					t.Errorf("%v: %v is judged %v; the best lines are %v, and should be %q", begun.Game, line, judged.Verdict(), analysis.Best(), theme)
				}
				// Whoever does as the early lessons say must be right, whichever such line they choose.
				early := slices.Contains([]string{"closing", "safe-lines", "chains"}, lesson.ID)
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
