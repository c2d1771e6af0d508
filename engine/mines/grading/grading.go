// Package grading runs a class's scripts on one or more fields.
package grading

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"

	"quartet/engine/mines"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// Exercise is a field that scripts are graded on.
type Exercise struct {
	Name  string
	Field *mines.Field
	// Par is nil when no script is known to pass.
	Par *int
}

// Row is one script's grade on one field.
type Row struct {
	Script string `json:"script"`
	Field  string `json:"field"`
	// Result is pass, fail or error. An error has no Score.
	Result string `json:"result"`
	Score  *int   `json:"score"`
	Par    *int   `json:"par"`
	Reason string `json:"reason"`
}

// Grade returns a row for each script and exercise. A script that cannot be read gets the error in its rows.
func Grade(paths []string, exercises []Exercise) []Row {
	rows := make([]Row, 0, len(paths)*len(exercises))
	for _, path := range paths {
		script, err := read(path)
		rows = append(rows, rowsOf(path, script, err, exercises)...)
	}
	return rows
}

// GradeFrom is Grade for one script that is not on the disk.
func GradeFrom(name string, source io.Reader, exercises []Exercise) []Row {
	file, err := textfile.Read(name, source)
	var script mines.Script
	if err == nil {
		script, err = mines.ParseScript(file)
	}
	return rowsOf(name, script, err, exercises)
}

// Refused returns the rows of a file that could not be read.
func Refused(name string, err error, exercises []Exercise) []Row {
	return rowsOf(name, nil, err, exercises)
}

func rowsOf(name string, script mines.Script, err error, exercises []Exercise) []Row {
	if !utf8.ValidString(name) { // CSV and JSON are UTF-8, and two such names must stay apart
		name = strconv.Quote(name)
	}
	rows := make([]Row, len(exercises))
	for i, exercise := range exercises {
		row := Row{Script: name, Field: exercise.Name, Par: exercise.Par}
		if err != nil {
			row.Result, row.Reason = "error", Describe(err)
		} else {
			run := mines.Play(exercise.Field, script)
			row.Result, row.Score, row.Reason = run.Verdict(), new(run.Score()), run.Reason()
		}
		rows[i] = row
	}
	return rows
}

func read(path string) (mines.Script, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would hold up the whole class
		return nil, errors.New("this is a link to a folder, a folder that cannot be listed, or a device")
	}
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	return mines.ParseScript(file)
}

// Describe words a script's error as a row's Reason, without the file's name.
func Describe(err error) string {
	fault, inFile := errors.AsType[*textfile.Error](err)
	switch {
	case !inFile:
		return err.Error()
	case fault.Line == 0:
		return fault.Problem
	}
	return fmt.Sprintf("line %d: %s", fault.Line, fault.Problem)
}

// Table lays the rows out as a table.
func Table(rows []Row) csvfile.Table {
	table := csvfile.Table{Columns: []string{"script", "field", "result", "score", "par", "reason"}}
	for _, r := range rows {
		table.Rows = append(table.Rows, []any{r.Script, r.Field, r.Result, csvfile.Optional(r.Score), csvfile.Optional(r.Par), r.Reason})
	}
	return table
}
