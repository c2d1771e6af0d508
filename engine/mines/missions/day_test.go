package missions

import (
	"testing"

	"quartet/engine/library/daily"
	"quartet/engine/mines"
)

func TestTheWeeksMissionsGrowHarder(t *testing.T) {
	var last mines.Tally
	for days := range 21 {
		day := daily.Day("2027-01-04").Plus(days)
		if day.Weekday() == 0 {
			last = mines.Tally{}
		}
		m := OfDay(day, day.Level())
		tally := tallyOf(bestRun(t, m.Field))
		if tally.Score() != m.Par || tally.Mines <= last.Mines || tally.Earned()-m.Par <= last.Earned()-last.Score() {
			t.Errorf("%s: par is %d by %+v, after %+v", day, m.Par, tally, last)
		}
		if day.Level() >= firstHurried && bestRun(t, unhurried(m.Field)).Score() <= m.Par {
			t.Errorf("%s: the deadlines cost nothing", day)
		}
		last = tally
	}
}
