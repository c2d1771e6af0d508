// Package markfolder looks after a folder of marks, so that grading into it again loses nothing. It refuses another
// job's folder, adds each download to the work that is there, and keeps a copy of a gradebook that the teacher edited.
package markfolder

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// Job is what a folder of results is for.
type Job string

// The jobs. They are saved.
const (
	Bots       Job = "bots"
	Scripts    Job = "scripts"
	Tournament Job = "tournament"
)

// Purpose tells one assignment's folder from another's.
type Purpose struct {
	Job Job `json:"job"`
	// Stems name the fields of Scripts.
	Stems []string `json:"stems,omitempty"`
}

func (p Purpose) String() string {
	switch p.Job {
	case Bots:
		return "the marks of Triangles bots"
	case Tournament:
		return "a tournament's results"
	}
	return "the marks of mine scripts for " + textfile.Plain(strings.Join(p.Stems, ", "))
}

// is disregards the order of the fields, and their case.
func (p Purpose) is(other Purpose) bool {
	sorted := func(stems []string) []string {
		return slices.Sorted(strings.SplitSeq(strings.ToLower(strings.Join(stems, ", ")), ", "))
	}
	return p.Job == other.Job && slices.Equal(sorted(p.Stems), sorted(other.Stems))
}

// ErrTaken refuses a folder that has another Purpose, or another site's class.
var ErrTaken = errors.New("the folder is taken")

// register is what a folder knows of itself.
type register struct {
	Version int `json:"version"`
	Purpose
	// Site is where the downloads came from, and ListSite the class lists.
	Site     handins.Site `json:"site,omitempty"`
	ListSite handins.Site `json:"listSite,omitempty"`
	// Written has the digest of each gradebook as Quartet left it.
	Written map[string]string `json:"written"`
	Entries []*Entry          `json:"students"`
	Sources []Source          `json:"downloads,omitempty"`
}

const (
	registerVersion = 1
	keptFolder      = "saved/class"
	registerFile    = keptFolder + "/register.json"
)

// Folder is a folder of marks that no other run can write in.
type Folder struct {
	// Release lets other runs in.
	Release  func()
	path     string
	listener classroom.Listener
	register register
	// joined is the digest of the download that was last joined.
	joined string
}

// Take opens or makes a folder for one purpose. A refusal changes nothing in it.
func Take(path string, purpose Purpose, listener classroom.Listener) (*Folder, error) {
	release, err := folderlock.Take(path)
	if err != nil {
		return nil, err
	}
	found, err := readFor(path, purpose)
	if err != nil {
		release()
		return nil, err
	}
	found.Version, found.Purpose = registerVersion, purpose
	return &Folder{Release: release, path: path, listener: listener, register: found}, nil
}

// CheckTournament refuses a folder of marks, unless a tournament has begun there already.
func CheckTournament(path string) error {
	if hasGames(path) {
		return nil
	}
	_, err := readFor(path, Purpose{Job: Tournament})
	return err
}

func readRegister(path string) (found register, err error) {
	file := filepath.Join(path, registerFile)
	data, err := os.ReadFile(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		found = readReleased(path)
	case err != nil:
		return found, err
	case json.Unmarshal(data, &found) != nil || found.Version != registerVersion || slices.Contains(found.Entries, nil):
		return found, fmt.Errorf("%s: this is damaged, or from a newer Quartet; restore it, or grade everyone into a new folder", file)
	}
	return found, nil
}

func readFor(path string, purpose Purpose) (register, error) {
	found, err := readRegister(path)
	if err != nil {
		return found, err
	}
	if found.Job != "" && !found.is(purpose) {
		return found, fmt.Errorf("%s: %w by %v, and cannot also hold %v", path, ErrTaken, found.Purpose, purpose)
	}
	return found, nil
}

// Save keeps the entries as they now are.
func (f *Folder) Save() error { return f.saveFile(registerFile, f.register) }

func (f *Folder) saveFile(name string, value any) error {
	if err := os.MkdirAll(filepath.Join(f.path, keptFolder), 0o755); err != nil {
		return err
	}
	return textfile.Replace(filepath.Join(f.path, name), func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

func digestOf(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }
