package handins

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"quartet/engine/text/textfile"
)

// The headings of a class list, in the order of preference.
var (
	nameHeadings = []string{"student", "full name", "name"}
	idHeadings   = []string{"id", "identifier"}
)

var (
	participant = regexp.MustCompile(`(?i)^participant\s*(\d+)$`)
	// A spreadsheet may show a whole number with decimals or in groups of three, or round it.
	withDecimals = regexp.MustCompile(`^(\d[\d,' ’]*)[.,]00?$`)
	grouped      = regexp.MustCompile(`^\d{1,3}([,' ’]\d{3})+$`)
	rounded      = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
)

// row is a record of a class list.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// column returns the place of the most preferred heading, or -1.
func (r row) column(headings []string) int {
	for _, heading := range headings {
		if i := slices.IndexFunc(r.cells, func(cell string) bool { return strings.Join(Words(cell), " ") == heading }); i >= 0 {
			return i
		}
	}
	return -1
}

func (r row) isHeader() bool { return r.column(nameHeadings) >= 0 && r.column(idHeadings) >= 0 }

// parseClassList returns the students on a class list, in its order. Every failure is a *textfile.Error.
func parseClassList(file textfile.File) ([]Student, error) {
	rows, err := rowsFromHeader(file)
	if err != nil {
		return nil, err
	}
	header := rows[0]
	nameColumn, idColumn := header.column(nameHeadings), header.column(idHeadings)
	var class []Student
	listed := map[string]row{}
	for _, r := range rows[1:] {
		name, id := r.cell(nameColumn), tidyID(r.cell(idColumn))
		first, repeated := listed[id]
		undecoded := cmp.Or(textfile.CheckDecoded(name), textfile.CheckDecoded(id))
		switch {
		case isShifted(r, header, id):
			return nil, file.Errorf(r.line, "this row has more cells than the header; put quotes round a name that holds a comma")
		case id == "" || r.isHeader():
		case name == "" && !hasDigit(id): // a footer, such as Total, under ids in the first column
		case undecoded != nil:
			return nil, file.Errorf(r.line, "%v", undecoded)
		case rounded.MatchString(id):
			return nil, file.Errorf(r.line, "a spreadsheet has rounded the id %s; download the list again, or format that column as text", textfile.Quote(id))
		case repeated && first.cell(nameColumn) != name:
			return nil, file.Errorf(r.line, "the id %s is on line %d too, under another name; give each student their own", textfile.Quote(id), first.line)
		case len(class) == MaxStudents:
			return nil, file.Errorf(r.line, "the list is over the limit of %d students; grade it in parts", MaxStudents)
		case !repeated: // a student in two sections is listed twice
			class = append(class, Student{Name: cmp.Or(name, id), ID: id})
			listed[id] = r
		}
	}
	if len(class) == 0 {
		return nil, file.Errorf(header.line, "no row has an id; fill in the column %s", textfile.Quote(header.cells[idColumn]))
	}
	return class, nil
}

// isShifted allows empty cells past the header's, unless a piece of the name seems to stand where the id should.
func isShifted(r, header row, id string) bool {
	if len(r.cells) <= len(header.cells) {
		return false
	}
	return strings.Join(r.cells[len(header.cells):], "") != "" || id != "" && !hasDigit(id)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func tidyID(id string) string {
	id = strings.TrimPrefix(id, "'") // which keeps it as text in a spreadsheet
	if quoted, isFormula := strings.CutPrefix(id, `="`); isFormula {
		id = strings.TrimSuffix(quoted, `"`)
	}
	id = participant.ReplaceAllString(id, "$1")
	id = withDecimals.ReplaceAllString(id, "$1")
	if grouped.MatchString(id) {
		return notPlain.ReplaceAllString(id, "")
	}
	return id
}

// rowsFromHeader finds the header, below any title, and with it the separator.
func rowsFromHeader(file textfile.File) ([]row, error) {
	const mostTitleLines = 20
	const noHeader = "there is no header with a name and an id; head one column Student, Name or Full name, and another ID or Identifier"
	rest := file.Text
	for above := 0; above <= mostTitleLines && rest != ""; above++ {
		for _, separator := range ",;\t" {
			if header, err := readRow(newReader(rest, separator), above); err == nil && header.isHeader() {
				return readRows(file, rest, separator, above)
			}
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	firstLine, _, _ := strings.Cut(file.Text, "\n")
	if err := textfile.CheckDecoded(firstLine); err != nil {
		return nil, file.Errorf(1, "%s. Also, %v", noHeader, err)
	}
	return nil, file.Errorf(1, noHeader)
}

// newReader allows quotes inside a cell, as people type them round a nickname.
func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.LazyQuotes, reader.TrimLeadingSpace = true, separator != '\t'
	return reader
}

func readRows(file textfile.File, text string, separator rune, above int) (rows []row, err error) {
	// Only the strict reader notices a quote that is left open, which would swallow the students below it.
	reader, strict := newReader(text, separator), newReader(text, separator)
	strict.LazyQuotes = false
	for {
		r, err := readRow(reader, above)
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if _, strictErr := strict.Read(); err != nil || errors.Is(strictErr, csv.ErrQuote) {
			return nil, file.Errorf(r.line, "a cell starts with a quote and does not end with it; close the quote, or remove it")
		}
		rows = append(rows, r)
	}
}

func readRow(reader *csv.Reader, above int) (row, error) {
	cells, err := reader.Read()
	if err != nil {
		return row{}, err
	}
	for i, cell := range cells {
		cells[i] = norm.NFC.String(strings.Join(strings.Fields(cell), " "))
	}
	line, _ := reader.FieldPos(0)
	return row{above + line, cells}, nil
}
