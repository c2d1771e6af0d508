package mines

import (
	"slices"
	"testing"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/dev/scenetest"
)

// attempts lists every way in which the learner can use up a flight's pieces.
func attempts(f flight, chosen []string) (all [][]string) {
	if len(chosen) == len(f.Answer) || len(chosen) > 0 && f.run(chosen).Ending != mines.MinesLeft {
		return [][]string{chosen}
	}
	for _, piece := range f.Pieces {
		all = append(all, attempts(f, append(slices.Clone(chosen), piece))...)
	}
	return all
}

func TestEveryLessonIsPlayedThroughAndTheSolverAgreesWithEachVerdict(t *testing.T) {
	scenetest.PlayOldLessons(t, Game(), assets.MinesLessons, 4, func(p *scenetest.Player, lesson string, task flight) {
		goal := task.run(task.Answer).Score()
		// The lesson on scores compares a few scripts. In the others the answer is a best script of all.
		if best, err := solver.Solve(t.Context(), task.sheet(nil).Field); err != nil || goal <= 1 || goal != best.Score && lesson != "score" {
			t.Errorf("%s: the answer scores %d, and par is %d (%v)", task.Field, goal, best.Score, err)
		}
		var wrong []string
		for _, pieces := range attempts(task, nil) {
			e := task.Start(p.App, "").(*flying)
			for _, piece := range pieces {
				e.add(piece)
			}
			score, verdict := task.run(pieces).Score(), p.Judged(e)
			if score > goal || (verdict.Standing == learn.Right) != (score == goal) || verdict.Standing == learn.Open {
				t.Errorf("%s: %v scores %d of %d, and is judged %v", task.Field, pieces, score, goal, verdict)
			}
			if score < goal {
				wrong = pieces
			}
		}
		p.Tap(wrong...)
		p.ExpectWrong()
		p.Tap(task.Answer...)
	})
}
