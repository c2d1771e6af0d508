package course

import (
	"slices"
	"testing"
	"time"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/library/save"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/missions"
	"quartet/engine/mines/solver"
	"quartet/engine/timeline"
)

// endings lists every way in which the learner can use up a flight's pieces.
func endings(t *testing.T, f Flight) (all []Flight) {
	if f.Ended() {
		return []Flight{f}
	}
	for _, piece := range f.Goal.Pieces {
		next, err := challenge.Answer(t.Context(), f, piece)
		if err != nil || len(next.Run.Script) <= len(f.Run.Script) {
			t.Fatalf("%q adds no step: %v", piece, err)
		}
		all = append(all, endings(t, next)...)
	}
	return all
}

func TestTheSolverAgreesWithEachVerdictInTheLessons(t *testing.T) {
	for _, lesson := range Mines.Lessons() {
		for _, step := range lesson.Steps {
			start := step.Begin("").(Flight)
			field := start.Run.Field
			goal := fly(field, start.Goal.Answer).Score()
			// The lesson on scores compares a few scripts. In the others the answer is a best script of all.
			if best, err := solver.Solve(t.Context(), field); err != nil || goal <= 1 || goal != best.Score && lesson.ID != "score" {
				t.Errorf("%s: the answer scores %d, and par is %d (%v)", field, goal, best.Score, err)
			}
			for _, f := range endings(t, start) {
				score, verdict := f.Run.Score(), f.Verdict()
				if score > goal || (verdict.Standing == challenge.Right) != (score == goal) || verdict.Standing == challenge.Open {
					t.Errorf("%s: %v scores %d of %d, and is judged %v", field, f.Chosen, score, goal, verdict)
				}
			}
		}
	}
}

func TestSavedPiecesResume(t *testing.T) {
	step := Mines.Lessons()[1].Steps[2]
	if got := step.Begin("east|nonsense|east gamma").Work(); got != "east|east gamma" {
		t.Errorf("the work is %q", got)
	}
}

func TestHintsLeadToTheMostThatAUnitIsWorth(t *testing.T) {
	today, _ := Mines.Daily(t.Context(), "2027-01-31", daily.Hardest)
	for _, unit := range slices.Concat(Mines.Lessons(), Mines.Puzzles(), []challenge.Unit{today}) {
		for _, step := range unit.Steps {
			attempt := step.Begin("")
			for attempt.Verdict().Standing == challenge.Open {
				hint, hintErr := attempt.Hint(t.Context(), 0)
				next, err := attempt.Answer(t.Context(), hint.Answer)
				if hintErr != nil || err != nil || next.Accepted() != attempt.Accepted()+1 {
					t.Fatalf("%s: %v leads nowhere: %v, %v", unit.ID, hint, hintErr, err)
				}
				attempt = step.Begin(next.Work())
			}
			verdict := attempt.Verdict()
			if verdict.Standing != challenge.Right || unit.Rating == challenge.Mission && unit.Worth(verdict, 9) != 3 {
				t.Errorf("%s ends with %v", unit.ID, verdict)
			}
		}
	}
}

func TestOnlyAPassWithNoMistakeIsRight(t *testing.T) {
	firstShot := Mines.Puzzles()[0].Steps[0]
	for script, stars := range map[string]int{"": 0, "north": 0, "gamma\nnorht": 0, "gamma\nnorth": 1, "gamma": 3} {
		verdict := firstShot.Begin(script).Verdict()
		if verdict.Stars != stars || (verdict.Standing == challenge.Right) != (stars > 0) {
			t.Errorf("%q is judged %v", script, verdict)
		}
	}
}

func TestADaysMissionThatWasSavedWithNoDayStillCountsForIt(t *testing.T) {
	const id = "Challenge of 2027-01-31"
	saved := timeline.Record{
		Label: timeline.Label{Kind: "mission", Title: id},
		Setup: timeline.Setup{Terms: timeline.Terms{"mission": id, "field": "e", "par": "5", "script": "gamma"}},
	}
	plan, err := kinds.Mission.Read(t.Context(), saved)
	if err != nil || plan.MissionEntry() != kinds.ForMission(missions.OfDay("2027-01-31", daily.Ungraded)).MissionEntry() {
		t.Fatalf("it opens as %+v, %v", plan, err)
	}
	records := library.Open(new(save.Memory), nil, func(string) {})
	records.LocalTime = func() time.Time { return time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC) }
	Unit(plan.Mission).Grant(records, plan.Origin(), Scripting{plan}.Verdict(), 0)
	for key, want := range map[string]int{"today/2027-01-31/mines": 3, "mines/stars/" + id: 3, "mines/score/" + id: 5} {
		if got, _ := records.Record(key); got != want {
			t.Errorf("%s is %d", key, got)
		}
	}
}
