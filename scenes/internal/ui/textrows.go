package ui

import "sort"

// textRow is a row on the screen: the characters from start up to end, on a line counted from 0.
type textRow struct{ start, end, line int }

type textRows []textRow

// wrapRows breaks text at its newlines, and after the last space that fits in the columns.
func wrapRows(text []rune, columns int) textRows {
	var rows textRows
	start, line, afterSpace := 0, 0, 0
	for i, char := range text {
		if char == '\n' {
			rows = append(rows, textRow{start, i, line})
			start, line = i+1, line+1
			continue
		}
		if i-start >= columns {
			end := i
			if afterSpace > start {
				end = afterSpace
			}
			rows, start = append(rows, textRow{start, end, line}), end
		}
		if char == ' ' {
			afterSpace = i + 1
		}
	}
	return append(rows, textRow{start, len(text), line})
}

// find returns the row that a position is on.
func (rows textRows) find(at int) int {
	return sort.Search(len(rows), func(i int) bool { return rows[i].start > at }) - 1
}

// position returns the position nearest to a row and a column.
func (rows textRows) position(row, column int) int {
	if row < 0 {
		return 0
	}
	if row >= len(rows) {
		return rows[len(rows)-1].end
	}
	end := rows[row].end
	if row+1 < len(rows) && rows[row+1].start == end {
		end-- // the end of a wrapped row is the start of the next
	}
	return rows[row].start + max(0, min(column, end-rows[row].start))
}
