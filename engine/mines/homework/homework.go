// Package homework is a field that a teacher sets, with its words, and its form as a record and a link.
package homework

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Kind is the ID of homework in saves and links. It is a kind of its own, so that an older release refuses its
// links and does not open them with the solver.
const Kind = "homework"

// The terms of a homework. A link has them in this order, so one that was cut short has no name.
const (
	BriefingTerm = "briefing"
	FieldTerm    = "field"
	NameTerm     = "name"
)

// LongestBriefing is in characters.
const LongestBriefing = 2000

// Homework is the task alone, with nobody's script.
type Homework struct {
	Title, Briefing string
	Field           *mines.Field
	// Name is that of its files, without their endings: reef.script is graded on reef.field.
	Name string
}

// New tidies the words, so that the same homework has the same link whether it was set, followed or saved.
func New(field *mines.Field, title, briefing, name string) Homework {
	lines := strings.Split(briefing, "\n")
	for i, line := range lines {
		lines[i] = timeline.Caption(line, LongestBriefing)
	}
	name = SafeName(name)
	return Homework{
		Title:    cmp.Or(timeline.Caption(title, timeline.LongestTitle), name),
		Briefing: strings.TrimSpace(strings.Join(lines, "\n")),
		Field:    field,
		Name:     name,
	}
}

// CheckTitle refuses a title that is too long.
func CheckTitle(text string) error {
	if utf8.RuneCountInString(text) > timeline.LongestTitle {
		return fmt.Errorf("a title has at most %d characters", timeline.LongestTitle)
	}
	return nil
}

// CheckBriefing refuses a briefing that is too long.
func CheckBriefing(text string) error {
	if utf8.RuneCountInString(text) > LongestBriefing {
		return fmt.Errorf("a briefing has at most %d characters", LongestBriefing)
	}
	return nil
}

// Record returns the homework as it is linked. Its Fragment is the link's text.
func (h Homework) Record() timeline.Record {
	return timeline.Record{
		Label: timeline.Label{Kind: Kind, Title: h.Title},
		Setup: timeline.Setup{Terms: timeline.Terms{BriefingTerm: h.Briefing, FieldTerm: h.Field.OneLine(), NameTerm: h.Name}},
	}
}

// Read returns the homework in a record from a save or a link.
func Read(record timeline.Record) (Homework, error) {
	terms := record.Terms
	field, err := readField(Kind, terms)
	if err != nil {
		return Homework{}, err
	}
	if err := CheckBriefing(terms[BriefingTerm]); err != nil {
		return Homework{}, err
	}
	return New(field, record.Title, terms[BriefingTerm], terms[NameTerm]), nil
}

// readField refuses a homework with no name, since what is left of a field that was cut may well be another field.
func readField(kind string, terms timeline.Terms) (*mines.Field, error) {
	if kind == Kind && terms[NameTerm] == "" {
		return nil, errors.New("this homework has no name, which comes last. Check that all of the link was copied")
	}
	return mines.ParseOneLine(terms[FieldTerm])
}

// IsLink reports whether a file holds only a link to a field, as the file that a teacher hands out does.
func IsLink(file textfile.File) bool {
	text := timeline.BareLink(file.Text)
	return !strings.Contains(text, "\n") && timeline.ParseLink(text).Has(FieldTerm)
}

// ReadLink returns what grading needs of the link in a file. A link to the Sandbox has a field but no name.
// Its errors are *textfile.Error.
func ReadLink(file textfile.File) (field *mines.Field, name string, err error) {
	const mend = "save the homework again, or copy all of its link"
	terms, err := timeline.ParseLink(timeline.BareLink(file.Text)).Values("game", FieldTerm, NameTerm)
	if err != nil {
		return nil, "", file.Errorf(1, "the link is damaged, since %v; %s", err, mend)
	}
	field, err = readField(terms["game"], terms)
	if err != nil {
		return nil, "", file.Errorf(1, "the link is cut short or its field is damaged; %s", mend)
	}
	return field, terms[NameTerm], nil
}
