package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewScanner yields tidy lines as they arrive, for input that is answered line by line. It reads
// UTF-8, and UTF-16 that has a byte-order mark.
func NewScanner(source io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(&sniffer{source: bufio.NewReader(source)})
	afterCR := false
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		line := data[start:]
		advance := len(data)
		if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
			afterCR = line[end] == '\r'
			line, advance = line[:end], start+end+1
		} else if !atEOF || len(line) == 0 {
			return 0, nil, nil
		}
		return advance, append([]byte{}, New("", string(line)).Text...), nil
	})
	return scanner
}

// sniffer decodes UTF-16 only when the first byte calls for it: waiting for a whole byte-order mark
// would hang on a first line of one character.
type sniffer struct {
	source  *bufio.Reader
	decoded io.Reader
}

func (s *sniffer) Read(p []byte) (int, error) {
	if s.decoded == nil {
		first, err := s.source.Peek(1)
		if err != nil {
			return 0, err
		}
		s.decoded = s.source
		if first[0] >= 0xfe {
			s.decoded = transform.NewReader(s.source, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder())
		}
	}
	return s.decoded.Read(p)
}
