package notation

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"quartet/engine/text/textfile"
)

const (
	openers = "[{("
	closers = "]})"

	pairsAdvice = "give each player's utilities as a table of their own, like [[3, 0], [0, 1]]"
)

// As numpy and its like print a table, or as code makes one: array([[3, 0], [0, 1]], dtype=int32).
var call = regexp.MustCompile(`(?s)^\s*(?:\w+\.)*(?:[aA]rray|[mM]atrix|tensor)\(\s*(\[.*\])\s*(?:,\s*dtype\s*=[^()]*)?\)\s*$`)

// span is a stretch of the text, by its offsets.
type span struct{ start, end int }

// group is what a pair of brackets holds.
type group struct {
	span
	opener byte
	inner  []group
}

// source is the whole text, by which a fault is placed.
type source string

func (s source) of(part span) string { return string(s[part.start:part.end]) }

func (s source) errorAt(offset int, format string, args ...any) error {
	before := string(s[:offset])
	line := strings.Count(before, "\n") + 1
	character := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return fmt.Errorf("line %d, character %d: %s", line, character, fmt.Sprintf(format, args...))
}

// bracketedRows reads a table with brackets around it, around each row, or both.
func bracketedRows(text string) ([]string, error) {
	s, whole := source(text), span{0, len(text)}
	if match := call.FindStringSubmatchIndex(text); match != nil {
		whole = span{match[2], match[3]}
	}
	table, err := s.nest(whole)
	if err != nil {
		return nil, err
	}
	if len(table.inner) == 1 {
		if _, err := s.gaps(table); err != nil {
			return nil, err
		}
		table = table.inner[0]
	}
	if len(table.inner) > 0 {
		return s.innerRows(table)
	}
	if table.opener == '(' {
		return nil, s.doubtfulRound(table)
	}
	return plainRows(s.of(table.span)), nil
}

func (s source) doubtfulRound(g group) error {
	return s.errorAt(g.start-1, "round brackets could mean a row, a pair or a negative number; use square ones, or a minus")
}

// nest returns a group with no opener that holds all the others.
func (s source) nest(whole span) (group, error) {
	const deepest = 2 // the table, and its rows
	open := []group{{span: whole}}
	for i := whole.start; i < whole.end; i++ {
		depth := len(open) - 1
		if strings.IndexByte(openers, s[i]) >= 0 {
			if depth == deepest {
				return group{}, s.errorAt(i, "the brackets are three deep; %s", pairsAdvice)
			}
			open = append(open, group{span: span{start: i + 1}, opener: s[i]})
		}
		if kind := strings.IndexByte(closers, s[i]); kind >= 0 {
			closed := open[depth]
			if closed.opener != openers[kind] {
				return group{}, s.errorAt(i, "this %c has no %c to close; check the brackets", s[i], openers[kind])
			}
			closed.end, open = i, open[:depth]
			open[depth-1].inner = append(open[depth-1].inner, closed)
		}
	}
	if last := open[len(open)-1]; len(open) > 1 {
		return group{}, s.errorAt(last.start-1, "this %c is never closed; check the brackets", last.opener)
	}
	return open[0], nil
}

// gaps returns what is between a group's inner groups. There, and around them, it allows only separators.
func (s source) gaps(g group) ([]string, error) {
	around := []span{{g.start, g.end}}
	for i, inner := range g.inner {
		around[i].end = inner.start - 1
		around = append(around, span{inner.end + 1, g.end})
	}
	texts := make([]string, len(around))
	for i, gap := range around {
		texts[i] = s.of(gap)
		stray := strings.TrimLeft(texts[i], ",; \t\n")
		if stray != "" && g.inner[0].opener == '(' {
			return nil, s.doubtfulRound(g.inner[0])
		}
		if stray != "" {
			return nil, s.errorAt(gap.end-len(stray), "%s is outside the brackets of a row; write the table like [[3, 0], [0, 1]]",
				textfile.Quote(strings.TrimSpace(stray)))
		}
	}
	return texts[1 : len(texts)-1], nil
}

// innerRows takes each inner group for a row, which may run over several lines.
func (s source) innerRows(table group) ([]string, error) {
	gaps, err := s.gaps(table)
	if err != nil {
		return nil, err
	}
	if looksLikePairs(table, gaps) {
		return nil, s.errorAt(table.inner[0].start-1, "these brackets could hold rows or pairs of utilities; %s", pairsAdvice)
	}
	rows := make([]string, len(table.inner))
	for i, row := range table.inner {
		if len(row.inner) > 0 {
			return nil, s.errorAt(row.inner[0].start-1, "a row has brackets inside it; %s", pairsAdvice)
		}
		rows[i] = strings.Join(strings.Fields(s.of(row.span)), " ")
	}
	return rows, nil
}

// looksLikePairs spots a textbook's table, "(3,3) (0,5); (5,0) (1,1)", whose groups are cells and not rows.
func looksLikePairs(table group, gaps []string) bool {
	enclosed, round := table.opener != 0, table.inner[0].opener == '('
	if round && !enclosed {
		return true
	}
	rowEnds := ";\n"
	if enclosed && !round {
		rowEnds = ";" // a list of lists may be wrapped anywhere
	}
	ended := 0
	for _, gap := range gaps {
		if strings.ContainsAny(gap, rowEnds) {
			ended++
		}
	}
	return 0 < ended && ended < len(gaps)
}
