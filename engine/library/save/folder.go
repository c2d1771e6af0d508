//go:build !js

package save

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"quartet/engine/internal/held"
	"quartet/engine/text/textfile"
)

// Folder is a Backend on disk.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Read implements Backend.
func (f Folder) Read() ([]byte, error) { return f.read("save.json") }

// read returns nil if there is no such file.
func (f Folder) read(name string) (data []byte, err error) {
	path := f.path(name)
	err = held.Retry(path, func() error {
		data, err = os.ReadFile(path)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Stamp implements Stamped.
func (f Folder) Stamp() string {
	info, err := os.Stat(f.path("save.json"))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(info.ModTime().UnixNano(), info.Size())
}

// Update implements Backend.
func (f Folder) Update(change func([]byte) ([]byte, error)) error {
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	data, err := f.Read()
	if err == nil {
		data, err = change(data)
	}
	if err != nil {
		return err
	}
	return f.write("save.json", data)
}

// lock makes other windows wait to use the folder. The system releases the lock of a process that is killed.
func (f Folder) lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	lock := f.path("save.lock")
	err = held.Retry(lock, func() (err error) {
		unlock, err = lockedfile.MutexAt(lock).Lock()
		return err
	})
	if err == nil {
		textfile.RemoveDrafts(string(f))
	}
	return unlock, err
}

// KeepAside implements Backend. The name comes from the content, so one copy never replaces another.
func (f Folder) KeepAside(data []byte) (string, error) {
	name := fmt.Sprintf("save-kept-%.6x.json", sha256.Sum256(data))
	return f.path(name), f.write(name, data)
}

func (f Folder) write(name string, data []byte) error {
	return textfile.Replace(f.path(name), func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
