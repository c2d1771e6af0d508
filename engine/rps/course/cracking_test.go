package course

import (
	"slices"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/machine"
)

// boulder always plays rock, and its par is 11.
func boulder(work string) Winning { return RPS.Puzzles()[0].Steps[0].Begin(work).(Winning) }

func TestRoundsBeforeARestartCountTowardsParButNotTheRun(t *testing.T) {
	const tenWins = "PPPPPPPPPP"
	for work, stars := range map[string]int{
		tenWins: 3, "S/" + tenWins: 3, "S/S/" + tenWins: 2, "PPPPPPPPP/SSSS/" + tenWins: 1, "PPPPPPPPP/P": 0, "SS/" + tenWins + " r0,0,0": 2,
	} {
		attempt := boulder(work)
		if verdict := attempt.Verdict(); verdict.Stars != stars || (verdict.Standing == challenge.Right) != (stars > 0) || attempt.Work() != work {
			t.Errorf("%q is judged %+v, and saved as %q", work, verdict, attempt.Work())
		}
	}
}

func TestARestartActsOnceAndCanBeTakenBackUntilTheNextRound(t *testing.T) {
	for _, c := range []struct{ work, restarted, unrestarted string }{
		{"", "", ""},
		{"RP r,0,", "RP/ r,0,", "RP r,0,"},
		{"R/P/ r,0,", "R/P/ r,0,", "R/P r,0,"},
		{"R/P", "R/P/", "R/P"},
		{"PPPPPPPPPP", "PPPPPPPPPP", "PPPPPPPPPP"},
	} {
		attempt := boulder(c.work)
		if got := attempt.Restarted().Work(); got != c.restarted {
			t.Errorf("%q restarts as %q", c.work, got)
		}
		if got := attempt.Unrestarted().Work(); got != c.unrestarted {
			t.Errorf("%q is taken back to %q", c.work, got)
		}
	}
}

func TestARestartedMachineIsInItsFirstStateAndNeedsANewHint(t *testing.T) {
	before := RPS.Puzzles()[1].Steps[0].Begin("R").(Winning) // paper and scissors in turn
	after, _ := challenge.Answer(t.Context(), before.Restarted(), "s")
	want := []machine.Round{{Yours: rps.Rock, Its: rps.Paper, ThenRestarted: true}, {Yours: rps.Scissors, Its: rps.Paper}}
	if !slices.Equal(after.Rounds(), want) || before.Restarted().Accepted() == before.Accepted() {
		t.Errorf("the rounds are %v, after %d answers", after.Rounds(), after.Accepted())
	}
}
