package scenetest

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"testing"

	"quartet/scenes/app/contract"
)

// Desktop stands in for a desktop's home folder and its browser.
type Desktop struct {
	contract.Desktop
	home    string
	mutex   sync.Mutex
	browsed []string
}

// OnDesktop gives the player a home folder, in which the picker starts, and returns it. Without one they are as in a browser.
// It must come before the screen that asks for it is opened.
func (p *Player) OnDesktop() (home string) {
	p.Folder = p.T.TempDir()
	p.Machine = &Desktop{Desktop: p.Files.Desktop(), home: p.Folder}
	return p.Folder
}

func (h *Host) Desktop() contract.Desktop {
	if h.Machine == nil {
		return nil
	}
	return h.Machine
}

func (d *Desktop) Home() string { return d.home }

func (d *Desktop) Browse(path string) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.browsed = append(d.browsed, path)
	return nil
}

// Browsed reports whether a page or a folder has been shown.
func (d *Desktop) Browsed(path string) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return slices.Contains(d.browsed, path)
}

// WriteZip makes a zip of names and texts, which alternate.
func WriteZip(t testing.TB, path string, files ...string) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file[0]}) // memory does not fail
		_, _ = io.WriteString(w, file[1])
	}
	if err := errors.Join(archive.Close(), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatalf("%v", err)
	}
}
