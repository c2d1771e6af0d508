package missions

import (
	"context"

	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/pace"
	"quartet/engine/timeline"
)

// OfDay returns a day's mission at a level.
func OfDay(day daily.Day, level daily.Level) Mission {
	title := "Challenge of " + string(day)
	mission := Mission{ID: title, Title: title, Briefing: BriefingOf(day), Day: day}
	if level == daily.Ungraded {
		patrol := Generate(day.Seed())
		mission.Field, mission.Par = patrol.Field, patrol.Par
	} else {
		mission.Field, mission.Par = graded(day.Seed(), level)
	}
	return mission
}

// BriefingOf returns the briefing of a day's mission, which is true on any day that it is read.
func BriefingOf(day daily.Day) string {
	return "Any pass counts for " + day.Spoken() + ". Par earns three stars."
}

// firstHurried is the level from which the deadlines must rule out the cheapest route: Thursday's.
const firstHurried daily.Level = 4

// graded returns a field and its par. Each level has one more mine than the last, and a best script that spends
// more on volleys and moves: about six points a mine.
func graded(seed uint64, level daily.Level) (*mines.Field, int) {
	rng, count := timeline.Chance(seed), 2+int(level)
	breather := pace.New(context.Background())
	for {
		_ = breather.Breathe() // a page's one thread is let go, and this context never ends
		field := scatter(rng, 7, count, 2*count+2)
		par := parOf(field)
		spent := mines.MinePoints*count - par
		if spent < 6*count-2 || spent > 6*count+3 {
			continue
		}
		if level < firstHurried || parOf(unhurried(field)) > par {
			return field, par
		}
	}
}

// unhurried returns a field with every mine as deep as can be.
func unhurried(field *mines.Field) *mines.Field {
	for mine := range field.Mines() {
		field, _ = field.With(mines.Mine{At: mine.At, Depth: mines.MaxDepth})
	}
	return field
}
