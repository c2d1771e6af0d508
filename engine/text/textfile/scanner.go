package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// maxLineBytes is the size of the longest line that a scanner yields.
const maxLineBytes = 64 << 10

// longLineError is bufio.ErrTooLong in words for a user.
type longLineError struct{}

func (longLineError) Error() string {
	return fmt.Sprintf("the line is over the limit of %d KB", maxLineBytes>>10)
}

func (longLineError) Unwrap() error { return bufio.ErrTooLong }

// NewScanner yields tidy lines as they arrive, for input that is answered line by line. It reads
// the encodings that Read does. A line over 64 KB stops it, with an error that gives the limit and
// wraps bufio.ErrTooLong; the caller adds the place.
func NewScanner(source io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(&stream{source: bufio.NewReader(source)})
	scanner.Buffer(nil, 2*maxLineBytes) // roomy, so that the limit is met below and not in bufio
	afterCR := false
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		line := data[start:]
		advance := len(data)
		end := bytes.IndexAny(line, "\r\n")
		if end > maxLineBytes || end < 0 && len(line) > maxLineBytes {
			return 0, nil, longLineError{}
		}
		if end >= 0 {
			afterCR = line[end] == '\r'
			line, advance = line[:end], start+end+1
		} else if !atEOF || len(line) == 0 {
			return 0, nil, nil
		}
		return advance, append([]byte{}, New("", string(line)).Text...), nil
	})
	return scanner
}

// stream decodes its source, starting at the first Read.
type stream struct {
	source  *bufio.Reader
	decoded io.Reader
}

func (s *stream) Read(p []byte) (int, error) {
	if s.decoded == nil {
		first, err := s.source.Peek(1)
		if err != nil {
			return 0, err
		}
		// The decoder waits for three bytes, but the writer of "r\n" may be waiting for an answer.
		// No byte-order mark starts with ASCII, so then there is nothing to wait for.
		s.decoded = s.source
		if first[0] >= utf8.RuneSelf {
			s.decoded = transform.NewReader(s.source, decoder())
		}
	}
	return s.decoded.Read(p)
}
