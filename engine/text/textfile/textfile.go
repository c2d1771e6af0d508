// Package textfile reads text as people's editors save it, and reports faults by file and line.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/transform"

	"quartet/engine/disk"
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
func Open(path string) (File, error) { return OpenIn(disk.FS{}, path) }

// OpenIn is Open for any file system.
func OpenIn(fsys fs.FS, path string) (File, error) { return open(fsys, path, Read) }

// OpenWith is Open with something else in place of Read.
func OpenWith(path string, read func(string, io.Reader) (File, error)) (File, error) {
	return open(disk.FS{}, path, read)
}

func open(fsys fs.FS, path string, read func(string, io.Reader) (File, error)) (File, error) {
	source, err := fsys.Open(path)
	if err != nil {
		return File{}, unreadable(path, err)
	}
	defer source.Close()
	if info, err := source.Stat(); err == nil && info.IsDir() {
		return File{}, File{Name: path}.Errorf(0, "this is a folder; name a file")
	}
	return read(path, source)
}

// Read decodes UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD, which a parser refuses with
// CheckDecoded where it matters. Every failure is an *Error.
func Read(name string, source io.Reader) (File, error) {
	file := File{Name: name}
	data, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err != nil {
		return File{}, unreadable(name, err)
	}
	if len(data) > MaxBytes {
		return File{}, file.Errorf(0, "the file is over the limit of %d MB; check that it is the right one", MaxBytes>>20)
	}
	data, _, err = transform.Bytes(decoder(), data)
	if err != nil {
		return File{}, unreadable(name, err)
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return File{}, file.Errorf(0, "this is not a plain text file; save it as plain text, in UTF-8")
	}
	return New(name, string(data)), nil
}

// New tidies text that is already decoded, such as what was typed or pasted.
func New(name, text string) File {
	text = strings.TrimSuffix(text, "\x1a") // the end mark of DOS
	return File{Name: name, Text: tidy.Replace(strings.ToValidUTF8(text, undecoded))}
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

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return &Error{Name: name, Problem: "there is no such file; check the name and the folder"}
	}
	return &Error{Name: name, Problem: fmt.Sprintf("cannot be read: %v", cause(held.Explain(name, err)))}
}
