package race

import (
	"context"
	"fmt"
	"slices"

	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// LevelTerm asks for a fresh field, by the ID of a Level.
const LevelTerm = "level"

// Level is how hard a fresh field is.
type Level struct {
	ID    string
	Mines int
}

// Levels returns them, the easiest first.
func Levels() []Level { return []Level{{"easy", 3}, {"medium", 5}, {"hard", 7}} }

// FindLevel returns the level of an ID.
func FindLevel(id string) (Level, error) {
	for _, level := range Levels() {
		if level.ID == id {
			return level, nil
		}
	}
	return Level{}, fmt.Errorf("its level, %s, is not easy, medium or hard", textfile.Quote(id))
}

// Draw returns the terms of a race on a fresh field that can be passed. Its level is the one
// that is asked for, or else the nearest to the last field's, or else the middle one.
func Draw(ctx context.Context, like timeline.Terms, seed uint64) (timeline.Terms, error) {
	level, err := levelLike(like)
	if err != nil {
		return nil, err
	}
	field, err := missions.Fresh(ctx, seed, level.Mines)
	if err != nil {
		return nil, err
	}
	return timeline.Terms{FieldTerm: field.OneLine()}, nil
}

func levelLike(terms timeline.Terms) (Level, error) {
	levels := Levels()
	if id := terms[LevelTerm]; id != "" {
		return FindLevel(id)
	}
	if terms[FieldTerm] == "" {
		return levels[1], nil
	}
	last, err := ParseField(terms[FieldTerm])
	if err != nil {
		return Level{}, err
	}
	gap := func(level Level) int { return max(level.Mines-last.Count(), last.Count()-level.Mines) }
	return slices.MinFunc(levels, func(a, b Level) int { return gap(a) - gap(b) }), nil
}
