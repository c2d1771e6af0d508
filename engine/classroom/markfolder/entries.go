package markfolder

import (
	"bytes"
	"cmp"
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

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// Entry is a student's place in the folder, from one run to the next.
type Entry struct {
	// Student is saved without Files.
	Student handins.Student `json:"student"`
	// Stands is set when the Student is as an earlier run knew them, since this download has nothing newer of theirs.
	Stands bool `json:"-"`
	// Download is a digest of the download that the work came in, and Listed is set if that had a class list.
	Download string `json:"download,omitempty"`
	Listed   bool   `json:"listed,omitempty"`
	// Upload is the highest of the files', which tells an older download from a newer.
	Upload uint64 `json:"upload,omitempty"`
	// Work names what Keep was last given.
	Work string `json:"work,omitempty"`
	// Released is the student's row, by column, from a release that kept no work. Keep drops it.
	Released map[string]string `json:"released,omitempty"`
	// Mark is what Settle was last given, and MarkedWork was the Work then.
	Mark       string `json:"mark,omitempty"`
	MarkedWork string `json:"markedWork,omitempty"`
}

// Join adds a class, which was read from the download at path, to those who are in the folder. It returns everyone, in the
// order of the class list if there is one, and else with the earlier students first.
func (f *Folder) Join(class handins.Class, fsys fs.FS, path string) []*Entry {
	download, listed := digestOfDownload(fsys, path), class.List.Path != ""
	earlier := f.register.Entries
	matches := match(class.Students, earlier)
	var entries []*Entry
	for i, student := range class.Students {
		entry := cmp.Or(matches[i], &Entry{})
		entry.take(student, download, listed)
		entries = append(entries, entry)
	}
	for _, entry := range earlier {
		// What this same download gave under another id was misread, for want of the right class list.
		hasWork := entry.Student.HandedIn && entry.Download != download
		if !slices.Contains(matches, entry) && (hasWork || !listed && !entry.Student.HandedIn) {
			entry.Stands = true
			entries = append(entries, entry)
		}
	}
	if !listed {
		places := map[*Entry]int{}
		for i, entry := range earlier {
			places[entry] = i - len(earlier) // so that a newcomer's 0 comes last
		}
		slices.SortStableFunc(entries, func(a, b *Entry) int { return places[a] - places[b] })
	}
	f.register.Entries = entries
	f.tellOfStanding()
	return entries
}

// match returns the earlier entry of each student, or nil. A folder that was made by hand, and graded without a
// class list, had only its name for an id, so it also matches the one student who has that name or id now.
func match(students []handins.Student, earlier []*Entry) []*Entry {
	byID, matches := map[string]*Entry{}, make([]*Entry, len(students))
	for _, entry := range earlier {
		byID[entry.Student.ID] = entry
	}
	bearers := map[string][]int{}
	for i, student := range students {
		matches[i] = byID[student.ID]
		delete(byID, student.ID)
		for _, name := range slices.Compact([]string{spelling(student.Name), spelling(student.ID)}) {
			bearers[name] = append(bearers[name], i)
		}
	}
	for _, entry := range earlier {
		id := entry.Student.ID
		places := bearers[spelling(id)]
		if byID[id] != nil && id == entry.Student.Name && len(places) == 1 && matches[places[0]] == nil {
			matches[places[0]] = entry
		}
	}
	return matches
}

func spelling(name string) string {
	return strings.Join(slices.Sorted(slices.Values(handins.Words(name))), " ")
}

// take makes the entry that of a student of this run, unless their earlier work stands.
func (e *Entry) take(now handins.Student, download string, listed bool) {
	before := e.Student
	if !listed && before.Name != "" {
		now.Name = before.Name // which may be from a class list, and names their page
	}
	hasEarlier := before.HandedIn && e.Download != download
	switch {
	case !hasEarlier && !now.HandedIn:
		e.Work, e.Released = "", nil
	case !hasEarlier || now.Doubt != "":
	case now.InGroup() && !e.Listed:
		e.Work, e.Released = "", nil
		if !now.HandedIn {
			now.HandedIn = true
			now.Doubt = "the earlier mark under this id may be that of a group with the same id; grade the whole download again, with the worksheet"
		}
	case !now.HandedIn || before.Late && !now.Late && newestUpload(now) < e.Upload:
		e.Student.Name, e.Student.ID, e.Stands = now.Name, now.ID, true
		return
	}
	e.Student, e.Download, e.Listed, e.Upload = now, download, listed, newestUpload(now)
}

func newestUpload(student handins.Student) (newest uint64) {
	for _, file := range student.Files {
		newest = max(newest, file.Upload)
	}
	return newest
}

func (f *Folder) tellOfStanding() {
	const mostNamed = 10
	var names []string
	for _, entry := range f.register.Entries {
		if entry.Stands && entry.Student.HandedIn {
			names = append(names, textfile.Quote(entry.Student.Name))
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("and %d more", len(names)-mostNamed))
	}
	if names != nil {
		f.listener.Warnf("Earlier work stands, since this download has nothing newer from: %s", strings.Join(names, ", "))
	}
}

// digestOfDownload goes by an archive's bytes, or by the names and sizes in a folder.
// The class has just been read from it, so whatever cannot be read has been told of.
func digestOfDownload(fsys fs.FS, path string) string {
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

// Keep saves what is needed to grade a student again, in place of what the entry had.
func (f *Folder) Keep(e *Entry, work any) error {
	data, err := json.Marshal(work)
	if err != nil {
		return err
	}
	e.Work, e.Released = digestOf(data), nil
	if f.Fetch(e, new(json.RawMessage)) == nil {
		return nil
	}
	return f.saveFile(e.workFile(), json.RawMessage(data))
}

// Fetch reads back what Keep was given.
func (f *Folder) Fetch(e *Entry, work any) error {
	data, err := os.ReadFile(filepath.Join(f.path, e.workFile()))
	if err != nil || digestOf(bytes.TrimSpace(data)) != e.Work || json.Unmarshal(data, work) != nil {
		return errors.New("the work that was kept from an earlier run is gone or damaged; grade its download again")
	}
	return nil
}

func (e *Entry) workFile() string { return keptFolder + "/" + filepath.Base(e.Work) + ".json" }

// Settle records a student's mark, which is empty if they have none, and tells of any earlier one that it replaces.
func (f *Folder) Settle(e *Entry, mark string) {
	newWork := e.MarkedWork != "" && e.MarkedWork != e.Work
	if e.Mark != "" && (e.Mark != mark || newWork) {
		f.listener.Warnf("Replaced: the mark of %s (id %s) was %s, and is now %s",
			textfile.Quote(e.Student.Name), textfile.Quote(e.Student.ID), e.Mark, cmp.Or(mark, "empty"))
	}
	e.Mark, e.MarkedWork = mark, e.Work
}
