// Package sheet writes tables for a terminal and for a spreadsheet, keeping users' text as text in both.
package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Sheet is a table. A cell is a string, a number, or nil when it is empty.
type Sheet struct {
	Columns []string
	Rows    [][]any
}

// notText matches what a spreadsheet would run as a formula, or turn into a number, date or truth value.
var notText = regexp.MustCompile(`(?i)^\s*([=+\-@]|[\d.][\d\s.,:/%e+-]*$|(true|false)$)|^[\t\r]`)

// WriteCSV puts an apostrophe before any text that a spreadsheet would not keep as text.
func (s Sheet) WriteCSV(w io.Writer) error {
	return csv.NewWriter(w).WriteAll(s.cells("", func(text string) string {
		if notText.MatchString(text) {
			return "'" + text
		}
		return text
	}))
}

// WriteText lines the columns up, and quotes any text that has control characters.
func (s Sheet) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range s.cells("-", func(text string) string {
		if strings.ContainsFunc(text, unicode.IsControl) {
			return strconv.Quote(text)
		}
		return text
	}) {
		fmt.Fprintln(out, strings.Join(row, "\t"))
	}
	return out.Flush()
}

func (s Sheet) cells(empty string, protect func(string) string) [][]string {
	all := [][]string{s.Columns}
	for _, row := range s.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			switch value := cell.(type) {
			case nil:
				cells[i] = empty
			case string:
				cells[i] = protect(value)
			default:
				cells[i] = fmt.Sprint(value)
			}
		}
		all = append(all, cells)
	}
	return all
}

// Optional returns the cell for a value that may be missing.
func Optional[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}
