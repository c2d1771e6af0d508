package handins

import (
	"cmp"
	"slices"
	"strings"

	"quartet/engine/classroom"
)

// List is a class list, with what is needed to send it back to its site with marks in it.
type List struct {
	// Path is empty if there is no list. Site is Canvas, Moodle or ByHand.
	Path      string
	Site      Site
	Separator rune
	Header    []string
	IDColumn  int
	// Rows are those below the header, with each student once.
	Rows []ListRow

	header   row
	students []Student
	// participant is the word before each id in Moodle's worksheet.
	participant string
}

// ListRow is a row of a class list, with its cells as they were written. ID is empty if it is no student's.
type ListRow struct {
	ID, Name string
	Line     int
	Cells    []string
}

// Column returns the place of the first of these headings that the list has, or -1. They are spelt as by Words.
func (l List) Column(headings ...string) int { return l.header.column(headings) }

// newList works out which site a list is from, and where its ids are.
func newList(path string, rows []row, separator rune, download Site) List {
	header := rows[0]
	l := List{Path: path, Separator: separator, Header: header.raw, IDColumn: header.idColumn(download), header: header}
	below := rows[1:]
	if len(below) == 0 {
		return l
	}
	hasPoints := slices.ContainsFunc(below, func(r row) bool { return r.column([]string{"points possible"}) >= 0 })
	first := below[max(0, slices.IndexFunc(below, row.hasNumber))]
	if column := participantColumn(header, first, download); column >= 0 {
		l.Site, l.IDColumn = Moodle, column
		l.participant = numbered.FindStringSubmatch(first.cell(column))[1]
	} else if l.Column("student", "lastname") >= 0 && (l.Column("section") >= 0 || hasPoints) {
		l.Site = Canvas
	}
	return l
}

// participantColumn returns the place of the ids if a header and the row below it are Moodle's worksheet, and else -1.
func participantColumn(header, below row, download Site) int {
	for _, column := range []int{0, header.column(idHeadings)} {
		id := below.cell(column)
		if column == header.column(nameHeadings) || numbered.MatchString(header.cell(column)) {
			continue
		}
		// In a list that was typed, the letter of an id such as s101 is a part of it.
		typed := header.isHeader(download) && header.column(MaximumHeadings) < 0
		if isParticipant(id) || download == Moodle && !typed && numbered.MatchString(id) {
			return column
		}
	}
	return -1
}

func (l List) idIn(r row) string {
	id := tidyID(r.cell(l.IDColumn))
	if l.Site == Canvas && dotted.MatchString(id) {
		return strings.ReplaceAll(id, ".", "")
	}
	if l.Site == Moodle || isParticipant(id) {
		return numbered.ReplaceAllString(id, "$2")
	}
	return id
}

// columns are the places of what is read from a list, or -1.
type columns struct {
	name, last, first, group, status int
	// perhapsName is where Moodle puts names, if the heading there is in a language that is not known.
	perhapsName int
}

func (l List) columns() columns {
	c := columns{
		name: l.Column(nameHeadings...), last: l.Column(lastHeadings...), first: l.Column(firstHeadings...),
		group: l.Column(groupHeadings...), status: -1, perhapsName: -1,
	}
	if l.Site != Moodle {
		return c
	}
	c.status = l.Column(statusHeadings...)
	next := l.IDColumn + 1
	isKnown := next == c.status || next == c.group || next == l.Column(GradeHeadings...)
	if c.name < 0 && c.last < 0 && !isKnown {
		c.perhapsName = next
	}
	return c
}

// teamOf is the column of groups, for a download in which it can matter.
func (c columns) teamOf(download Site) int {
	if download != Moodle {
		return -1
	}
	return c.group
}

func (c columns) nameIn(r row) string {
	if c.name >= 0 {
		return r.cell(c.name)
	}
	return strings.Trim(r.cell(c.last)+", "+r.cell(c.first), ", ")
}

func (c columns) studentIn(r row, id string) Student {
	return Student{
		Name: cmp.Or(c.nameIn(r), id), ID: id, listed: true,
		group: r.cell(c.group), perhapsName: r.cell(c.perhapsName), listedLate: saysLate(r.cell(c.status)),
	}
}

// warn says what the list cannot tell about a download.
func (l List) warn(download Site, listener classroom.Listener) {
	if l.Path != "" && download == AnonymousCanvas {
		listener.Warnf("%s: warning: the download is anonymous, so no work can be matched to this list", l.Path)
	}
	if c := l.columns(); l.Site == Moodle && (c.perhapsName >= 0 || c.status < 0 && l.Column(GradeHeadings...) < 0) {
		listener.Warnf("%s: warning: the ids were read, but not the headings for names, groups and late work; "+
			"download the worksheet with Moodle set to English, German, Spanish, French or Portuguese", l.Path)
	}
}
