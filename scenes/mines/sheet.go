package mines

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// sheet is a field and a script for it: what a bench edits, and what Your games keeps.
type sheet struct {
	// Mission has only a Field in the sandbox, and in a homework a Briefing too.
	missions.Mission
	script                       string
	title, fieldName, scriptName string
	// bySolver is set while the script is the solver's, or made from it. ownID is then the sheet that it was shown in place of.
	bySolver bool
	ownID    string
	// untouched is set until the user edits what came from the solver or a file, which can give it again.
	untouched bool
	// setHere marks a homework that this user set, and was not given.
	setHere bool
}

// The terms of a sheet. Only the first four come from links.
const (
	fieldTerm      = "field"
	scriptTerm     = "script"
	fieldNameTerm  = "field-name"
	scriptNameTerm = "script-name"
	missionTerm    = "mission"
	briefingTerm   = "briefing"
	parTerm        = "par"
	ownTerm        = "own"
	untouchedTerm  = "untouched"
)

const usualFieldName, usualScriptName = "my.field", "my.script"

// longestScript is the most characters that the editor holds. The longest script that can be run has 1.2 million.
const longestScript = 2_000_000

// fitsScript refuses text that is past a script's limits, without reading it.
func fitsScript(text string) error {
	if len(text) > longestScript {
		return fmt.Errorf("a script has at most %d lines and %d million characters", mines.MaxSteps, longestScript/1_000_000)
	}
	if fault, long := errors.AsType[*textfile.Error](mines.CheckLength(textfile.File{Text: text})); long {
		return errors.New(fault.Problem)
	}
	return nil
}

// origin is where the script came from, which decides what it can earn.
func (s sheet) origin() timeline.Origin {
	switch {
	case s.bySolver:
		return timeline.Solver
	case s.Name == sampleName:
		return timeline.Sample
	}
	return timeline.Own
}

func (s sheet) size() int { return len(s.script) + s.Field.Width()*s.Field.Height() }

func (s sheet) measures() string {
	return fmt.Sprintf("%d×%d, %s", s.Field.Width(), s.Field.Height(), wording.Count(s.Field.Count(), "mine"))
}

func (s sheet) fieldOnOneLine() string {
	return strings.ReplaceAll(strings.TrimSpace(s.Field.String()), "\n", "/")
}

// scriptFile returns the script as it is saved.
func (s sheet) scriptFile() string {
	lastLine := strings.LastIndexByte(s.script, '\n') + 1
	if strings.TrimSpace(s.script[lastLine:]) == "" { // ending a blank line would make it a step, and change the score
		return s.script[:lastLine]
	}
	return s.script + "\n"
}

// link returns the field and the script, to be opened in a sandbox.
func (s sheet) link() timeline.Record {
	terms := timeline.Terms{fieldTerm: s.fieldOnOneLine(), scriptTerm: s.script}
	if s.fieldName != usualFieldName {
		terms[fieldNameTerm] = s.fieldName
	}
	if s.scriptName != usualScriptName {
		terms[scriptNameTerm] = s.scriptName
	}
	return timeline.Record{Label: timeline.Label{Kind: "sandbox", Title: cmp.Or(s.title, s.Name)}, Setup: timeline.Setup{Terms: terms}}
}

func (s sheet) record() timeline.Record {
	record := s.link()
	record.Origin = s.origin()
	record.Terms[ownTerm], record.Terms[untouchedTerm] = s.ownID, ui.Either(s.untouched, "yes", "")
	if s.Name != "" {
		record.Terms[missionTerm], record.Terms[briefingTerm], record.Terms[parTerm] = s.Name, s.Briefing, strconv.Itoa(s.Par)
	}
	maps.DeleteFunc(record.Terms, func(_, value string) bool { return value == "" })
	return record
}

// fileName makes a name from a link safe to offer in the Save dialog.
func fileName(name, usual string) string {
	return cmp.Or(timeline.Caption(name[strings.LastIndexAny(name, `/\`)+1:], 255), usual)
}

func scriptOf(record timeline.Record) sheet {
	terms := record.Terms
	return sheet{
		script: terms[scriptTerm], fieldName: fileName(terms[fieldNameTerm], usualFieldName), scriptName: fileName(terms[scriptNameTerm], usualScriptName),
		bySolver: record.Origin == timeline.Solver, ownID: terms[ownTerm], untouched: terms[untouchedTerm] != "",
	}
}

func fieldOf(terms timeline.Terms) (*mines.Field, error) {
	return mines.ParseField(textfile.New(fieldTerm, strings.ReplaceAll(terms[fieldTerm], "/", "\n")))
}

func tidyScript(text string) string {
	return strings.ReplaceAll(textfile.New("", text).Text, "\t", " ")
}

func readSandbox(_ context.Context, record timeline.Record) (s sheet, err error) {
	s = scriptOf(record)
	if record.Origin == timeline.Linked {
		if err := fitsScript(s.script); err != nil {
			return s, err
		}
		s.script = tidyScript(s.script)
	}
	s.title = record.Title
	s.Field, err = fieldOf(record.Terms)
	return s, err
}

// readShortLink takes a script with a semicolon between its steps, and refuses a mistake in it.
func readShortLink(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	values[scriptTerm] = strings.ReplaceAll(values[scriptTerm], ";", "\n")
	_, err := mines.ParseScript(textfile.New(scriptTerm, values[scriptTerm]))
	return timeline.Record{Setup: timeline.Setup{Terms: values}}, err
}

func emptySheet() sheet {
	empty, _ := mines.NewField(7, 7, nil)
	return sheet{Mission: missions.Mission{Field: empty}, fieldName: usualFieldName, scriptName: usualScriptName}
}

var sandboxFormat = &session.WorkKind[sheet]{
	Title:   "Mine clearing: Sandbox",
	Preview: sheet.preview,
	Format: &kind.Format[sheet]{
		ID: "sandbox", Terms: []string{fieldTerm, scriptTerm, fieldNameTerm, scriptNameTerm},
		Short: &kind.ShortLink{Keys: []string{fieldTerm, scriptTerm}, Read: readShortLink},
		Read:  readSandbox, Write: sheet.record, Shared: sheet.link, Size: sheet.size,
		First: emptySheet,
		Blank: func(s sheet) bool { return s.untouched || s.script == "" && s.Field.Count() == 0 },
	},
}

func (s sheet) result() string {
	script, err := mines.ParseScript(textfile.File{Text: s.script})
	switch fault, wrong := errors.AsType[*textfile.Error](err); {
	case wrong:
		return fmt.Sprint("A mistake on line ", fault.Line)
	case len(script) == 0:
		return "No script yet"
	}
	return wording.Count(len(script), "step") + "; when run, " + mines.Play(s.Field, script).Result()
}

func (s sheet) preview() contract.Preview {
	about := s.measures()
	if s.bySolver {
		about += ", from the solver's script"
	} else if s.Name == "" {
		about = s.fieldName + ", " + about
	}
	return contract.Preview{
		Players: about, Result: s.result(), Picture: func(p graph.Pen) {
			drawFromAbove(p, graph.R(6, 6, art.PictureWidth-12, art.PictureHeight-12), s.Field)
		},
		Purposes: []contract.Purpose{contract.Continue, contract.Replay},
	}
}
