package mines

import (
	"slices"
	"sort"
	"strings"
)

// RemarkMark starts a remark, which runs to the end of its line.
const RemarkMark = "#"

// IsRemark reports whether a line holds only a remark, and so is no step.
func IsRemark(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), RemarkMark) }

// WithoutRemarks returns a script's text, or a line of it, with each line cut at its remark.
func WithoutRemarks(text string) string {
	if !strings.Contains(text, RemarkMark) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i], _, _ = strings.Cut(line, RemarkMark)
	}
	return strings.Join(lines, "\n")
}

// RemarkLines lists the lines of a script that hold only a remark. It converts between lines and steps, which both count from 0.
type RemarkLines []int

// FindRemarkLines reads a script's text, which may have mistakes.
func FindRemarkLines(text string) (found RemarkLines) {
	number := 0
	for line := range strings.Lines(text) {
		if IsRemark(line) {
			found = append(found, number)
		}
		number++
	}
	return found
}

// StepAt returns the step on a line, or for a remark the step that follows it.
func (r RemarkLines) StepAt(line int) int {
	before, _ := slices.BinarySearch(r, line)
	return line - before
}

// LineOf returns the line that a step is on.
func (r RemarkLines) LineOf(step int) int {
	return step + sort.Search(len(r), func(i int) bool { return r[i]-i > step })
}
