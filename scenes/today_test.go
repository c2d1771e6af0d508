package scenes

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/engine/boxes/draft"
	"quartet/engine/library/daily"
	"quartet/engine/mines/missions"
	mineSolver "quartet/engine/mines/solver"
	"quartet/engine/rps/machine"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func setDate(p *scenetest.Player, date string) {
	now, _ := time.ParseInLocation(time.DateOnly, date, time.FixedZone("far east", 13*3600))
	p.App.Clock = func() time.Time { return now }
	p.Wait(0.4)
}

// Every copy of the game must set the same challenges on a date, so what makes them must not change.
func TestADatesUngradedChallengesNeverChange(t *testing.T) {
	seed := daily.Day("2027-01-31").Seed()
	puzzle, _ := puzzles.Graded(t.Context(), new(solver.Solver), seed, daily.Ungraded)
	deal, _ := draft.Puzzle(t.Context(), seed, daily.Ungraded)
	got := fmt.Sprint(puzzle.Position, " ", strings.Fields(missions.OfDay("2027-01-31", daily.Ungraded).Field.String()), deal.Deal(), machine.Format(machine.Puzzle(seed, daily.Ungraded)))
	const want = "1102,2030,3233,1222,0011,2131,1121,0203,1323,3223,2333,1020,0313,0213,2132,3132,0111,0001,0102,1213,0212,1223,1112,1122 " +
		"[....... i...... ....... ..e.... ..f.... ....... ...i.d.] [10 13 13 14 15 16]0;s2,2,1;p1,1,0;r2,1,1"
	if got != want {
		t.Error(got)
	}
}

func crackToday(p *scenetest.Player) {
	p.App.ShowToday()
	p.Wait(0.4)
	p.Tap("Today: Rock paper scissors")
	winTenRounds(p, machine.Puzzle(p.App.Today().Seed(), p.App.Today().Level()))
	p.Tap("Menu")
}

func TestTodaysResultIsCopiedAsStarsAlone(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-31")
	p.Tap("Today's four")
	if p.Has("Copy result") {
		t.Error("there is nothing to copy yet")
	}
	p.Tap("Today: Mine clearing")
	p.Await("Challenge of 2027-01-31")
	if p.Has("Best script") {
		t.Error("the answer is on offer")
	}
	best, _ := mineSolver.Solve(t.Context(), missions.OfDay("2027-01-31", daily.Hardest).Field)
	p.Wait(0.4)
	p.Tap("Script")
	p.Type(strings.TrimSpace(best.Script.String()))
	p.Press("Ctrl+Enter")
	p.Await("Perfect!")
	crackToday(p)
	p.Wait(0.4)
	p.Tap("Today's four: 2 done · 1-day streak", "Copy result")
	if want := "Quartet, 31 January 2027\n☆☆☆ Triangles\n★★★ Mine clearing\n☆☆☆ Boxes\n★★★ Rock paper scissors\nStreak: 1 day"; p.Clipboard != want {
		t.Errorf("copied %q", p.Clipboard)
	}
	p.Tap("Today: Rock paper scissors")
	p.Await("Cracked in 10 rounds") // it stays done
}

func TestNoChangeOfTheClockLosesAStreak(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	for _, date := range []string{"2027-02-27", "2027-02-28", "2031-01-01", "2027-03-01"} {
		setDate(p, date)
		crackToday(p)
	}
	for _, c := range [][2]string{
		{"2027-03-01", "Today's four: 1 done · 3-day streak"},
		{"2027-03-02", "Today's four · 3-day streak"},
		{"2020-01-01", "Today's four · 3-day streak"},
		{"2027-02-28", "Today's four: 1 done · 3-day streak"},
		{"2031-01-02", "Today's four · 1-day streak"},
		{"2031-01-03", "Today's four"},
	} {
		p.Restart()
		if setDate(p, c[0]); !p.Has(c[1]) {
			t.Errorf("on %s the menu says %q", c[0], p.App.Stage().Outline().Text)
		}
	}
}

func TestAChallengeThatRunsPastMidnightIsKeptAndCountsForItsOwnDate(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-31")
	p.Tap("Today's four", "Today: Rock paper scissors")
	p.Await("Probe it")
	hands := machine.Puzzle(20270131, daily.Hardest).Answer(machine.CrackingRun)
	p.Type(hands[0].String()[:1])
	p.Await("1 of 10 wins")

	p.Restart()
	setDate(p, "2027-02-01")
	p.Tap("Rock paper scissors")
	p.Await("1 of 10 wins")
	p.Expect("Another day's challenge", "31 January 2027")
	for _, hand := range hands[1:] {
		p.Type(hand.String()[:1])
	}
	p.Await("The stars count for 31 January 2027, and not for today.")
	p.Wait(0.4)
	p.Tap("Today's four")
	p.Expect("Your streak is 1 day", "You won 3 stars on yesterday's four.")
}

func TestAPaidHintOutlastsARestartAndIsNotChargedAgain(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.App.Follow("#scene=boxes&learn=puzzle-1")
	p.Press("h")
	p.Await("Pick the ringed token, 11.")
	p.Restart()
	p.Tap("Boxes")
	p.Await("Pick the ringed token, 11.")
	p.Await("Hint: pick 11.")
	p.Press("h")
	p.Wait(0.5)
	if saved := p.Saved(); !strings.Contains(saved, `"slips":1,`) {
		t.Errorf("saved %s", saved)
	}
}
