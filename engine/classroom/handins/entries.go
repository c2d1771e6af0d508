package handins

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// entry is a file or folder that has been listed but not read.
type entry struct {
	// parts is what is left of the path, as the folders round a student's work are taken off it.
	parts    []string
	original string
	folder   bool
	size     int64
	upload   uint64
	open     func() (io.ReadCloser, error)
	// fault says why the entry is not to be read.
	fault string
}

const (
	linkFault    = "it is a link or a device, not a file"
	outsideFault = "its path leads outside its folder"
)

func (e entry) name() string { return strings.Join(e.parts, "/") }

// inner takes the outermost folder off the path.
func (e entry) inner() entry {
	e.parts = e.parts[1:]
	return e
}

// read returns no more than the size that was listed, which is what the limits were checked against.
func (e entry) read() ([]byte, error) {
	source, err := e.open()
	if err != nil {
		return nil, err
	}
	defer source.Close()
	data := bytes.NewBuffer(make([]byte, 0, e.size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(source, e.size+1)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > e.size {
		return nil, errors.New("it grew while it was read")
	}
	return data.Bytes(), nil
}

// list returns the entries of a zip or a folder, which can be read until closeAll is called.
func list(path string, except []string) (entries []entry, closeAll func(), err error) {
	closeAll = func() {}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, refuse(path, "there is no such zip or folder; check the name")
	case err != nil:
		return nil, nil, refuse(path, "cannot be read: %v", cause(err))
	case info.IsDir():
		walk := newWalk(except)
		if err := walk.visit(path, nil); err != nil {
			return nil, nil, refuse(path, "cannot be read: %v", cause(err))
		}
		entries = walk.entries
	case !info.Mode().IsRegular():
		return nil, nil, refuse(path, "this is a pipe or a device; name a zip or a folder")
	default:
		archive, err := zip.OpenReader(path)
		if errors.Is(err, fs.ErrPermission) {
			return nil, nil, refuse(path, "cannot be read: %v", cause(err))
		}
		if archive == nil {
			return nil, nil, refuse(path, "this is not a zip, or only part of one; name the course site's whole download, or a folder")
		}
		entries, closeAll = listZip(&archive.Reader), func() { _ = archive.Close() } // it was only read
	}
	if len(entries) > MaxEntries {
		closeAll()
		return nil, nil, refuse(path, "there are over %d files and folders; check that it is the right one, or grade it in parts", MaxEntries)
	}
	return entries, closeAll, nil
}

func listZip(archive *zip.Reader) []entry {
	var entries []entry
	for _, file := range archive.File {
		name := strings.ReplaceAll(decodeName(file.Name), `\`, "/")
		e := entry{
			parts:    splitPath(name),
			original: name,
			folder:   strings.HasSuffix(name, "/") || file.Mode().IsDir(),
			size:     int64(min(file.UncompressedSize64, math.MaxInt32)), // past every limit, and safe to add up
			open:     file.Open,
		}
		const encrypted = 1
		switch {
		case len(e.parts) == 0 || slices.ContainsFunc(e.parts, Hidden):
			continue
		case leadsOutside(e.parts):
			e.fault = outsideFault
		case !e.folder && !file.Mode().IsRegular():
			e.fault = linkFault
		case file.Flags&encrypted != 0:
			e.fault = "it needs a password"
		}
		entries = append(entries, e)
	}
	return entries
}

// walk lists a folder, and stops once it is past MaxEntries.
type walk struct {
	except  []os.FileInfo
	entries []entry
}

func newWalk(except []string) *walk {
	w := &walk{}
	for _, path := range except {
		if info, err := os.Stat(path); err == nil {
			w.except = append(w.except, info)
		}
	}
	return w
}

func (w *walk) excepts(info os.FileInfo) bool {
	return slices.ContainsFunc(w.except, func(other os.FileInfo) bool { return os.SameFile(info, other) })
}

func (w *walk) visit(folder string, parents []string) error {
	children, err := os.ReadDir(folder)
	for _, child := range children {
		if len(w.entries) > MaxEntries {
			break
		}
		// A zip from Windows, unpacked elsewhere, can leave backslashes in a file's name.
		own := splitPath(strings.ReplaceAll(decodeName(child.Name()), `\`, "/"))
		info, err := child.Info()
		if len(own) == 0 || slices.ContainsFunc(own, Hidden) || err == nil && w.excepts(info) {
			continue
		}
		path := filepath.Join(folder, child.Name())
		e := entry{parts: slices.Concat(parents, own), folder: child.IsDir()}
		e.original = e.name()
		switch {
		case leadsOutside(e.parts):
			e.fault = outsideFault
		case err != nil:
		case e.folder:
			err = w.visit(path, e.parts)
		case info.Mode().IsRegular():
			e.size, e.open = info.Size(), func() (io.ReadCloser, error) { return os.Open(path) }
		default:
			e.fault = linkFault
		}
		if err != nil {
			e.fault = unreadable(err)
		}
		w.entries = append(w.entries, e)
	}
	return err
}

func unreadable(err error) string { return "it cannot be read (" + cause(err).Error() + ")" }

// cause drops the path from a system error, since notes go back to students.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
