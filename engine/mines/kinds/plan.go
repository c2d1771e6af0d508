// Package kinds holds the kinds of Mine clearing: a race, and the sandbox, missions and homework, whose work is a Plan.
package kinds

import (
	"errors"
	"fmt"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Plan is a field and a script for it.
type Plan struct {
	Field *mines.Field
	// Script is as it was typed, and may have mistakes.
	Script string
	Title  string
	// FieldName and ScriptName are those of its files.
	FieldName, ScriptName string

	// BySolver marks a script that began as the solver's. Only earlier releases saved those.
	BySolver bool
	// Untouched is set until the player edits what came from the sample or a file, which can give it again.
	Untouched bool

	// Mission has an ID if the plan is for one.
	Mission missions.Mission

	// Briefing is a homework's. SetHere marks one that this user set, and was not given.
	Briefing string
	SetHere  bool
}

// What the files of a plan are called until they have names.
const (
	UsualFieldName  = "my.field"
	UsualScriptName = "my.script"
)

func newPlan(field *mines.Field) Plan {
	return Plan{Field: field, FieldName: UsualFieldName, ScriptName: UsualScriptName}
}

func emptyPlan() Plan {
	empty, _ := mines.NewField(7, 7, nil)
	return newPlan(empty)
}

// longestScript is the most characters that a plan holds. The longest script that can be run has 1.2 million.
const longestScript = 2_000_000

// CheckScriptSize refuses text that is past a script's limits, without reading it.
func CheckScriptSize(text string) error {
	if len(text) > longestScript {
		return fmt.Errorf("a script has at most %d lines and %d million characters", mines.MaxSteps, longestScript/1_000_000)
	}
	if fault, long := errors.AsType[*textfile.Error](mines.CheckLength(textfile.File{Text: text})); long {
		return errors.New(fault.Problem)
	}
	return nil
}

func tidyScript(text string) string {
	return strings.ReplaceAll(textfile.New("", text).Text, "\t", " ")
}

// Origin returns where the script came from.
func (p Plan) Origin() timeline.Origin {
	switch {
	case p.BySolver:
		return timeline.Solver
	case p.IsSample():
		return timeline.Sample
	}
	return timeline.Own
}

// Run carries out the script as far as its first mistake, which it also returns if there is one.
func (p Plan) Run() (*mines.Run, *textfile.Error) {
	script, err := mines.ParseDraft(textfile.File{Text: p.Script})
	mistake, _ := errors.AsType[*textfile.Error](err)
	return mines.Play(p.Field, script), mistake
}

// ScriptFile returns the script as it is saved.
func (p Plan) ScriptFile() string {
	lastLine := strings.LastIndexByte(p.Script, '\n') + 1
	if strings.TrimSpace(p.Script[lastLine:]) == "" { // ending a blank line would make it a step
		return p.Script[:lastLine]
	}
	return p.Script + "\n"
}

func (p Plan) size() int { return len(p.Script) + p.Field.Width()*p.Field.Height() }
