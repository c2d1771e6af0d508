package handins

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"regexp"
	"strings"

	"github.com/bodgit/sevenzip"
	"github.com/nwaples/rardecode/v2"
	"github.com/ulikunitz/xz"
)

const (
	// maxArchiveBytes is far over a student's limit, since most of a large archive is libraries that are skipped.
	maxArchiveBytes = 256 << 20
	// Except in a zip, a file is reached only by unpacking all that comes before it. These bound that work, and what is kept of it.
	maxStreamBytes = 512 << 20
	maxKeptBytes   = 4 * MaxStudentBytes
)

// archiveEnding allows for a second work.tar.gz, which a site or a browser calls work.tar-1.gz or work.tar (1).gz.
var archiveEnding = regexp.MustCompile(`(?i)\.(?:(zip|7z|rar|tar|tgz)|tar(?:-\d+| ?\(\d+\))?\.(gz|bz2|xz))$`)

// otherPacking matches what may hold a student's work, and is not opened.
var otherPacking = regexp.MustCompile(`(?i)\.(gz|bz2|xz|zst|lz|lzma|lz4|tbz2?|txz|zipx|cab|dmg|iso|7z\.\d+)$`)

func isArchive(name string) bool { return archiveEnding.MatchString(name) }

func archiveStem(name string) string { return cmp.Or(archiveEnding.ReplaceAllString(name, ""), "_") }

// listArchive returns what an archive holds. Its name says which kind it is.
func listArchive(name string, data []byte) (entries []entry, err error) {
	defer func() {
		if recover() != nil { // one student's damaged file must not stop the class's grading
			entries, err = nil, errors.New("it is damaged")
		}
	}()
	source := bytes.NewReader(data)
	match := archiveEnding.FindStringSubmatch(name)
	var s stream
	switch kind := strings.ToLower(match[1] + match[2]); kind {
	case "zip":
		archive, _ := zip.NewReader(source, source.Size()) // with unsafe paths, it is returned beside an error
		if archive == nil {
			return nil, errors.New("it is not a zip, or is damaged")
		}
		return listZip(archive), nil
	case "7z":
		err = s.read7z(source)
	case "rar":
		err = s.readRar(source)
	default:
		err = s.readTar(kind, source)
	}
	if err != nil {
		return nil, errors.New(unreadable(err))
	}
	return s.entries, nil
}

// stream gathers the members of an archive that has to be read in order.
type stream struct {
	entries      []entry
	members      int
	passed, kept int64
}

// add reads a member now, unless it will not be wanted.
func (s *stream) add(name string, mode fs.FileMode, size int64, open func() (io.ReadCloser, error)) error {
	s.members++
	s.passed += min(max(size, 0), maxStreamBytes+1)
	if s.passed > maxStreamBytes || s.members > MaxEntries {
		return fmt.Errorf("it unpacks to over %d MB or %d files", maxStreamBytes>>20, MaxEntries)
	}
	e, shown := archived(name, mode, size)
	if !shown {
		return nil
	}
	e.open = func() (io.ReadCloser, error) { return nil, errors.New("the archive holds too much") }
	fits := e.size <= MaxFileBytes || isArchive(name) && e.size <= MaxStudentBytes
	if fits && s.kept+e.size <= maxKeptBytes && e.fault == "" && !e.folder && librariesIn(e.parts, nil) == "" {
		data, err := entry{size: e.size, open: open}.read()
		if err != nil {
			return err
		}
		s.kept += e.size
		e.open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	}
	s.entries = append(s.entries, e)
	return nil
}

// current opens the member that a reader has come to.
func current(archive io.Reader) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
}

func (s *stream) readTar(compression string, source io.Reader) (err error) {
	switch compression {
	case "gz", "tgz":
		source, err = gzip.NewReader(source)
	case "bz2":
		source = bzip2.NewReader(source)
	case "xz":
		source, err = xz.NewReader(source)
	}
	if err != nil {
		return err
	}
	archive := tar.NewReader(io.LimitReader(source, 2*maxStreamBytes))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		mode := header.FileInfo().Mode()
		switch header.Typeflag {
		case tar.TypeXGlobalHeader: // git's comment on the whole archive
			continue
		case tar.TypeLink:
			mode |= fs.ModeSymlink
		}
		if err := s.add(header.Name, mode, header.Size, current(archive)); err != nil {
			return err
		}
	}
}

func (s *stream) read7z(source *bytes.Reader) error {
	archive, err := sevenzip.NewReader(source, source.Size())
	if err != nil {
		return err
	}
	for _, file := range archive.File {
		if err := s.add(file.Name, file.Mode(), int64(min(file.UncompressedSize, math.MaxInt32)), file.Open); err != nil {
			return err
		}
	}
	return nil
}

func (s *stream) readRar(source io.Reader) error {
	archive, err := rardecode.NewReader(source, rardecode.MaxDictionarySize(maxArchiveBytes))
	if err != nil {
		return err
	}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.add(header.Name, header.Mode(), header.UnPackedSize, current(archive)); err != nil {
			return err
		}
	}
}
