package markfolder

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// Entry is a student's place in the folder, from one run to the next.
type Entry struct {
	// Student has the work of every download. It is saved without Files.
	Student handins.Student `json:"student"`
	// Stands is set when this download has nothing newer of theirs.
	Stands bool `json:"-"`
	// Download is a digest of the last download that had their work, and Listed is set if that had a class list.
	Download string `json:"download,omitempty"`
	Listed   bool   `json:"listed,omitempty"`
	// Work names the file that keeps their history.
	Work string `json:"work,omitempty"`
	// Released is the student's row, by column, from a release that kept no work.
	Released map[string]string `json:"released,omitempty"`
	// Mark is what Settle was last given.
	Mark string `json:"mark,omitempty"`
}

// download is one that is being added.
type download struct {
	digest           string
	listed, isFolder bool
	isWhole          func([]handins.File) bool
}

// Join adds a class, which was read from the download at path, to those who are in the folder. It returns everyone, in the
// order of the class list if there is one, and else with the earlier students first. isWhole is for [handins.Student.With].
func (f *Folder) Join(class handins.Class, fsys fs.FS, path string, isWhole func([]handins.File) bool) ([]*Entry, error) {
	if err := f.keepToSite(class); err != nil {
		return nil, err
	}
	info, err := fs.Stat(fsys, path)
	if err != nil {
		return nil, err
	}
	listed := class.List.Path != ""
	from := download{digest: DigestOfDownload(fsys, path), listed: listed, isFolder: info.IsDir(), isWhole: isWhole}
	f.joined = from.digest
	f.noteSource(path, from.digest)
	earlier := f.register.Entries
	matches := match(class.Students, earlier)
	var entries []*Entry
	for i, student := range class.Students {
		entry := cmp.Or(matches[i], &Entry{})
		if err := f.take(entry, student, from); err != nil {
			return nil, err
		}
		if student.Listed() {
			entry.Student.NoteListed(true)
		}
		entries = append(entries, entry)
	}
	for _, entry := range earlier {
		if slices.Contains(matches, entry) {
			continue
		}
		before := entry.Student
		if err := f.take(entry, handins.Student{Name: before.Name, ID: before.ID}, from); err != nil {
			return nil, err
		}
		if listed {
			entry.Student.NoteListed(false)
		}
		if entry.Student.HandedIn || !listed && !before.HandedIn {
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
	return entries, nil
}

// keepToSite refuses another site's download or class list, since one id there is another student.
func (f *Folder) keepToSite(class handins.Class) error {
	for _, sites := range [][2]handins.Site{{f.register.Site, class.Site}, {f.register.ListSite, class.List.Site}} {
		if was, now := sites[0], sites[1]; was != handins.ByHand && now != handins.ByHand && was != now {
			return fmt.Errorf("%s: %w by a class from %v, and cannot also hold one from %v", f.path, ErrTaken, was, now)
		}
	}
	f.register.Site, f.register.ListSite = cmp.Or(f.register.Site, class.Site), cmp.Or(f.register.ListSite, class.List.Site)
	return nil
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

// take adds what a download has of a student, which may be nothing, to their earlier work.
func (f *Folder) take(e *Entry, now handins.Student, from download) error {
	before := e.Student
	if !from.listed && before.Name != "" {
		now.Name = before.Name // which may be from a class list, and names their page
	}
	sameDownload := e.Download == from.digest
	if before.HandedIn && now.InGroup() && !e.Listed && now.Doubt == "" {
		e.Work, e.Released = "", nil
		if !now.HandedIn && !sameDownload {
			now.HandedIn = true
			now.Doubt = "the earlier mark under this id may be that of a group with the same id; grade the whole download again, with the worksheet"
		}
	}
	past, err := f.fetch(e)
	if err != nil && !sameDownload {
		now.Doubt = err.Error()
	}
	switch {
	case now.Doubt != "":
		if err != nil {
			e.Work = "" // so that grading the download again mends it
		}
		now.HandedIn = now.HandedIn || before.HandedIn
		e.Student, e.Download, e.Listed = now, from.digest, from.listed
		return nil
	case now.HandedIn:
		past = past.with(now.Delivery(), from)
		e.Download, e.Listed = from.digest, from.listed
		e.Stands = !slices.Contains(past[len(past)-1].Downloads, from.digest) && len(now.Delivery().Uploads) == 0
	default:
		past, e.Stands = past.without(from.digest), true // if this download gave them work before, it was misread
		if !sameDownload && (before.Doubt != "" || len(past) == 0 && e.Released != nil) {
			e.Student.Name, e.Student.ID = now.Name, now.ID
			return nil
		}
	}
	e.Student, e.Work = now, ""
	if len(past) == 0 {
		e.Released = nil
		return nil
	}
	e.Student = now.With(past.deliveries(), from.isWhole)
	return f.keep(e, past)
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

// Settle records a student's mark, which is empty if they have none, and tells of any earlier one that it changes.
func (f *Folder) Settle(e *Entry, mark string) {
	if e.Mark != "" && e.Mark != mark {
		f.listener.Warnf("Replaced: the mark of %s (id %s) was %s, and is now %s",
			textfile.Quote(e.Student.Name), textfile.Quote(e.Student.ID), e.Mark, cmp.Or(mark, "empty"))
	}
	e.Mark = mark
}
