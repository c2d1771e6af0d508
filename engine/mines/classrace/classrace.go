// Package classrace is a mine race for a live class: each student writes a script for one field, against a timer.
package classrace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"time"

	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/engine/mines/solver"
	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/timeline"
)

// Activity returns the race as a host runs it.
func Activity() lecture.Activity {
	return lecture.Activity{ID: race.ActivityID, Read: read, Draw: draw, Secret: []string{race.ParTerm, race.BestTerm}}
}

const (
	usualLevel   = "easy"
	leastSeconds = 10
	// searchTime bounds the search for par, for which the start of a round waits. A fresh field needs only a moment.
	searchTime = 5 * time.Second
)

// rules implement lecture.Choices.
type rules struct {
	terms timeline.Terms
	timer time.Duration
	// field is nil until one is given or drawn. best is the solver's script for it, if one was found.
	field *mines.Field
	best  mines.Script
}

func read(terms timeline.Terms) (lecture.Rules, error) {
	seconds, err := strconv.Atoi(cmp.Or(terms[race.SecondsTerm], strconv.Itoa(race.UsualSeconds)))
	if err != nil || seconds < leastSeconds || seconds > race.MostSeconds {
		return nil, fmt.Errorf("a race's timer is from %d to %d seconds", leastSeconds, race.MostSeconds)
	}
	r := rules{terms: timeline.Terms{race.SecondsTerm: strconv.Itoa(seconds)}, timer: time.Duration(seconds) * time.Second}
	if terms[race.FieldTerm] == "" {
		level, err := race.FindLevel(cmp.Or(terms[race.LevelTerm], usualLevel))
		if err != nil {
			return nil, err
		}
		r.terms[race.LevelTerm] = level.ID
		return r, nil
	}
	if r.field, err = race.ParseField(terms[race.FieldTerm]); err != nil {
		return nil, err
	}
	r.terms[race.FieldTerm] = r.field.OneLine()
	for _, name := range Activity().Secret {
		if terms[name] != "" {
			r.terms[name] = terms[name]
		}
	}
	r.best, _ = race.ParsePart(terms[race.BestTerm]) // there may be none
	return r, nil
}

// draw gives a round its field, unless the teacher has, and works out par.
func draw(ctx context.Context, terms timeline.Terms, seed uint64) (timeline.Terms, error) {
	drawn := timeline.Terms{race.SecondsTerm: terms[race.SecondsTerm], race.FieldTerm: terms[race.FieldTerm]}
	if drawn[race.FieldTerm] == "" {
		fresh, err := race.Draw(ctx, terms, seed)
		if err != nil {
			return nil, err
		}
		maps.Copy(drawn, fresh)
	}
	field, err := race.ParseField(drawn[race.FieldTerm])
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	best, err := solver.Solve(ctx, field)
	if errors.Is(err, solver.ErrImpossible) {
		return nil, err
	}
	if err == nil {
		noteBest(drawn, best)
	}
	return drawn, nil
}

func noteBest(terms timeline.Terms, best solver.Solution) {
	terms[race.BestTerm] = race.FormatPart(best.Script)
	if best.Proven {
		terms[race.ParTerm] = strconv.Itoa(best.Score)
	}
}

func (r rules) Setup() lecture.Setup {
	const longestThought = 6 * time.Second
	return lecture.Setup{Title: "A mine race", Terms: r.terms, Timer: r.timer, Pace: longestThought}
}

func (rules) Pair(hall lecture.Hall) []room.Group { return hall.Alone() }

func (rules) Check(_ int, move string) (string, error) {
	script, err := race.ParsePart(move)
	if err != nil {
		return "", err
	}
	return race.FormatPart(script), nil
}

// Score takes a script that has been erased for none.
func (r rules) Score(group *room.Group) {
	place := &group.Places[0]
	script, _ := race.ParsePart(place.Move)
	if len(script) == 0 {
		place.Absent, place.Says, place.Points = true, "no script", "0"
		return
	}
	run := mines.Play(r.field, script)
	place.Says, place.Points = run.Result(), strconv.Itoa(run.Score())
}
