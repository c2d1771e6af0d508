package markfolder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"quartet/engine/internal/held"
	"quartet/engine/text/textfile"
)

// gradebooks are the files that a teacher may well edit.
var gradebooks = []string{"grades.csv", "upload.csv"}

// Write calls write, which replaces the results, and saves the entries. First it keeps a copy of each gradebook that is
// not known to be as Quartet left it, and of an index.html that is not Quartet's.
func (f *Folder) Write(write func() error) error {
	for _, name := range gradebooks {
		if err := f.copyIfEdited(name); err != nil {
			return err
		}
	}
	if purpose, _ := readIndex(f.path); purpose.Job == "" {
		if err := f.copyIfEdited(indexFile); err != nil {
			return err
		}
	}
	err := write()
	f.register.Written = map[string]string{}
	for _, name := range gradebooks {
		if data, err := os.ReadFile(filepath.Join(f.path, name)); err == nil {
			f.register.Written[name] = digestOf(data)
		}
	}
	return errors.Join(err, f.Save())
}

func (f *Folder) copyIfEdited(name string) error {
	path := filepath.Join(f.path, name)
	data, err := os.ReadFile(path)
	written, known := f.register.Written[name]
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && written == digestOf(data):
		return nil
	case err != nil:
		return fmt.Errorf("%s: cannot be checked for your edits, so nothing was replaced: %w", path, held.Explain(path, err))
	}
	kept, err := keepCopy(path, data)
	if err != nil {
		return err
	}
	edited := "may have been edited"
	if known {
		edited = "was edited"
	}
	f.listener.Warnf("warning: %s %s, so a copy is kept as %s. The new one has none of those edits", path, edited, kept)
	return nil
}

// keepCopy takes the first free name such as grades-copy-1.csv, unless a copy before it is the same.
func keepCopy(path string, data []byte) (string, error) {
	ending := filepath.Ext(path)
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s-copy-%d%s", strings.TrimSuffix(path, ending), number, ending)
		if _, err := os.Lstat(name); err != nil {
			return name, textfile.Replace(name, func(w io.Writer) error {
				_, err := w.Write(data)
				return err
			})
		}
		if there, err := os.ReadFile(name); err == nil && bytes.Equal(there, data) {
			return name, nil
		}
	}
}
