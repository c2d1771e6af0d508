// Package scriptmarks gives each student of a class one score for each field, and writes their feedback.
package scriptmarks

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/mines"
	"quartet/engine/mines/grading"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// Field is a field that was set.
type Field struct {
	grading.Exercise
	// Stem heads the field's column, and is looked for in the names of scripts.
	Stem string
	// Proven is set when no script can beat Par.
	Proven bool
}

// Homework is the fields that were set together.
type Homework []Field

// Mark is one student's result.
type Mark struct {
	handins.Student
	// Answers has one for each field, which is nil where there is no script.
	Answers []*Answer
}

// Answer is a script that was graded on a field.
type Answer struct {
	File, Text string
	// Run is nil if the script is broken, and then Fault says why.
	Run   *mines.Run
	Fault string
}

func (a *Answer) Score() int {
	if a.Run == nil {
		return 0
	}
	return a.Run.Score()
}

func (m Mark) Total() (total int) {
	for _, answer := range m.Answers {
		if answer != nil {
			total += answer.Score()
		}
	}
	return total
}

// AllNotes begins with what the course site knew.
func (m Mark) AllNotes() []string {
	switch {
	case !m.HandedIn:
		return append([]string{"nothing was handed in"}, m.Notes...)
	case m.Late:
		return append([]string{"late"}, m.Notes...)
	}
	return append([]string{}, m.Notes...)
}

func (m *Mark) notef(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

// Check refuses fields whose scripts or columns could not be told apart.
func (h Homework) Check() error {
	for i, field := range h {
		file, stem := textfile.File{Name: field.Name}, fold(field.Stem)
		if slices.Contains([]string{"student", "id", "total", "notes"}, stem) {
			return file.Errorf(0, "the grades have a column %s already; rename this field", textfile.Quote(stem))
		}
		if twin := slices.IndexFunc(h[:i], func(other Field) bool { return fold(other.Stem) == stem }); twin >= 0 {
			return file.Errorf(0, "this and %s are both called %s, so their scripts cannot be told apart; rename one", h[twin].Name, textfile.Quote(stem))
		}
	}
	return nil
}

// Options says how this homework's hand-ins are to be read.
func (h Homework) Options(except []string) handins.Options {
	return handins.Options{Except: except, KeepNumbers: true, Wanted: mayBeScript, ZipsAsFolders: true}
}

// Grade runs one script of the student's on each field.
func (h Homework) Grade(student handins.Student) Mark {
	mark := Mark{Student: student, Answers: make([]*Answer, len(h))}
	mark.Files, mark.Notes = nil, nil
	for i, chosen := range h.choose(student.Files, &mark) {
		if chosen != nil {
			mark.Answers[i] = chosen.answer(h[i], &mark)
		}
	}
	mark.Notes = slices.Concat(student.Notes, handins.FewNotes(mark.Notes))
	return mark
}

func (c *candidate) answer(field Field, mark *Mark) *Answer {
	answer := &Answer{File: c.Original, Text: excerpt(c.script.Text)}
	if c.isReport {
		mark.notef("%s: ran the script inside the report %s", field.Stem, c.shown())
		if c.ranOn != nil && c.ranOn.String() != field.Field.String() {
			mark.notef("%s: that report was made on another field", field.Stem)
		}
	}
	script, err := mines.ParseScript(c.script)
	if c.fault != nil {
		err = c.fault
	}
	if err != nil {
		answer.Fault = grading.Describe(err)
		mark.notef("%s: %s", field.Stem, answer.Fault)
		return answer
	}
	answer.Run = mines.Play(field.Field, script)
	if run := answer.Run; run.SpoiltByBlankLines() {
		mark.notef("%s: blank lines end the script, which would score %d without them", field.Stem, run.Frames[run.Steps()].Tally.Score())
	} else if run.Ending == mines.ClearedEarly {
		mark.notef("%s: it scores 1 because steps are left over after the last mine", field.Stem)
	}
	return answer
}

// Table has a row for each student.
func (h Homework) Table(marks []Mark) csvfile.Table {
	table := csvfile.Table{Columns: []string{"student", "id"}}
	for _, field := range h {
		table.Columns = append(table.Columns, field.Stem)
	}
	table.Columns = append(table.Columns, "total", "notes")
	for _, mark := range marks {
		row := []any{mark.Name, csvfile.ID(mark.ID)}
		for _, answer := range mark.Answers {
			row = append(row, csvfile.Optional(scoreOf(answer)))
		}
		table.Rows = append(table.Rows, append(row, mark.Total(), strings.Join(mark.AllNotes(), "; ")))
	}
	return table
}

// Record is a row of the sheet, for JSON.
type Record struct {
	Student string          `json:"student"`
	ID      string          `json:"id"`
	Scores  map[string]*int `json:"scores"`
	Total   int             `json:"total"`
	Late    bool            `json:"late"`
	Notes   []string        `json:"notes"`
}

func (h Homework) Records(marks []Mark) []Record {
	records := make([]Record, len(marks))
	for i, mark := range marks {
		records[i] = Record{mark.Name, mark.ID, map[string]*int{}, mark.Total(), mark.Late, mark.AllNotes()}
		for j, field := range h {
			records[i].Scores[field.Stem] = scoreOf(mark.Answers[j])
		}
	}
	return records
}

func scoreOf(answer *Answer) *int {
	if answer == nil {
		return nil
	}
	return new(answer.Score())
}
