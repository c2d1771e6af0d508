package classrace

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/engine/room/lecture"
)

func (r rules) Think(_ context.Context, turn lecture.Turn) (string, error) {
	return r.write(turn.Rand), nil
}

// StandIn writes nothing for a person. A computer student has a script however soon the round is ended.
func (r rules) StandIn(turn lecture.Turn) string {
	if !turn.Computer {
		return ""
	}
	return r.write(turn.Rand)
}

// write returns a computer student's script, with no search. Half of them start from the solver's, and
// most of those spoil it with a needless word. The others try by eye a few times, and some do not finish.
func (r rules) write(chance *rand.Rand) string {
	const mostTries = 12
	if r.best != nil && chance.IntN(2) == 0 {
		script := r.best
		for _, needless := range []mines.Action{mines.North, mines.Alpha}[:chance.IntN(3)] {
			script = withAction(script, needless)
		}
		return race.FormatPart(script)
	}
	kept := byEye(r.field, chance)
	for range chance.IntN(mostTries) {
		if run := byEye(r.field, chance); run.Score() > kept.Score() {
			kept = run
		}
	}
	script := kept.Script
	if len(script) > 1 && chance.IntN(4) == 0 {
		script = script[:len(script)-1]
	}
	return race.FormatPart(script)
}

// byEye goes for the most urgent mine, again and again, until the field is clear or the run has failed.
func byEye(field *mines.Field, chance *rand.Rand) *mines.Run {
	run := mines.Play(field, nil)
	for run.Ending == mines.MinesLeft {
		mine, _ := run.Shallowest(run.Steps())
		script := run.Script
		for _, action := range attack(run.Frames[run.Steps()].Vessel, mine.At, chance) {
			script = withAction(script, action)
		}
		run = mines.Play(field, script)
	}
	return run
}

// attack returns a short way to a cell from which a pattern hits a mine, and then that pattern.
func attack(vessel, mine mines.Point, chance *rand.Rand) (actions []mines.Action) {
	const carelessness = 2.5 // moves
	least := math.Inf(1)
	for _, pattern := range mines.Patterns() {
		for _, offset := range pattern.Offsets() {
			route := mines.Route(vessel, mines.Point{X: mine.X - offset.X, Y: mine.Y - offset.Y})
			if cost := float64(len(route)) + carelessness*chance.Float64(); cost < least {
				least, actions = cost, slices.Concat(route, []mines.Action{pattern})
			}
		}
	}
	return actions
}

// withAction returns a copy of a script, with an action in its last step if that has room, and otherwise in a new one.
func withAction(script mines.Script, action mines.Action) mines.Script {
	step := mines.Step{action}
	if last := len(script) - 1; last >= 0 {
		if _, blocked := script[last].Blocks(action); !blocked {
			script, step = script[:last], slices.Concat(script[last], step)
		}
	}
	return slices.Concat(script, mines.Script{step})
}
