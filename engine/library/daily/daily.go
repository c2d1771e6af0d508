// Package daily keeps the record of Today's four. A day's stars are records under its date, so no
// change of the clock can take one away.
package daily

import (
	"strconv"
	"strings"
	"time"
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

// Weekday counts the days since Monday.
func (d Day) Weekday() int { return (int(d.time().Weekday()) + 6) % 7 }

// Format writes the date in one of package time's layouts.
func (d Day) Format(layout string) string { return d.time().Format(layout) }

// PlusMonths returns the first day of a later month, an earlier one, or with 0 the day's own.
func (d Day) PlusMonths(months int) Day { return Of(d.time().AddDate(0, months, 1-d.time().Day())) }

// Spoken returns the date as people read it.
func (d Day) Spoken() string { return d.Format("2 January 2006") }

// Seed is the date's digits, from which its challenges are made.
func (d Day) Seed() uint64 {
	seed, _ := strconv.ParseUint(strings.ReplaceAll(string(d), "-", ""), 10, 64)
	return seed
}
