// Package upload writes a class's marks in the form that its course site takes back.
package upload

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/handins"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// The files that Write may make in a folder of marks.
const (
	gradesFile   = "upload.csv"
	feedbackFile = "feedback.zip"
)

// Mark is a student's result.
type Mark struct {
	Name, ID string
	// Score is nil for work that is missing or not graded.
	Score *int
	// Page is the student's feedback, as a slash path in the folder of marks.
	Page string
}

// ErrColumn is in the error for a column that cannot take the marks.
var ErrColumn = errors.New("the marks cannot go in that column")

// Form is a class list, with a place for each mark.
type Form struct {
	list handins.List
	// kept has the places of the list's columns that are copied.
	kept []int
	// column takes the marks. It is -1 for a new one, which has the title.
	column int
	title  string
	// maximum gives the cell that holds what a row's mark is out of. It is nil for a new column.
	maximum func(handins.ListRow) string
	// unfit says why this list cannot be sent back.
	unfit string
}

// Prepare finds the place for the marks, so that a mistake shows before any grading.
// For Canvas, chosen is the title of an assignment's column, and usual stands in if that is empty.
func Prepare(list handins.List, chosen, usual string) (Form, error) {
	switch {
	case list.Site == handins.Canvas:
		return canvasForm(list, cmp.Or(strings.TrimSpace(chosen), usual))
	case list.Site == handins.Moodle:
		return moodleForm(list), nil
	case chosen != "":
		return Form{}, fmt.Errorf("%w: it needs Canvas's export of its gradebook as the class list", ErrColumn)
	}
	return Form{}, nil
}

// Write makes the files for the site, once the students' pages are in the folder, and returns their paths.
// full is the score that earns the site's maximum, or 0 if that is not known.
func (f Form) Write(folder string, marks []Mark, full int, listener classroom.Listener) (written []string, err error) {
	grades := filepath.Join(folder, gradesFile)
	if f.list.Site == handins.ByHand {
		warnIfOld(grades, listener)
		return nil, nil
	}
	records, err := f.records(byID(marks), full)
	if err != nil {
		listener.Warnf("%s: warning: %s was not written, because %v", f.list.Path, gradesFile, err)
		warnIfOld(grades, listener)
	} else {
		if err := csvfile.SaveRecords(grades, records, f.separator()); err != nil {
			return nil, err
		}
		written = append(written, grades)
		f.warnOfGaps(marks, listener)
		f.warnOfChanges(byID(marks), full, listener)
	}
	if f.list.Site != handins.Moodle {
		return written, nil
	}
	if err := f.WriteFeedback(folder, marks); err != nil {
		return written, err
	}
	return append(written, filepath.Join(folder, feedbackFile)), nil
}

func byID(marks []Mark) map[string]Mark {
	found := map[string]Mark{}
	for _, mark := range marks {
		found[mark.ID] = mark
	}
	return found
}

func warnIfOld(path string, listener classroom.Listener) {
	if _, err := os.Stat(path); err == nil {
		listener.Warnf("%s: warning: this is from an earlier run, and does not have today's marks", path)
	}
}

func (f Form) warnOfGaps(marks []Mark, listener classroom.Listener) {
	listed := map[string]bool{}
	for _, row := range f.list.Rows {
		listed[row.ID] = true
	}
	for _, mark := range marks {
		if mark.Score != nil && !listed[mark.ID] {
			listener.Warnf("%s: warning: the mark of %s (id %s) is left out, since that id is not on the class list",
				gradesFile, textfile.Quote(mark.Name), textfile.Quote(mark.ID))
		}
	}
	if f.column < 0 {
		listener.Warnf("%s: warning: no assignment in it is called %s, so Canvas will offer to make one", f.list.Path, textfile.Quote(f.title))
	}
}

// warnOfChanges names each student whose mark on the site, which the teacher may have typed, is not the one in the upload.
func (f Form) warnOfChanges(marks map[string]Mark, full int, listener classroom.Listener) {
	for _, row := range f.list.Rows {
		there := plain(cell(row.Cells, f.column))
		grade, _ := f.grade(row, marks[row.ID], full) // it has just been written
		if row.ID == "" || there == "" || there == "-" || sameGrade(there, grade) {
			continue
		}
		change := "replaces it with " + grade
		if grade == "" {
			change = "has an empty cell, which can clear it"
		}
		listener.Warnf("%s: warning: %s (id %s) has the mark %s on the site, and this file %s. To keep that mark, delete the row",
			gradesFile, textfile.Quote(row.Name), textfile.Quote(row.ID), textfile.Quote(there), change)
	}
}

// sameGrade allows for the ways to write a number, such as 7, 7.00 and 7,00.
func sameGrade(a, b string) bool {
	first, firstErr := strconv.ParseFloat(strings.Replace(a, ",", ".", 1), 64)
	second, secondErr := strconv.ParseFloat(strings.Replace(b, ",", ".", 1), 64)
	return firstErr == nil && secondErr == nil && first == second
}

// separator is a comma, which both sites expect, except that Canvas takes its own semicolons back.
func (f Form) separator() rune {
	if f.list.Site == handins.Canvas && f.list.Separator == ';' {
		return ';'
	}
	return ','
}

func (f Form) records(marks map[string]Mark, full int) ([][]string, error) {
	switch {
	case f.unfit != "":
		return nil, errors.New(f.unfit)
	case full <= 0:
		return nil, errors.New("full marks are not known while a field has no par")
	case f.list.Site == handins.Canvas:
		return f.canvasRecords(marks, full)
	}
	return f.moodleRecords(marks, full)
}

// copied returns the cells that go back as they came. Students choose their own names, so none may run as a formula.
func (f Form) copied(cells []string) (copied []string) {
	for _, column := range f.kept {
		text := cell(cells, column)
		if f.list.Site != handins.Moodle || !feedbackHeading.MatchString(f.list.Header[column]) {
			text = csvfile.NoFormula(text)
		}
		copied = append(copied, text)
	}
	return copied
}

func cell(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// grade scales a row's mark to its maximum, and is empty if it has none.
func (f Form) grade(row handins.ListRow, mark Mark, full int) (string, error) {
	if mark.Score == nil {
		return "", nil
	}
	if f.maximum == nil {
		return strconv.Itoa(*mark.Score), nil
	}
	most, err := parseMaximum(f.maximum(row))
	if err != nil {
		return "", fmt.Errorf("on line %d %w", row.Line, err)
	}
	return most.scale(*mark.Score, full), nil
}
