package handins

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Delivery is a student's work as one download had it. It is saved.
type Delivery struct {
	Site  Site
	Files []File
	// Uploads has the id of each of Canvas's uploads by its name, whether or not it could be read.
	Uploads map[string]uint64
	// Order is higher for later work: an attempt's time or number, or the date in Moodle's zip. It is 0 if that is not known.
	Order        int64
	Late         bool
	Notes        []string
	Team, Unread string
}

// Delivery returns the work that was just read.
func (s Student) Delivery() Delivery {
	return Delivery{Site: s.site, Files: s.Files, Uploads: s.uploads, Order: s.order, Late: s.Late, Notes: s.Notes, Team: s.Team, Unread: s.Unread}
}

// With gives a student the work of some deliveries, oldest first, as if it had come in one download.
// isWhole, if set, recognises work that must not be mixed with an earlier version's files, such as a program.
func (s Student) With(deliveries []Delivery, isWhole func([]File) bool) Student {
	work := deliveries[len(deliveries)-1]
	switch {
	case len(deliveries) == 1:
	case !slices.ContainsFunc(deliveries, func(d Delivery) bool { return d.Site != Canvas && d.Site != AnonymousCanvas }):
		work = allUploads(deliveries)
	case work.Site == Blackboard, work.Site == Brightspace, work.Site == Gradescope: // only the newest attempt is read
	case work.Unread != "": // it may be meant to replace anything
	case isWhole != nil:
		work = newestWhole(deliveries, isWhole)
	default:
		work.Files = allVersions(deliveries)
	}
	s.HandedIn, s.Files, s.Late, s.Notes, s.Team, s.Unread = true, work.Files, work.Late, work.Notes, work.Team, work.Unread
	return s
}

// allUploads follows unpack: an upload gives way whole to a later one of its name, and then each file does.
func allUploads(deliveries []Delivery) (all Delivery) {
	newest, lastSeen := map[string]uint64{}, map[uint64]int{}
	for i, d := range deliveries {
		for name, id := range d.Uploads {
			newest[name], lastSeen[id] = max(newest[name], id), i
		}
	}
	var u unpacker
	var entries []entry
	files := map[string]File{}
	for i, d := range deliveries {
		gone := map[uint64]bool{}
		for name, id := range d.Uploads {
			gone[id] = id < newest[name] || lastSeen[id] > i
			if gone[id] && strings.Contains(d.Unread, fmt.Sprintf("_%d_", id)) {
				d.Unread = ""
			}
		}
		u.student.Notes = append(u.student.Notes, d.Notes...)
		for _, file := range d.Files {
			if !gone[file.Upload] {
				files[file.Original] = file
				entries = append(entries, entry{parts: strings.Split(file.Name, "/"), original: file.Original, upload: file.Upload})
			} else if lastSeen[file.Upload] == i {
				u.student.notef("passed over %s: a later upload has its name", Shorten(file.Original))
			}
		}
		all.Late, all.Unread = all.Late || d.Late, cmp.Or(all.Unread, d.Unread)
	}
	for _, e := range u.newest(entries) {
		all.Files = append(all.Files, files[e.original])
	}
	sortFiles(all.Files)
	for _, note := range u.student.Notes {
		if !slices.Contains(all.Notes, note) {
			all.Notes = append(all.Notes, note)
		}
	}
	all.Notes = FewNotes(all.Notes)
	return all
}

func newestWhole(deliveries []Delivery, isWhole func([]File) bool) Delivery {
	last := len(deliveries) - 1
	for i, d := range slices.Backward(deliveries) {
		if !isWhole(d.Files) {
			continue
		}
		if i < last {
			d.Notes = append(slices.Clone(d.Notes), "what came later cannot take this work's place, and was passed over")
		}
		return d
	}
	return deliveries[last]
}

// allVersions keeps the newest file of each name.
func allVersions(deliveries []Delivery) (files []File) {
	taken := map[string]bool{}
	for i, d := range slices.Backward(deliveries) {
		for _, file := range d.Files {
			if name := strings.ToLower(file.Name); !taken[name] {
				taken[name], file.Age = true, len(deliveries)-1-i
				file.Late = file.Late || d.Late && file.Upload == 0
				files = append(files, file)
			}
		}
	}
	sortFiles(files)
	return files
}

func sortFiles(files []File) {
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
}

// IsLate reports whether the files that were marked are late, though the student may have sent others later.
func (s Student) IsLate(marked []File) bool {
	if len(marked) == 0 || !slices.ContainsFunc(s.Files, func(file File) bool { return file.Late || file.Age > 0 }) {
		return s.Late
	}
	return slices.ContainsFunc(marked, func(file File) bool { return file.Late || s.Late && file.Upload == 0 && file.Age == 0 })
}
