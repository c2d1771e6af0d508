package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"quartet/cmd/internal/version"
	"quartet/engine/text/textfile"
)

// bundle is a package's files. They stay in memory, so that modes are right whatever system builds them.
// After its first error it does nothing more.
type bundle struct {
	files []file
	err   error
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// must returns data, and notes err.
func (b *bundle) must(data []byte, err error) []byte {
	b.err = cmp.Or(b.err, err)
	return data
}

func (b *bundle) add(name string, data []byte) { b.files = append(b.files, file{name, 0o644, data}) }

func (b *bundle) addProgram(name string, data []byte) {
	b.files = append(b.files, file{name, 0o755, data})
}

// data returns that of a file which has been added.
func (b *bundle) data(name string) []byte {
	return b.files[slices.IndexFunc(b.files, func(f file) bool { return f.name == name })].data
}

// writeFolder leaves the files unpacked, to be run where they are.
func (b *bundle) writeFolder(folder string) error {
	for _, f := range b.files {
		path := filepath.Join(folder, f.name)
		if b.err == nil {
			b.err = cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.RemoveAll(path), os.WriteFile(path, f.data, f.mode))
		}
	}
	return b.err
}

// write leaves the files unpacked in out/SYSTEM, and packed beside that.
func (b *bundle) write(out, system, ending string) error {
	if err := b.writeFolder(filepath.Join(out, system)); err != nil {
		return err
	}
	name := "quartet-" + version.Number + "-" + system
	return textfile.Replace(filepath.Join(out, name+ending), func(w io.Writer) error {
		if ending == ".zip" {
			return b.writeZip(w, name)
		}
		return b.writeTarball(w, name)
	})
}

func (b *bundle) writeZip(w io.Writer, root string) error {
	archive := zip.NewWriter(w)
	for _, f := range b.files {
		header := &zip.FileHeader{Name: root + "/" + f.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (b *bundle) writeTarball(w io.Writer, root string) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	for _, f := range b.files {
		err := archive.WriteHeader(&tar.Header{Name: root + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: time.Now()})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), packed.Close())
}

// writeChecksums lists every archive and the web folder's files, in the form that sha256sum -c reads.
func writeChecksums(out string) error {
	var sums bytes.Buffer
	for _, pattern := range []string{"quartet-*.zip", "quartet-*.tar.gz", "web/*"} {
		names, _ := fs.Glob(os.DirFS(out), pattern)
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(out, name))
			if err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}
