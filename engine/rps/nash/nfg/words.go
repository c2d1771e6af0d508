package nfg

import (
	"strings"
	"unicode"

	"quartet/engine/text/textfile"
)

// word is a brace, a quoted label, or anything else up to the next gap. The zero word is the end of the file.
type word struct {
	text   string
	quoted bool
}

var opening, closing, end = word{text: "{"}, word{text: "}"}, word{}

func (w word) String() string {
	if w == end {
		return "the end of the file"
	}
	return textfile.Quote(w.text)
}

// scanner reads a file word by word. After its first fault it finds only the end, so callers need not check each step.
type scanner struct {
	file textfile.File
	rest string
	// next is the word that is still to be taken, and line is where that starts.
	next word
	line int
	// restLine is where the rest starts.
	restLine int
	err      error
}

func newScanner(file textfile.File) *scanner {
	s := &scanner{file: file, rest: file.Text, line: 1, restLine: 1}
	s.take()
	return s
}

// fail reports a fault at the next word.
func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = s.file.Errorf(s.line, format, args...)
	}
	s.next, s.rest = end, ""
}

// isGap also holds for the comma, which Gambit allows between payoffs.
func isGap(r rune) bool { return unicode.IsSpace(r) || r == ',' }

func (s *scanner) take() word {
	taken := s.next
	s.cut(len(s.rest) - len(strings.TrimLeftFunc(s.rest, isGap)))
	if s.rest == "" {
		s.next = end
		return taken
	}
	s.line = s.restLine
	switch s.rest[0] {
	case '"':
		s.scanLabel()
	case '{', '}':
		s.next = word{text: s.cut(1)}
	default:
		length := strings.IndexFunc(s.rest, func(r rune) bool { return isGap(r) || strings.ContainsRune(`{}"`, r) })
		if length < 0 {
			length = len(s.rest)
		}
		s.next = word{text: s.cut(length)}
	}
	return taken
}

func (s *scanner) cut(length int) string {
	piece := s.rest[:length]
	s.rest = s.rest[length:]
	s.restLine += strings.Count(piece, "\n")
	return piece
}

var labelEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (s *scanner) scanLabel() {
	for i := 1; i < len(s.rest); i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case '"':
			s.next = word{text: labelEscapes.Replace(s.cut(i + 1)[1:i]), quoted: true}
			return
		}
	}
	s.fail(`a label is never closed; end it with ", and write \" for a quote inside one`)
}

// expect takes one certain word. purpose ends the sentence that says what is missing.
func (s *scanner) expect(wanted word, purpose string) {
	if s.next != wanted {
		s.fail("found %v; write %s %s", s.next, wanted.text, purpose)
	}
	s.take()
}

// label takes some quoted text.
func (s *scanner) label(what string) string {
	if !s.next.quoted {
		s.fail(`found %v; write %s here, in straight quotes like "this"`, s.next, what)
	}
	return s.take().text
}
