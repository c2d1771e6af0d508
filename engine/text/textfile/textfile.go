// Package textfile reads text as people's editors save it, and reports faults by file and line.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"quartet/engine/internal/held"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 16 << 20

// File is decoded text under the name that messages give it.
type File struct {
	Name string
	// Text is UTF-8 with LF line ends, plain spaces and no invisible marks.
	Text string
}

// Open reads the file at path. Every failure is an *Error.
func Open(path string) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, unreadable(path, err)
	}
	defer source.Close()
	if info, err := source.Stat(); err == nil && info.IsDir() {
		return File{}, File{Name: path}.Errorf(0, "this is a folder; name a file")
	}
	return Read(path, source)
}

// Read decodes UTF-8, UTF-16, UTF-32 or Windows-1252 text. Every failure is an *Error.
func Read(name string, source io.Reader) (File, error) {
	file := File{Name: name}
	data, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err != nil {
		return File{}, unreadable(name, err)
	}
	if len(data) > MaxBytes {
		return File{}, file.Errorf(0, "the file is over the limit of %d MB; check that it is the right one", MaxBytes>>20)
	}
	if data, err = encodingOf(data).NewDecoder().Bytes(data); err != nil {
		return File{}, unreadable(name, err)
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return File{}, file.Errorf(0, "this is not a plain text file; save it as plain text")
	}
	return New(name, string(data)), nil
}

// New tidies text that is already decoded, such as what was typed or pasted.
func New(name, text string) File {
	return File{Name: name, Text: tidy.Replace(strings.ToValidUTF8(strings.TrimSuffix(text, "\x1a"), "\ufffd"))}
}

// CR CR LF is one line end: it is what CRLF becomes when Windows translates it a second time.
var tidy = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "",
)

// Lines splits the text. A final newline, even with stray spaces after it, starts no new line.
func (f File) Lines() []string {
	lines := strings.Split(f.Text, "\n")
	if last := len(lines) - 1; strings.TrimSpace(lines[last]) == "" {
		return lines[:last]
	}
	return lines
}

// encodingOf is the one place that tells encodings apart, for files and for streams.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), zeroesAt(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), zeroesAt(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return encoding.Nop
}

// zeroesAt spots UTF-16 without a byte-order mark: one byte of most pairs is zero.
func zeroesAt(data []byte, offset int) bool {
	zeroes := 0
	for i := offset; i < len(data); i += 2 {
		if data[i] == 0 {
			zeroes++
		}
	}
	return zeroes*4 > len(data)
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return &Error{Name: name, Problem: "there is no such file; check the name and the folder"}
	}
	return &Error{Name: name, Problem: fmt.Sprintf("cannot be read: %v", cause(held.Explain(name, err)))}
}
