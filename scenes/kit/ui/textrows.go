package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// textRow is a row on the screen: the bytes from start up to end, on a line counted from 0.
type textRow struct{ start, end, line int }

// textRows is text as it is laid out.
type textRows struct {
	text string
	all  []textRow
}

// wrapRows breaks text at its newlines, and after the last space that fits in the columns. It reuses rows.
func wrapRows(text string, columns int, rows []textRow) textRows {
	rows = slices.Grow(rows[:0], strings.Count(text, "\n")+2*len(text)/columns+1)
	start, line, column := 0, 0, 0
	afterSpace, spaceColumn := 0, 0
	for i, char := range text {
		if char == '\n' {
			rows = append(rows, textRow{start, i, line})
			start, line, column = i+1, line+1, 0
			continue
		}
		if column >= columns {
			end, used := i, column
			if afterSpace > start {
				end, used = afterSpace, spaceColumn
			}
			rows = append(rows, textRow{start, end, line})
			start, column = end, column-used
		}
		column++
		if char == ' ' {
			afterSpace, spaceColumn = i+1, column
		}
	}
	return textRows{text, append(rows, textRow{start, len(text), line})}
}

// find returns the row that a position is on.
func (rows textRows) find(at int) int {
	return sort.Search(len(rows.all), func(i int) bool { return rows.all[i].start > at }) - 1
}

// column returns how many characters of a row lie before a position.
func (rows textRows) column(row, at int) int {
	return utf8.RuneCountInString(rows.text[rows.all[row].start:at])
}

// position returns the position nearest to a row and a column.
func (rows textRows) position(row, column int) int {
	if row < 0 {
		return 0
	}
	if row >= len(rows.all) {
		return len(rows.text)
	}
	start, end := rows.all[row].start, rows.all[row].end
	if row+1 < len(rows.all) && rows.all[row+1].start == end {
		end-- // the end of a wrapped row is the start of the next
	}
	for offset := range rows.text[start:end] {
		column--
		if column < 0 {
			return start + offset
		}
	}
	return end
}
