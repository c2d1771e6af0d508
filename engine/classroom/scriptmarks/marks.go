package scriptmarks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/mines"
	"quartet/engine/text/csvfile"
)

// Mark is one student's result.
type Mark struct {
	handins.Student
	// Answers has one for each field, which is nil where there is no script.
	Answers []*Answer
	// pageStands is set where the feedback that an earlier release wrote says more than a new page could.
	pageStands bool
}

// Answer is a script that was graded on a field.
type Answer struct {
	File, Text string
	// Run is nil if the script is broken, and then Fault says why.
	Run   *mines.Run
	Fault string
	// Released is the score, where that is all that an earlier release kept. There is then no Run.
	Released *int
}

// Score is 0 for a broken script.
func (a *Answer) Score() int {
	if a.Released != nil {
		return *a.Released
	}
	if a.Run == nil {
		return 0
	}
	return a.Run.Score()
}

// Total is the sum of the scores.
func (m Mark) Total() (total int) {
	for _, answer := range m.Answers {
		if answer != nil {
			total += answer.Score()
		}
	}
	return total
}

// Graded is false where it is not certain what the student's work is. There is then no score and no total.
func (m Mark) Graded() bool { return m.Doubt == "" }

func (m Mark) totalIfGraded() *int {
	if !m.Graded() {
		return nil
	}
	return new(m.Total())
}

// AllNotes begins with what the course site knew.
func (m Mark) AllNotes() []string {
	switch {
	case !m.Graded():
		return append([]string{"not graded: " + m.Doubt}, m.Notes...)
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

// mark runs one script of the student's on each field. Where there is none, any released answer counts, by the field's place.
func (set FieldSet) mark(student handins.Student, released map[int]*Answer) Mark {
	mark := Mark{Student: student, Answers: make([]*Answer, len(set))}
	mark.Notes = nil
	chosen, unplaced := set.choose(student.Files, &mark)
	mark.Doubt = cmp.Or(mark.Doubt, set.doubt(student, chosen, unplaced))
	var marked []handins.File
	for i, script := range chosen {
		switch {
		case !mark.Graded():
		case script == nil, script.doubtful && released[i] != nil:
			mark.Answers[i] = released[i]
		default:
			mark.Answers[i] = script.answer(set[i], &mark)
			marked = append(marked, script.File)
			if script.Age > 0 {
				mark.notef("%s: the newest download has no script, so the earlier one stands", set[i].Stem)
			}
		}
	}
	mark.Late = student.IsLate(marked)
	mark.Notes = slices.Concat(student.Notes, handins.FewNotes(mark.Notes))
	return mark
}

// doubt says where a script may be that a field lacks. It is empty if there is no such place.
func (set FieldSet) doubt(student handins.Student, chosen, unplaced []*candidate) string {
	const unread = "a script may be in %s, which was not read"
	isLacking := func(c *candidate) bool { return c == nil || c.doubtful }
	switch {
	case !slices.ContainsFunc(chosen, isLacking):
		return ""
	case student.Unread != "":
		return fmt.Sprintf(unread, student.Unread)
	case len(unplaced) > 0:
		return fmt.Sprintf("%s may be the script that is missing; name it for its field (%s)", unplaced[0].shown(), set.stems())
	}
	hasScript := slices.ContainsFunc(chosen, func(c *candidate) bool { return !isLacking(c) })
	for _, file := range student.Files {
		fields, _ := set.fieldsOf(file)
		isForLacking := slices.ContainsFunc(fields, func(field int) bool { return isLacking(chosen[field]) })
		if isDocument(file) && (isForLacking || !hasScript) || hasEnding(file.Name, ".pdf") && isForLacking {
			return fmt.Sprintf(unread, handins.Shorten(file.Original))
		}
	}
	return ""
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
		answer.Fault = describe(err)
		mark.notef("%s: %s", field.Stem, answer.Fault)
		return answer
	}
	run := mines.Play(field.Field, script)
	answer.Run = run
	if run.Ending == mines.ClearedEarly {
		mark.notef("%s: it scores 1 because steps are left over after the last mine", field.Stem)
	}
	return answer
}

// markTable has a row for each student.
func (set FieldSet) markTable(marks []Mark) csvfile.Table {
	table := csvfile.Table{Columns: []string{"student", "id"}}
	for _, field := range set {
		table.Columns = append(table.Columns, field.Stem)
	}
	table.Columns = append(table.Columns, "total", "notes", "late")
	for _, mark := range marks {
		row := []any{mark.Name, csvfile.ID(mark.ID)}
		for _, answer := range mark.Answers {
			row = append(row, csvfile.Optional(scoreOf(answer)))
		}
		var late any
		if mark.Late {
			late = "late"
		}
		table.Rows = append(table.Rows, append(row, csvfile.Optional(mark.totalIfGraded()), strings.Join(mark.AllNotes(), "; "), late))
	}
	return table
}

// Record is a row of the table of marks, for JSON.
type Record struct {
	Student string          `json:"student"`
	ID      string          `json:"id"`
	Scores  map[string]*int `json:"scores"`
	Total   *int            `json:"total"`
	Late    bool            `json:"late"`
	Notes   []string        `json:"notes"`
}

func (set FieldSet) records(marks []Mark) []Record {
	records := make([]Record, len(marks))
	for i, mark := range marks {
		records[i] = Record{Student: mark.Name, ID: mark.ID, Scores: map[string]*int{}, Total: mark.totalIfGraded(), Late: mark.Late, Notes: mark.AllNotes()}
		for j, field := range set {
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
