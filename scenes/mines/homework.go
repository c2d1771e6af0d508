package mines

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/ui"
)

// Homework is a kind of its own, so that an older release refuses its links and does not open them with the solver.
const homeworkKind = "homework"

// stemTerm is the name of a homework's files, without their endings. It is the last term in a link.
const stemTerm = "name"

const longestBriefing = 2000 // characters

func fitsBriefing(text string) error {
	if utf8.RuneCountInString(text) > longestBriefing {
		return fmt.Errorf("a briefing has at most %d characters", longestBriefing)
	}
	return nil
}

// newHomework returns a homework with no script yet. The words are tidied here alone, so that the same
// homework has the same link whether it was set, followed or saved.
func newHomework(field *mines.Field, title, briefing, stem string) sheet {
	lines := strings.Split(briefing, "\n")
	for i, line := range lines {
		lines[i] = timeline.Caption(line, longestBriefing)
	}
	stem = safeStem(stem)
	return sheet{
		Mission:   missions.Mission{Field: field, Briefing: strings.TrimSpace(strings.Join(lines, "\n"))},
		title:     cmp.Or(timeline.Caption(title, timeline.LongestTitle), stem),
		fieldName: stem + ".field", scriptName: stem + ".script",
	}
}

func (s sheet) stem() string { return strings.TrimSuffix(s.fieldName, ".field") }

// homeworkLink returns the task, with nobody's script.
func (s sheet) homeworkLink() timeline.Record {
	terms := timeline.Terms{fieldTerm: s.fieldOnOneLine(), briefingTerm: s.Briefing, stemTerm: s.stem()}
	return timeline.Record{Label: timeline.Label{Kind: homeworkKind, Title: s.title}, Setup: timeline.Setup{Terms: terms}}
}

func (s sheet) homeworkRecord() timeline.Record {
	record := s.homeworkLink()
	record.Terms[scriptTerm] = s.script
	record.Origin = ui.Either(s.setHere, timeline.Own, timeline.Linked)
	return record
}

func readHomework(_ context.Context, record timeline.Record) (sheet, error) {
	terms := record.Terms
	if terms[stemTerm] == "" { // what is left of a field that was cut may well be another field
		return sheet{}, errors.New("this homework has no name, which comes last. Check that all of the link was copied")
	}
	field, err := fieldOf(terms)
	if err = cmp.Or(err, fitsBriefing(terms[briefingTerm])); err != nil {
		return sheet{}, err
	}
	homework := newHomework(field, record.Title, terms[briefingTerm], terms[stemTerm])
	homework.script, homework.setHere = terms[scriptTerm], record.Origin == timeline.Own
	return homework, nil
}

// noHomework reports that a sheet is the tab's first, which only stands in until there is one.
func (s sheet) noHomework() bool { return s.title == "" }

func (s sheet) homeworkPreview() contract.Preview {
	preview := s.preview()
	preview.Players = ui.Either(s.setHere, "Homework that you set: ", "Homework: ") + s.stem() + ", " + s.measures()
	return preview
}

var homeworkFormat = &session.WorkKind[sheet]{
	Title:     "Mine clearing: Homework",
	AboutLink: "It opens this homework, and holds no script.",
	Preview:   sheet.homeworkPreview,
	Format: &kind.Format[sheet]{
		ID: homeworkKind, Terms: []string{fieldTerm, briefingTerm, stemTerm},
		Task: true,
		Read: readHomework, Write: sheet.homeworkRecord, Shared: sheet.homeworkLink, Size: sheet.size,
		First: emptySheet, Blank: sheet.noHomework,
	},
}
