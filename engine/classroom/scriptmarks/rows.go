package scriptmarks

import (
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"

	"quartet/engine/mines"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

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

// rows runs a script on each field. If the file could not be read, its rows have that fault.
func (set FieldSet) rows(name string, file textfile.File, fault error) []Row {
	if !utf8.ValidString(name) { // CSV and JSON are UTF-8, and two such names must stay apart
		name = strconv.Quote(name)
	}
	var script mines.Script
	if fault == nil {
		script, fault = mines.ParseScript(file)
	}
	rows := make([]Row, len(set))
	for i, field := range set {
		row := Row{Script: name, Field: field.Name, Par: field.Par}
		if fault != nil {
			row.Result, row.Reason = "error", describe(fault)
		} else {
			run := mines.Play(field.Field, script)
			row.Result, row.Score, row.Reason = run.Verdict(), new(run.Score()), run.Reason()
		}
		rows[i] = row
	}
	return rows
}

// describe words a script's error as a row's Reason, without the file's name.
func describe(err error) string {
	fault, inFile := errors.AsType[*textfile.Error](err)
	switch {
	case !inFile:
		return err.Error()
	case fault.Line == 0:
		return fault.Problem
	}
	return fmt.Sprintf("line %d: %s", fault.Line, fault.Problem)
}

func rowTable(rows []Row) csvfile.Table {
	table := csvfile.Table{Columns: []string{"script", "field", "result", "score", "par", "reason"}}
	for _, r := range rows {
		table.Rows = append(table.Rows, []any{r.Script, r.Field, r.Result, csvfile.Optional(r.Score), csvfile.Optional(r.Par), r.Reason})
	}
	return table
}
