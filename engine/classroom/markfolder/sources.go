package markfolder

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"quartet/engine/disk"
	"quartet/engine/text/textfile"
)

// Source is a download whose work is in a folder.
type Source struct {
	Name   string    `json:"name"`
	Digest string    `json:"digest"`
	Added  time.Time `json:"added"`
}

func (f *Folder) sourceAt(digest string) int {
	return slices.IndexFunc(f.register.Sources, func(s Source) bool { return s.Digest == digest })
}

func (f *Folder) noteSource(path, digest string) {
	if f.sourceAt(digest) < 0 {
		f.register.Sources = append(f.register.Sources, Source{filepath.Base(disk.Absolute(path)), digest, time.Now()})
	}
}

// ErrNoSuchDownload refuses to take out a download that is not in the folder.
var ErrNoSuchDownload = errors.New("that download is not among those that were graded into the folder")

// TakeOut forgets the work that came only with some downloads, which are given by their digests. It goes before Join.
func (f *Folder) TakeOut(digests []string) error {
	for _, digest := range slices.Compact(slices.Sorted(slices.Values(digests))) {
		at := f.sourceAt(digest)
		if at < 0 {
			return ErrNoSuchDownload
		}
		for _, entry := range f.register.Entries {
			if err := f.forget(entry, digest); err != nil {
				return err
			}
		}
		f.listener.Warnf("Taken out: the work that came only with %s", textfile.Quote(f.register.Sources[at].Name))
		f.register.Sources = slices.Delete(f.register.Sources, at, at+1)
	}
	return nil
}

func (f *Folder) forget(e *Entry, digest string) error {
	if e.Download == digest {
		e.Download, e.Student.Doubt = "", ""
	}
	past, _ := f.fetch(e) // Join tells of work that is damaged
	if len(past) == 0 {
		return nil
	}
	if past = past.without(digest); len(past) == 0 {
		e.Work = ""
		return nil
	}
	return f.keep(e, past)
}

// DigestOfDownload goes by an archive's bytes, or by the names and sizes in a folder.
// The class has just been read from it, so whatever cannot be read has been told of.
func DigestOfDownload(fsys fs.FS, path string) string {
	sum := sha256.New()
	_ = fs.WalkDir(fsys, path, func(name string, entry fs.DirEntry, _ error) error {
		if entry == nil || entry.IsDir() {
			return nil
		}
		if name != path {
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, strings.TrimPrefix(name, path), info.Size())
			}
		} else if file, err := fsys.Open(name); err == nil {
			defer file.Close()
			_, _ = io.Copy(sum, file)
		}
		return nil
	})
	return digestOf(sum.Sum(nil))
}
