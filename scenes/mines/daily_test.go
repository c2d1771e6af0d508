package mines

import (
	"strings"
	"testing"
	"time"

	"quartet/engine/library/daily"
	"quartet/engine/mines/missions"
	"quartet/engine/mines/solver"
	"quartet/scenes/dev/scenetest"
)

func TestADaysMissionFromAnOlderQuartetKeepsItsFieldAndEarnsLateStars(t *testing.T) {
	const day daily.Day = "2027-01-31"
	p := scenetest.Open(t, Game())
	old := missions.OfDay(day, daily.Ungraded)
	best, _ := solver.Solve(t.Context(), old.Field)
	first, rest, _ := strings.Cut(best.Script.String(), "\n")
	sceneOf(p).missions.open(old)
	p.Await("Challenge of 2027-01-31")
	p.Tap("Script")
	p.Type(first + "\n")
	sceneOf(p).missions.open(missions.Designed()[0])
	p.Await("First shot")

	p.App.Clock = func() time.Time { return time.Date(2027, 2, 1, 12, 0, 0, 0, time.UTC) }
	sceneOf(p).Challenge(day)
	p.Await("a pass counts for 31 January 2027")
	p.Tap("Script")
	p.Press("Ctrl+End")
	p.Type(rest)
	p.Await("That day's four")
	if records := p.App.Library(); daily.Stars(records, day, "mines") != 3 || daily.Streak(records, p.App.Today()) != 0 {
		t.Error("the pass did not earn three late stars")
	}
}
