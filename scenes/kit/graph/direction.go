package graph

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// span is a part of a line that runs one way: right to left if its level is odd.
type span struct {
	text  []rune
	level bidi.Level
}

func (s span) rightToLeft() bool { return s.level%2 == 1 }
func (s span) hasLetter() bool   { return slices.ContainsFunc(s.text, unicode.IsLetter) }

// spansOf divides a line by direction, and returns the parts from left to right. The game's sentences are
// English even when they start with a name, so a whole line runs right to left only if all its letters do.
func spansOf(line []rune) []span {
	spans := divide(line, bidi.LeftToRight)
	readsLeftToRight := func(s span) bool { return !s.rightToLeft() && s.hasLetter() }
	if slices.ContainsFunc(spans, span.rightToLeft) && !slices.ContainsFunc(spans, readsLeftToRight) {
		spans = divide(line, bidi.RightToLeft)
		slices.Reverse(spans)
		return spans
	}
	spans = partNumbers(spans)
	for from, to := 0, 0; from < len(spans); from = to + 1 {
		for to = from; to < len(spans) && spans[to].level > 0; {
			to++
		}
		slices.Reverse(spans[from:to])
	}
	return spans
}

func divide(line []rune, direction bidi.Direction) []span {
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(line, direction)
	spans := make([]span, runs.NumRuns())
	for i := range spans {
		run := runs.Run(i)
		spans[i] = span{line[run.Start:run.End], run.Level}
	}
	return spans
}

// partNumbers separates a number that ends some right-to-left words from the sentence that goes on after it.
// Both run left to right, so the bidi package gives them as one.
func partNumbers(spans []span) []span {
	var parted []span
	for _, s := range spans {
		if s.level > 0 && !s.rightToLeft() && s.hasLetter() {
			end := slices.IndexFunc(s.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsSpace(r) })
			for end > 0 && !unicode.IsDigit(s.text[end-1]) {
				end--
			}
			parted = append(parted, span{s.text[:end], s.level})
			s = span{s.text[end:], 0}
		}
		parted = append(parted, s)
	}
	return parted
}
