package kinds

import (
	"cmp"
	"context"
	"maps"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The terms of a plan. Only the first four come from links.
const (
	fieldTerm      = "field"
	scriptTerm     = "script"
	fieldNameTerm  = "field-name"
	scriptNameTerm = "script-name"
	untouchedTerm  = "untouched"
)

const sandboxID = "sandbox"

// Sandbox is a plan on a field of the player's own.
var Sandbox = &kind.Format[Plan]{
	ID:     sandboxID,
	Terms:  []string{fieldTerm, scriptTerm, fieldNameTerm, scriptNameTerm},
	Short:  &kind.ShortLink{Keys: []string{fieldTerm, scriptTerm}, Read: readShortLink},
	Read:   readSandbox,
	Write:  writeSandbox,
	Shared: sandboxLink,
	First:  emptyPlan,
	Blank:  func(p Plan) bool { return p.Untouched || p.Script == "" && p.Field.Count() == 0 },
	Size:   Plan.size,
}

func sandboxLink(p Plan) timeline.Record {
	terms := timeline.Terms{fieldTerm: p.Field.OneLine(), scriptTerm: p.Script}
	if p.FieldName != UsualFieldName {
		terms[fieldNameTerm] = p.FieldName
	}
	if p.ScriptName != UsualScriptName {
		terms[scriptNameTerm] = p.ScriptName
	}
	return timeline.Record{Label: timeline.Label{Kind: sandboxID, Title: p.Title}, Setup: timeline.Setup{Terms: terms}}
}

func writeSandbox(p Plan) timeline.Record {
	record := sandboxLink(p)
	record.Origin = p.Origin()
	if p.Untouched {
		record.Terms[untouchedTerm] = "yes"
	}
	return withoutEmptyTerms(record)
}

func withoutEmptyTerms(record timeline.Record) timeline.Record {
	maps.DeleteFunc(record.Terms, func(_, value string) bool { return value == "" })
	return record
}

func readSandbox(_ context.Context, record timeline.Record) (p Plan, err error) {
	p = readScript(record)
	if record.Origin == timeline.Linked {
		if err := CheckScriptSize(p.Script); err != nil {
			return p, err
		}
		p.Script = tidyScript(p.Script)
	}
	p.Title = record.Title
	p.Field, err = mines.ParseOneLine(record.Terms[fieldTerm])
	return p, err
}

// readScript returns what the sandbox and missions save alike: all but the field and the title.
func readScript(record timeline.Record) Plan {
	terms := record.Terms
	return Plan{
		Script:     terms[scriptTerm],
		FieldName:  cmp.Or(safeFileName(terms[fieldNameTerm]), UsualFieldName),
		ScriptName: cmp.Or(safeFileName(terms[scriptNameTerm]), UsualScriptName),
		BySolver:   record.Origin == timeline.Solver,
		Untouched:  terms[untouchedTerm] != "",
	}
}

// safeFileName makes a name from a link safe to offer in the Save dialog.
func safeFileName(name string) string {
	return timeline.Caption(name[strings.LastIndexAny(name, `/\`)+1:], 255)
}

// readShortLink takes a script with a semicolon between its steps, and refuses a mistake in it.
func readShortLink(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	values[scriptTerm] = strings.ReplaceAll(values[scriptTerm], ";", "\n")
	_, err := mines.ParseScript(textfile.New(scriptTerm, values[scriptTerm]))
	return timeline.Record{Setup: timeline.Setup{Terms: values}}, err
}
