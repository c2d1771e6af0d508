package kinds

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/mines"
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

// KeepUnraced puts a racer's plan into Your games, as work in the sandbox, and returns its ID. It returns "" if
// the script that the race recorded has all its words. Asked again, it leaves the entry as the player has made it since.
func KeepUnraced(games *library.Library, plan Plan, recorded mines.Script) (id string) {
	if slices.Equal(strings.Fields(strings.ToLower(plan.Script)), strings.Fields(recorded.String())) {
		return ""
	}
	kept := newPlan(plan.Field)
	kept.Title, kept.FieldName, kept.Script = "Script from a race", "race.field", plan.Script
	record := Sandbox.Work(kept).Record()
	id = fmt.Sprintf("race/%.12x", sha256.Sum256([]byte(record.Fragment())))
	if !games.Has(id) {
		games.Put(id, record, [2]string{}, true)
	}
	return id
}

// FieldToRace returns the field that a sandbox has open, by the name of its slot. Its error says why that cannot be raced on.
func FieldToRace(games *library.Library, slot string) (*mines.Field, error) {
	mark, _ := games.Bookmark(slot)
	record, err := games.Game(mark.ID)
	if mark.Unplayed != nil {
		record, err = *mark.Unplayed, nil
	}
	if err != nil {
		return nil, errors.New("you have no field of your own yet")
	}
	return race.ParseField(record.Terms[fieldTerm])
}
