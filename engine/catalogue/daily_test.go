package catalogue

import (
	"fmt"
	"hash/crc32"
	"testing"
	"time"

	"quartet/engine/library/daily"
)

// Every copy of the game must set the same challenges on a date, so what makes them must not change.
func TestAGradedWeeksChallengesNeverChange(t *testing.T) {
	want := map[string]string{"triangles": "066caa13", "mines": "6f8e65f1", "boxes": "34867501", "rps": "e0bffa66"}
	for _, game := range Games() {
		digest := crc32.NewIEEE()
		for days := range 7 {
			day := daily.Day("2027-01-04").Plus(days)
			unit, err := game.Course.Daily(t.Context(), day, day.Level())
			if err != nil {
				t.Fatal(err)
			}
			start := unit.Steps[0].Start
			fmt.Fprintln(digest, start.Moves, start.Terms["field"], start.Terms["deal"], start.Terms["machine"])
		}
		if got := fmt.Sprintf("%08x", digest.Sum32()); got != want[game.Course.Game] {
			t.Errorf("the week of %s has the digest %s", game.Course.Game, got)
		}
	}
}

// BenchmarkDaily takes each weekday in turn, and reports the slowest day too.
func BenchmarkDaily(b *testing.B) {
	for _, game := range Games() {
		b.Run(game.Course.Game, func(b *testing.B) {
			var slowest time.Duration
			for day := daily.Day("2027-01-04"); b.Loop(); day = day.Plus(1) {
				start := time.Now()
				if _, err := game.Course.Daily(b.Context(), day, day.Level()); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
		})
	}
}
