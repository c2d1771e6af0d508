// Package notation divides a table of numbers into cells, however it was typed or pasted.
package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/text/textfile"
)

var (
	// As cmd.exe passes on '3,0;0,1'.
	quotedTable = regexp.MustCompile(`^\s*'([^']*)'\s*$`)
	quotedCell  = regexp.MustCompile(`^["']([^"']*)["']$`)
	spacedSlash = regexp.MustCompile(` */ *`)

	// What may be one number with a decimal or thousands comma: alone, or quoted as a CSV has it.
	commaNumber       = regexp.MustCompile(`^[^\s,]*\d,\d[^\s,]*$`)
	quotedCommaNumber = regexp.MustCompile(`"[^",]*\d,\d[^"]*"`)
	// The 000 of 1,000 or of 1 000.
	thousands = regexp.MustCompile(`(?:^|[^\d.])(\d{1,3}[, ]0\d\d)\b`)
)

// Cells returns the text of each cell, row by row. None is empty, but the rows may differ in length.
func Cells(text string) ([][]string, error) {
	text = textfile.New("", text).Text
	for i, line := range strings.Split(text, "\n") {
		if err := textfile.CheckDecoded(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if cells, is := threeByThree(text); is {
		return cells, nil
	}
	text = quotedTable.ReplaceAllString(text, "$1")
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	cells := make([][]string, len(rows))
	for i, row := range rows {
		if cells[i], err = splitCells(row); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	cells = withoutMargins(cells, strings.Contains(text, "\t"))
	for i, row := range cells {
		if j := slices.Index(row, ""); j >= 0 {
			return nil, fmt.Errorf("row %d, column %d: the cell is empty; write 0 for nothing, and leave headings out", i+1, j+1)
		}
	}
	return cells, nil
}

var plainNumber = regexp.MustCompile(`^[-+−–]?[\d.]+(\s*/\s*[-+−–]?[\d.]+)?$`)

// threeByThree reads the form that programs and saves rely on. Its shape settles what 1,010,2 means, so nothing in it is doubtful.
func threeByThree(text string) (cells [][]string, is bool) {
	for row := range strings.FieldsFuncSeq(strings.TrimSpace(text), func(char rune) bool { return char == ';' || char == '\n' }) {
		parts := strings.Split(row, ",")
		if len(parts) == 1 {
			parts = strings.Fields(row)
		}
		for i, part := range parts {
			parts[i] = strings.TrimSpace(part)
		}
		if len(parts) != 3 || slices.ContainsFunc(parts, func(part string) bool { return !plainNumber.MatchString(part) }) {
			return nil, false
		}
		cells = append(cells, parts)
	}
	return cells, len(cells) == 3
}

func splitRows(text string) ([]string, error) {
	if strings.ContainsAny(text, openers+closers) {
		return bracketedRows(text)
	}
	return plainRows(text), nil
}

// plainRows ends a row at a line's end, and at a semicolon unless those are between cells.
func plainRows(text string) []string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), isBlank)
	if !semicolonsPartCells(lines) {
		return slices.DeleteFunc(strings.Split(strings.Join(lines, ";"), ";"), isBlank)
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, ";", "\t")
	}
	return lines
}

// isBlank also holds for a spreadsheet's empty row.
func isBlank(row string) bool { return strings.TrimSpace(strings.Trim(row, ",; \t")) == "" }

// semicolonsPartCells spots the CSV of countries that have decimal commas: several lines, with
// semicolons inside them, and never more than one number between two semicolons.
func semicolonsPartCells(lines []string) bool {
	inside := false
	for _, line := range lines {
		inside = inside || strings.Contains(strings.TrimRight(line, "; \t"), ";")
		for piece := range strings.SplitSeq(line, ";") {
			piece = strings.TrimSpace(piece)
			if strings.ContainsAny(piece, ", \t") && !commaNumber.MatchString(piece) {
				return false
			}
		}
	}
	return inside && len(lines) > 1
}

// splitCells divides a row at its commas, or else its tabs, or else its spaces.
func splitCells(row string) ([]string, error) {
	row = spacedSlash.ReplaceAllString(row, "/")
	if doubtful := doubtfulNumber(row); doubtful != "" {
		return nil, fmt.Errorf("%s could be one number or two; write a point for decimals, nothing between thousands, "+
			"and the same separator between all numbers", textfile.Quote(doubtful))
	}
	words := strings.Fields(row)
	onlyIndented := len(words) > 1 && !strings.Contains(strings.TrimSpace(row), "\t")
	cells := words
	switch {
	case strings.Contains(row, ","):
		cells = strings.Split(row, ",")
	case strings.Contains(row, "\t") && !onlyIndented:
		cells = strings.Split(row, "\t")
	}
	for i, cell := range cells {
		cells[i] = quotedCell.ReplaceAllString(strings.TrimSpace(cell), "$1")
	}
	return cells, nil
}

// doubtfulNumber returns a piece of the row that may be one number although it holds a separator, if there is one.
func doubtfulNumber(row string) string {
	if quoted := quotedCommaNumber.FindString(row); quoted != "" {
		return strings.Trim(quoted, `"`)
	}
	if match := thousands.FindStringSubmatch(row); match != nil {
		return match[1]
	}
	words := strings.Fields(row)
	var suspects []string
	spacesPartCells := false
	for i, word := range words {
		if bare := strings.TrimSuffix(word, ","); commaNumber.MatchString(bare) {
			suspects = append(suspects, bare)
		}
		if i > 0 && !strings.HasSuffix(words[i-1], ",") && !strings.HasPrefix(word, ",") {
			spacesPartCells = true
		}
	}
	// "1,2, 3" is only untidy, but "1,5 3" and "1,5, 2,5" look like two numbers each.
	if len(suspects) > 1 || len(suspects) == 1 && spacesPartCells {
		return suspects[0]
	}
	return ""
}

// withoutMargins drops the columns on either side that are empty in every row, as a wide selection or a
// trailing comma leaves them. In a table with tabs it also drops such columns between the numbers.
func withoutMargins(cells [][]string, hasTabs bool) [][]string {
	used, first, last := map[int]bool{}, -1, -1
	for _, row := range cells {
		for j, cell := range row {
			if cell == "" {
				continue
			}
			used[j], last = true, max(last, j)
			if first < 0 || j < first {
				first = j
			}
		}
	}
	kept := make([][]string, len(cells))
	for i, row := range cells {
		for j, cell := range row {
			if between := first < j && j < last; used[j] || between && !hasTabs {
				kept[i] = append(kept[i], cell)
			}
		}
	}
	return kept
}
