package mines

import (
	"maps"
	"testing"

	"quartet/engine/mines/kinds"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/teach"
)

// hall returns a teacher who has chosen the race on a field of one mine, whose par is 5.
func hall(t *testing.T) *scenetest.Player {
	teacher := scenetest.Start(t, Game(), teach.Desk([]contract.Game{Game()}))
	teacher.App.Follow("#field=.../..e/...&script=alpha")
	teacher.Tap("Menu", "Teach", "A mine race", "My field")
	return teacher
}

// racingClass returns a teacher and two students, in the first round.
func racingClass(t *testing.T) (teacher, ann, bo *scenetest.Player) {
	teacher = hall(t)
	link := teacher.OpenClass("Open the class")
	ann, bo = teacher.OtherDevice().Join(link), teacher.OtherDevice().Join(link)
	teacher.Await("2 of 2 are here")
	teacher.Expect("Everyone gets the same field")
	teacher.TapWhenReady("Start round 1")
	ann.Await("sent as you write it")
	bo.Await("sent as you write it")
	return teacher, ann, bo
}

const delivered = "The teacher has this."

func TestAClassRacesAgainstPar(t *testing.T) {
	teacher, ann, bo := racingClass(t)
	ann.ExpectNot("Hint", "Best script", "Par")
	ann.Tap("east", "delta")
	ann.Await(delivered)
	teacher.Await("1 of 2 have a script")
	teacher.TapWhenReady("End this round", "End it anyway")
	teacher.Await("Round 1 has ended")
	teacher.ExpectNot("delta", "pass", "Par")
	ann.Await("The teacher has this script.")
	ann.ExpectNot("Par")
	bo.Await("no script from you")

	teacher.TapWhenReady("Reveal this round")
	teacher.Await("Par is 5")
	teacher.Expect("1 of 2 cleared the field, 0 at par. 1 had no script.")
	teacher.ExpectTidy()
	ann.Await("You scored 3. Par is 5.")
	ann.Await("pass (3)")
	bo.Await("You had no script. Par is 5.")
	teacher.TapWhenReady("Play a run")
	teacher.Expect("pass (5)", "pass (3)")
	teacher.TapWhenReady("Par")
	teacher.Await("Pass: ")
	teacher.TapWhenReady("Scores")
	teacher.Expect("Par is 5")

	ann.Restart()
	ann.Await("You scored 3.")
	for student, want := range map[*scenetest.Player]int{ann: 1, bo: 0} {
		if kept := student.App.Library().Count()[kinds.Sandbox.ID]; kept != want {
			t.Errorf("%d scripts are kept, and not %d", kept, want)
		}
	}
}

func TestAStudentIsToldWhetherTheTeacherHasTheScript(t *testing.T) {
	teacher, ann, _ := racingClass(t)
	ann.Net.Cut(true)
	ann.Await("Reconnecting")
	ann.Tap("east", "delta")
	ann.Await("Not sent yet: there is no connection")
	ann.Restart()
	ann.Net.Cut(false)
	ann.Await(delivered)
	ann.Expect("east delta")

	teacher.TapWhenReady("Pause")
	ann.Await("has paused")
	ann.Tap("Erase", "Erase", "gamma")
	ann.Await(delivered)

	ann.Tap("Script")
	ann.Type("\ngama")
	ann.Await("The teacher has the steps above line 2")
	teacher.EndRound("End this round")
	teacher.TapWhenReady("Reveal this round")
	ann.Await("You scored 5, which is par!")
}

func TestAStudentIsToldThatAMistakeHoldsTheScriptBack(t *testing.T) {
	teacher, ann, _ := racingClass(t)
	ann.Tap("Script")
	ann.Type("nort\nalpha")
	ann.Await("Nothing is sent until line 1 is mended.")
	teacher.TapWhenReady("End this round", "End it anyway", "Reveal this round")
	ann.Await("You had no script.")
	ann.Expect("Line 1 has a mistake. What you wrote is in Your games.")
}

func TestAScriptOutlastsARevealThatItsWriterMissed(t *testing.T) {
	teacher, ann, _ := racingClass(t)
	ann.Net.Cut(true)
	ann.Await("Reconnecting")
	ann.Tap("east", "delta")
	teacher.TapWhenReady("End this round", "End it anyway", "Reveal this round", "Start round 2")
	teacher.Await("have a script")
	ann.Restart()
	ann.Net.Cut(false)
	ann.Until("the next round", func() bool { return ann.Sees("Round 2") || ann.Sees("from the next round") })
	ann.ExpectNot("east delta")
	ann.OpenListed("Script from a race", "Continue")
	ann.Expect("east delta")
}

func TestTheClassPlanKeepsItsTerms(t *testing.T) {
	app := scenetest.Open(t, Game()).App
	for _, terms := range []timeline.Terms{
		{"level": "hard", "seconds": "600"},
		{"field": ".../..e/...", "seconds": "60"},
	} {
		if got := newClassPlan(app, terms).Terms(); !maps.Equal(got, terms) {
			t.Errorf("%v become %v", terms, got)
		}
	}
}

func TestTheScoreChartHoldsALargeClass(t *testing.T) {
	chart := scoreChart{best: 99}
	for student := range 300 {
		chart.scores = append(chart.scores, student%90)
	}
	bars, total := chart.bars(7), 0
	for _, bar := range bars {
		total += bar.count
	}
	if len(bars) != 7 || total != 300 || bars[0] != (scoreBar{0, 0, 4}) || bars[6] != (scoreBar{99, 99, 0}) {
		t.Errorf("the bars are %v", bars)
	}
}
