// Package csvfile writes tables for a terminal and for a spreadsheet, keeping users' text as text in both.
package csvfile

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"

	"quartet/engine/text/textfile"
)

// Table is rows under named columns. A cell is a string, an ID, a number, or nil when it is empty.
type Table struct {
	Columns []string
	Rows    [][]any
}

// ID is a cell that a gradebook matches on. One of digits alone is written as it is, and any other as text.
type ID string

var digits = regexp.MustCompile(`^\d+$`)

// notText matches what a spreadsheet would run as a formula, or turn into a number, date or truth value.
var notText = regexp.MustCompile(`(?i)^[\s\pZ]*([=+\-@＝＋－＠]|[\d.][\d\s.,:/%e+-]*$|(true|false)$)`)

// unseen is true of what moves a terminal's cursor, breaks a line or reorders the text round it.
func unseen(char rune) bool {
	return unicode.IsControl(char) || unicode.In(char, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// visible quotes text that has control characters, or is not UTF-8.
func visible(text string) string {
	if strings.ContainsFunc(text, unseen) || !utf8.ValidString(text) {
		return strconv.Quote(text)
	}
	return text
}

// WriteCSV puts an apostrophe before any text that a spreadsheet would not keep as text. Like WriteText, it quotes
// text that has control characters, since CSV is printed on terminals too.
func (t Table) WriteCSV(w io.Writer) error {
	return writeRecords(w, ',', t.cells("", func(text string) string {
		text = visible(text)
		if notText.MatchString(text) {
			return "'" + text
		}
		return text
	}))
}

// writeRecords quotes a cell that holds any separator, and not only this file's. Where the comma is the decimal sign,
// a spreadsheet splits at semicolons, and what follows one could run as a formula.
func writeRecords(w io.Writer, separator rune, records [][]string) error {
	var text strings.Builder
	for _, record := range records {
		for i, cell := range record {
			if i > 0 {
				text.WriteRune(separator)
			}
			if strings.ContainsAny(cell, ",;\t\"\r\n") || strings.TrimLeftFunc(cell, unicode.IsSpace) != cell {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			text.WriteString(cell)
		}
		text.WriteByte('\n')
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// SaveRecords is like Save, for cells that another program must read back exactly as they are.
func SaveRecords(path string, records [][]string, separator rune) error {
	return textfile.Replace(path, func(w io.Writer) error {
		fmt.Fprint(w, "\ufeff")
		return writeRecords(w, separator, records)
	})
}

var (
	formula = regexp.MustCompile(`^[\s\pZ]*[=+\-@＝＋－＠]`)
	// harmless matches a signed number, or the dash that stands for no value.
	harmless = regexp.MustCompile(`^[+-][\d.,]*$`)
)

// NoFormula puts an apostrophe before text that a spreadsheet would run. It leaves numbers and dates as they are.
func NoFormula(text string) string {
	if formula.MatchString(text) && !harmless.MatchString(text) {
		return "'" + text
	}
	return text
}

// WriteFile writes the CSV after a byte-order mark, without which Excel misreads accented names.
func (t Table) WriteFile(w io.Writer) error {
	fmt.Fprint(w, "\ufeff")
	return t.WriteCSV(w)
}

// Save replaces a file with what WriteFile writes.
func (t Table) Save(path string) error { return textfile.Replace(path, t.WriteFile) }

// WriteText lines the columns up, and quotes any text that has control characters.
func (t Table) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range t.cells("-", visible) {
		fmt.Fprintln(out, strings.Join(row, "\t"))
	}
	return out.Flush()
}

func (t Table) cells(empty string, protect func(string) string) [][]string {
	header := make([]string, len(t.Columns))
	for i, column := range t.Columns { // which may be named after a user's file
		header[i] = identifier(column, protect)
	}
	all := [][]string{header}
	for _, row := range t.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			switch value := cell.(type) {
			case nil:
				cells[i] = empty
			case string:
				cells[i] = protect(value)
			case ID:
				cells[i] = identifier(string(value), protect)
			default:
				cells[i] = fmt.Sprint(value)
			}
		}
		all = append(all, cells)
	}
	return all
}

func identifier(text string, protect func(string) string) string {
	if digits.MatchString(text) {
		return text
	}
	return protect(text)
}

// Optional returns the cell for a value that may be missing.
func Optional[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}
