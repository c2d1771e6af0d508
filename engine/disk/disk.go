// Package disk offers this machine's files as an fs.FS, under the paths that users type.
package disk

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// FS takes any path that the system does, where os.DirFS refuses one that is absolute, leads upwards or is not UTF-8.
// So a message can name a file as its user did.
type FS struct{}

// Open implements fs.FS.
func (FS) Open(name string) (fs.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat implements fs.StatFS. It does not open the file, which for a pipe would wait for a writer.
func (FS) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Join returns the clean path of something inside a folder, as fsys writes it.
func Join(fsys fs.FS, folder, name string) string {
	if _, isDisk := fsys.(FS); isDisk {
		return filepath.Join(folder, name)
	}
	return path.Join(folder, name)
}

// Absolute is for a path that may be kept, and used again from another folder. An empty one stays empty.
func Absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil && path != "" {
		return whole
	}
	return path
}
