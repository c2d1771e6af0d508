package upload

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// assignment matches the heading of a column that Canvas can fill: a title, and then the assignment's id.
var assignment = regexp.MustCompile(`(?s)^(.*?) ?\(\d+\)$`)

// canvasForm leaves out every other assignment, since Canvas would take their marks for today's.
func canvasForm(list handins.List, title string) (Form, error) {
	lastOwn := max(list.IDColumn, list.Column("section"), list.Column("student"), list.Column("lastname"), list.Column("firstname"))
	f := Form{list: list, column: -1, title: title}
	for column, heading := range list.Header[:lastOwn+1] {
		if !assignment.MatchString(plain(heading)) {
			f.kept = append(f.kept, column)
		}
	}
	columns := columnsCalled(list.Header, title)
	if len(columns) == 0 {
		return f, nil
	}
	f.column, f.title = columns[0], list.Header[columns[0]]
	points := cell(pointsPossible(list), f.column)
	f.maximum = func(handins.ListRow) string { return points }
	_, err := parseMaximum(points)
	switch {
	case len(columns) > 1:
		err = fmt.Errorf("both %s and %s have that title; give the whole heading", textfile.Quote(f.title), textfile.Quote(list.Header[columns[1]]))
	case slices.Contains(f.kept, f.column):
		err = fmt.Errorf("%s is no assignment", textfile.Quote(f.title))
	case err != nil:
		err = fmt.Errorf("under %s, in the row Points Possible, %w", textfile.Quote(f.title), err)
	default:
		return f, nil
	}
	return Form{}, fmt.Errorf("%s: %w: %w", list.Path, ErrColumn, err)
}

// columnsCalled goes by whole headings, or else by titles.
func columnsCalled(header []string, title string) []int {
	var whole, titled []int
	for i, heading := range header {
		heading = plain(heading)
		if strings.EqualFold(heading, plain(title)) {
			whole = append(whole, i)
		}
		if match := assignment.FindStringSubmatch(heading); match != nil && strings.EqualFold(match[1], plain(title)) {
			titled = append(titled, i)
		}
	}
	if whole != nil {
		return whole
	}
	return titled
}

// plain gives one spelling to spaces, accents and full-width characters.
func plain(text string) string { return strings.Join(strings.Fields(norm.NFKC.String(text)), " ") }

// pointsPossible returns the row of maximums. In any language, it has a name and no id.
func pointsPossible(list handins.List) []string {
	for _, row := range list.Rows {
		if row.ID == "" && row.Name != "" {
			return row.Cells
		}
	}
	return nil
}

func (f Form) canvasRecords(marks map[string]Mark, full int) ([][]string, error) {
	points := pointsPossible(f.list)
	most := cell(points, f.column)
	if f.column < 0 {
		most = strconv.Itoa(full)
	}
	if points == nil {
		points = []string{"Points Possible"}
	}
	records := [][]string{append(f.copied(f.list.Header), f.title), append(f.copied(points), most)}
	for _, row := range f.list.Rows {
		if row.ID == "" {
			continue
		}
		grade, err := f.grade(row, marks[row.ID], full)
		if err != nil {
			return nil, err
		}
		cells := slices.Clone(row.Cells)
		cells[f.list.IDColumn] = row.ID // without what a spreadsheet has added to it
		records = append(records, append(f.copied(cells), grade))
	}
	return records, nil
}

// Assignments returns the headings in Canvas's class list that can take marks. Another site's list has none.
func Assignments(list handins.List) (headings []string) {
	if list.Site != handins.Canvas {
		return nil
	}
	for _, heading := range list.Header {
		if _, err := canvasForm(list, heading); err == nil && assignment.MatchString(plain(heading)) {
			headings = append(headings, plain(heading))
		}
	}
	return headings
}
