package handins

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// entry is a file or folder that has been listed but not read.
type entry struct {
	// parts is what is left of the path, as the folders round a student's work are taken off it.
	parts    []string
	original string
	folder   bool
	size     int64
	upload   uint64
	late     bool
	// modified is in seconds since 1970, and is known only in a zip.
	modified int64
	open     func() (io.ReadCloser, error)
	// fault says why the entry is not to be read.
	fault string
}

const (
	linkFault     = "it is a link or a device, not a file"
	passwordFault = "it needs a password"
	outsideFault  = "its path leads outside its folder"
)

func (e entry) name() string { return strings.Join(e.parts, "/") }

// place is the same for names that differ only in case.
func (e entry) place() string { return strings.ToLower(strings.ToUpper(e.name())) }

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
func (w *Walker) list(ctx context.Context, path string) (entries []entry, closeAll func(), err error) {
	info, err := fs.Stat(w.fsys, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, refuse(path, "there is no such zip or folder; check the name")
	case err != nil:
		return nil, nil, cannotRead(path, err)
	case info.IsDir():
		entries, err = w.listFolder(ctx, path)
		return entries, func() {}, err
	case !info.Mode().IsRegular():
		return nil, nil, refuse(path, "this is a pipe or a device; name a zip or a folder")
	}
	file, err := w.fsys.Open(path)
	if err != nil {
		return nil, nil, cannotRead(path, err)
	}
	closeAll = func() { _ = file.Close() } // it was only read
	entries, err = listDownload(path, file, info.Size())
	if err != nil {
		closeAll()
	}
	return entries, closeAll, err
}

func listDownload(path string, file fs.File, size int64) ([]entry, error) {
	source, canSeek := file.(io.ReaderAt)
	if !canSeek {
		return nil, refuse(path, "a zip cannot be read from here; copy it to a disk")
	}
	archive, _ := zip.NewReader(source, size) // with unsafe paths, it is returned beside an error
	if archive == nil {
		return nil, refuse(path, "this is not a zip, or only part of one; name the course site's whole download, or a folder")
	}
	entries := listZip(archive)
	return entries, checkCount(path, entries)
}

func checkCount(path string, entries []entry) error {
	if len(entries) > MaxEntries {
		return refuse(path, "there are over %d files and folders; check that it is the right one, or grade it in parts", MaxEntries)
	}
	return nil
}

func listZip(archive *zip.Reader) []entry {
	var entries []entry
	for _, file := range archive.File {
		name := file.Name
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // as the format says; every byte has a character
		}
		e, shown := archived(name, file.Mode(), int64(min(file.UncompressedSize64, math.MaxInt32)))
		const encrypted = 1
		if file.Flags&encrypted != 0 && e.fault == "" {
			e.fault = passwordFault
		}
		if shown {
			e.open, e.modified = file.Open, file.Modified.Unix()
			entries = append(entries, e)
		}
	}
	return entries
}

// archived describes a member of an archive. It reports false for one that is hidden.
func archived(name string, mode fs.FileMode, size int64) (e entry, shown bool) {
	name = tidyName(name)
	e = entry{
		parts:    splitPath(name),
		original: name,
		folder:   strings.HasSuffix(name, "/") || mode.IsDir(),
		size:     min(max(size, 0), math.MaxInt32), // past every limit, and safe to add up
	}
	switch {
	case len(e.parts) == 0 || slices.ContainsFunc(e.parts, Hidden):
		return entry{}, false
	case leadsOutside(e.parts):
		e.fault = outsideFault
	case !e.folder && !mode.IsRegular():
		e.fault = linkFault
	}
	return e, true
}

func (w *Walker) listFolder(ctx context.Context, folder string) (entries []entry, err error) {
	err = w.Walk(ctx, folder, func(found Found) error {
		switch {
		case found.Name != ".":
			entries = append(entries, w.entryOf(found))
		case found.Err != nil:
			return cannotRead(folder, found.Err)
		}
		return checkCount(folder, entries)
	})
	return entries, err
}

func (w *Walker) entryOf(found Found) entry {
	e := entry{parts: splitPath(tidyName(found.Name)), folder: found.IsFolder}
	e.original = e.name()
	switch {
	case found.Err != nil:
		e.fault = unreadable(found.Err)
	case leadsOutside(e.parts):
		e.fault = outsideFault
	case e.folder:
	case found.Info.Mode().IsRegular():
		e.size = found.Info.Size()
		e.open = func() (io.ReadCloser, error) { return w.fsys.Open(found.Path) }
	default:
		e.fault = linkFault
	}
	return e
}

func cannotRead(path string, err error) error { return refuse(path, "cannot be read: %v", cause(err)) }

func unreadable(err error) string { return "it cannot be read (" + cause(err).Error() + ")" }

// cause drops the path from a system error, since notes go back to students.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
