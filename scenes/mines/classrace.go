package mines

import (
	"fmt"
	"time"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/engine/room"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

// classRace is what Mine clearing offers to a live class.
var classRace = contract.Activity{
	ID: race.ActivityID, Title: "A mine race",
	About: "Everyone writes a script for one field, against a timer. Then see the scores against par, and play any run.",
	Done:  "have a script", EndsFirst: true,
	NewPlan: newClassPlan, NewProjection: newClassProjection, NewDesk: newClassDesk,
}

// heat is one round of a class's race, as its terms tell it.
type heat struct {
	field *mines.Field
	// best is the solver's run. It is nil before the reveal, and if none was found. It is par if proven is set.
	best   *mines.Run
	proven bool
}

// heatOf returns a heat with no field if the round is nil, or its field cannot be read.
func heatOf(round *room.Round) (h heat) {
	if round == nil {
		return h
	}
	field, err := race.ParseField(round.Terms[race.FieldTerm])
	if err != nil {
		return h
	}
	h.field, h.proven = field, round.Terms[race.ParTerm] != ""
	h.best = h.run(round.Terms[race.BestTerm])
	return h
}

// run plays a script as it was handed in. It returns nil for no script.
func (h heat) run(part string) *mines.Run {
	script, err := race.ParsePart(part)
	if err != nil || len(script) == 0 {
		return nil
	}
	return mines.Play(h.field, script)
}

// par says what the scores are measured against.
func (h heat) par() string {
	switch {
	case h.best == nil:
		return "Par is unknown"
	case h.proven:
		return fmt.Sprint("Par is ", h.best.Score())
	}
	return fmt.Sprint("The solver's best is ", h.best.Score())
}

// bestLane is for a heat that has a best run.
func (h heat) bestLane() lane {
	return lane{ui.Either(h.proven, "Par", "The solver"), kind.Nobody, h.best}
}

// timerOf returns what is left of a round's timer, which has run for some time since the class was as it is shown.
func timerOf(class *room.Class, since time.Duration) time.Duration {
	if class.Left == nil {
		return 0
	}
	return max(0, time.Duration(*class.Left)*time.Millisecond-since)
}
