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
	"golang.org/x/text/width"

	"quartet/engine/text/textfile"
)

// The headings of a class list, in the order of preference.
var (
	nameHeadings  = []string{"student", "full name", "vollstandiger name", "nombre completo", "nom complet", "nome completo", "name"}
	idHeadings    = []string{"id", "identifier", "identificador", "identifiant", "numero de identificacao"}
	lastHeadings  = []string{"lastname", "last name"}
	firstHeadings = []string{"firstname", "first name"}
	// ownIDHeadings come before the others, for a download from the site that uses them.
	ownIDHeadings = map[Site][]string{Blackboard: {"username"}, Gradescope: {"sid"}}
)

var (
	// A spreadsheet may show a whole number with decimals or in groups of three, or round it.
	withDecimals = regexp.MustCompile(`^(\d[\d,' ’]*)[.,]00?$`)
	grouped      = regexp.MustCompile(`^\d{1,3}([,' ’]\d{3})+$`)
	rounded      = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
)

// row is a record of a class list.
type row struct {
	line  int
	cells []string
	// raw has the cells with their spaces and line breaks.
	raw []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// column returns the place of the most preferred heading, or -1.
func (r row) column(headings []string) int {
	for _, heading := range headings {
		if i := slices.IndexFunc(r.cells, func(cell string) bool { return strings.Join(Words(width.Fold.String(cell)), " ") == heading }); i >= 0 {
			return i
		}
	}
	return -1
}

// isHeader reports whether a row heads a name and an id, in words that are known.
func (r row) isHeader(download Site) bool {
	hasName := r.column(nameHeadings) >= 0 || r.column(lastHeadings) >= 0 && r.column(firstHeadings) >= 0
	return hasName && r.idColumn(download) >= 0
}

func (r row) idColumn(download Site) int {
	return r.column(slices.Concat(ownIDHeadings[download], idHeadings))
}

// parseClassList reads the list that goes with a download. Every failure is a *textfile.Error.
func parseClassList(file textfile.File, download Site) (List, error) {
	rows, separator, err := rowsFromHeader(file, download)
	if err != nil {
		return List{}, err
	}
	list := newList(file.Name, rows, separator, download)
	header, columns := rows[0], list.columns()
	listed := map[string]row{}
	for _, r := range rows[1:] {
		if r.isHeader(download) || slices.Equal(r.cells, header.cells) {
			continue
		}
		name, id := columns.nameIn(r), list.idIn(r)
		first, repeated := listed[id]
		undecoded := cmp.Or(textfile.CheckDecoded(name), textfile.CheckDecoded(id), textfile.CheckDecoded(r.cell(columns.teamOf(download))))
		switch {
		case isShifted(r, header, id):
			return List{}, file.Errorf(r.line, "this row has more cells than the header; put quotes round a name that holds a comma")
		case id == "":
		case name == "" && !hasDigit(id), strings.EqualFold(name, "total"): // a footer
			continue
		case undecoded != nil:
			return List{}, file.Errorf(r.line, "%v", undecoded)
		case rounded.MatchString(id):
			return List{}, file.Errorf(r.line, "a spreadsheet has rounded the id %s; download the list again, or format that column as text", textfile.Quote(id))
		case repeated && columns.nameIn(first) != name:
			return List{}, file.Errorf(r.line, "the id %s is on line %d too, under another name; give each student their own", textfile.Quote(id), first.line)
		case len(list.students) == MaxStudents:
			return List{}, file.Errorf(r.line, "the list is over the limit of %d students; grade it in parts", MaxStudents)
		case repeated: // a student in two sections is listed twice
			continue
		default:
			list.students = append(list.students, columns.studentIn(r, id))
			listed[id] = r
		}
		list.Rows = append(list.Rows, ListRow{ID: id, Name: name, Line: r.line, Cells: r.raw})
	}
	if len(list.students) == 0 {
		return List{}, file.Errorf(header.line, "no row has an id; fill in the column %s", textfile.Quote(header.cell(list.IDColumn)))
	}
	return list, nil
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
	id = width.Fold.String(id)
	id = strings.TrimPrefix(id, "'") // which keeps it as text in a spreadsheet
	if quoted, isFormula := strings.CutPrefix(id, `="`); isFormula {
		id = strings.TrimSuffix(quoted, `"`)
	}
	id = withDecimals.ReplaceAllString(id, "$1")
	if grouped.MatchString(id) {
		return notPlain.ReplaceAllString(id, "")
	}
	return id
}

// rowsFromHeader finds the header, below any title, and with it the separator.
func rowsFromHeader(file textfile.File, download Site) (rows []row, separator rune, err error) {
	const mostTitleLines = 20
	const noHeader = "there is no header with a name and an id; head one column Student, Name or Full name, and another ID or Identifier"
	hasKnownWords := func(header, _ row) bool { return header.isHeader(download) }
	headsWorksheet := func(header, below row) bool {
		return len(header.cells) > 1 && participantColumn(header, below, download) >= 0
	}
	for _, fits := range []func(header, below row) bool{hasKnownWords, headsWorksheet} {
		rest := file.Text
		for above := 0; above <= mostTitleLines && rest != ""; above++ {
			for _, separator := range ",;\t" {
				if fits(firstRows(newReader(rest, separator))) {
					rows, err := readRows(file, rest, separator, above)
					return rows, separator, err
				}
			}
			_, rest, _ = strings.Cut(rest, "\n")
		}
	}
	firstLine, _, _ := strings.Cut(file.Text, "\n")
	if err := textfile.CheckDecoded(firstLine); err != nil {
		return nil, 0, file.Errorf(1, "%s. Also, %v", noHeader, err)
	}
	return nil, 0, file.Errorf(1, noHeader)
}

// firstRows returns the first row, and the next that has any words. A row that cannot be read is empty.
func firstRows(reader *csv.Reader) (first, below row) {
	first, err := readRow(reader, 0)
	for err == nil && len(Words(strings.Join(below.cells, " "))) == 0 {
		below, err = readRow(reader, 0)
	}
	return first, below
}

func (r row) hasNumber() bool { return slices.ContainsFunc(r.cells, hasDigit) }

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
	raw := slices.Clone(cells)
	for i, cell := range cells {
		cells[i] = norm.NFC.String(strings.Join(strings.Fields(cell), " "))
	}
	line, _ := reader.FieldPos(0)
	return row{above + line, cells, raw}, nil
}
