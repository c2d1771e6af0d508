package daily

import (
	"strings"

	"quartet/engine/library"
)

// Award is the stars that were won in time, for each day's challenge in each game, and LateAward those won afterwards.
// Streaks are made of the first alone, so no merging of saves can turn late stars into one.
var (
	Award     = library.Award{Prefix: "today/", Least: 1, Most: 3}
	LateAward = library.Award{Prefix: "late/", Least: 1, Most: 3}
)

func name(day Day, game string) string { return string(day) + "/" + game }

// openKey holds the date of the challenge that a game has open, if that was opened on its own day.
func openKey(game string) string { return library.LocalPrefix + "today/" + game }

// NoteOpened hears that the player has chosen a day's challenge.
func NoteOpened(records *library.Library, day Day, game string) {
	if day == Of(records.LocalTime()) {
		records.Set(openKey(game), day)
	} else {
		records.Delete(openKey(game))
	}
}

// Claim returns a claim to some stars for a day's challenge that is solved now. That is in time on its own day, and
// on the next if it has stayed open over midnight.
func Claim(records *library.Library, day Day, game string, stars int) library.Claim {
	today := Of(records.LocalTime())
	open, _ := library.Read[string](records, openKey(game))
	if day >= today || day == today.Plus(-1) && day == Day(open) {
		return Award.Claim(name(day, game), stars)
	}
	return LateAward.Claim(name(day, game), stars)
}

// Stars is 0 until the challenge is done, in time or late.
func Stars(records *library.Library, day Day, game string) int {
	inTime, _ := Award.Best(records, name(day, game))
	late, _ := LateAward.Best(records, name(day, game))
	return max(inTime, late)
}

// InTime reports whether a game's challenge was done soon enough to count for a streak.
func InTime(records *library.Library, day Day, game string) bool {
	_, held := Award.Best(records, name(day, game))
	return held
}

// Late reports whether any of a challenge's stars were won after its day.
func Late(records *library.Library, day Day, game string) bool {
	inTime, _ := Award.Best(records, name(day, game))
	return Stars(records, day, game) > inTime
}

// Streak counts the days in a row on which a challenge was done in time. It is alive while it reaches yesterday.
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
