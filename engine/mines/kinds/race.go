package kinds

import (
	"context"

	"quartet/engine/kind"
	"quartet/engine/mines/missions"
	"quartet/engine/mines/race"
	"quartet/engine/timeline"
)

// Race is two people's scripts for one field.
var Race = &kind.Rulebook[race.State, race.Scripts]{
	ID: "race", Rules: race.Rules{}, Terms: []string{race.FieldTerm},
	Apart: &kind.Apart{Terms: []string{race.FieldTerm, race.LevelTerm}, Drawn: race.FieldTerm, Draw: race.Draw},
	Result: func(game race.State, _ timeline.Setup) kind.Result {
		scores := game.Scores()
		return kind.ByPoints(game.Over(), scores[0], scores[1])
	},
	// The first race only stands in until one is opened.
	First: func(context.Context, uint64) timeline.Record {
		return timeline.Record{Setup: timeline.Setup{Terms: timeline.Terms{race.FieldTerm: missions.Sample().Field.OneLine()}}}
	},
}
