// Package daily keeps the record of Today's four. A day's stars are records under its date, so no
// change of the clock can take one away.
package daily

import (
	"strconv"
	"strings"
	"time"

	"quartet/engine/library"
)

// Day is a date, written as 2027-01-31.
type Day string

// Of returns the date of a time, in its own zone.
func Of(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Parse reports whether text is a date.
func Parse(text string) (Day, bool) {
	_, err := time.Parse(time.DateOnly, text)
	return Day(text), err == nil
}

func (d Day) time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // a Day comes from Of or Parse
	return t
}

// Plus returns the date some days later, or earlier.
func (d Day) Plus(days int) Day { return Of(d.time().AddDate(0, 0, days)) }

// Spoken returns the date as people read it.
func (d Day) Spoken() string { return d.time().Format("2 January 2006") }

// Seed is the date's digits, from which its challenges are made.
func (d Day) Seed() uint64 {
	seed, _ := strconv.ParseUint(strings.ReplaceAll(string(d), "-", ""), 10, 64)
	return seed
}

// Award is the stars for each day's challenge in each game.
var Award = library.Award{Prefix: "today/", Least: 1, Most: 3}

func name(day Day, game string) string { return string(day) + "/" + game }

// Claim returns a claim to some stars for a day's challenge.
func Claim(day Day, game string, stars int) library.Claim { return Award.Claim(name(day, game), stars) }

// Stars is 0 until the challenge is done.
func Stars(records *library.Library, day Day, game string) int {
	stars, _ := Award.Best(records, name(day, game))
	return stars
}

// Streak counts the days in a row on which a challenge was done. It is alive while it reaches yesterday.
// Days after today, which a clock that has been set back leaves, still count.
func Streak(records *library.Library, today Day) (longest int) {
	var last Day
	run := 0
	for _, key := range records.RecordKeys(Award.Prefix) { // which are in order of date
		date, _, _ := strings.Cut(strings.TrimPrefix(key, Award.Prefix), "/")
		day, valid := Parse(date)
		if !valid || day == last {
			continue
		}
		if last == "" || day != last.Plus(1) {
			run = 0
		}
		run++
		last = day
		if day >= today.Plus(-1) {
			longest = max(longest, run)
		}
	}
	return longest
}
