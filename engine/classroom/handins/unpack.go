package handins

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// unpacker turns one student's pile into files, within the limits.
type unpacker struct {
	Options
	student      Student
	left         allowance
	archiveBytes int64
}

// unpack takes all that it reads out of the download's room, so that many small bombs are stopped too.
func (o Options) unpack(p *pile, room *allowance) Student {
	u := unpacker{Options: o, student: p.Student, left: allowance{MaxStudentBytes, MaxStudentFiles}}
	u.student.HandedIn = p.HandedIn || slices.ContainsFunc(p.entries, func(e entry) bool { return !e.folder || e.fault != "" })
	uploads := u.withinCount(u.usable(p.entries))
	for i, e := range uploads {
		if e.upload > 0 && len(e.parts) == 1 && !o.KeepNumbers {
			uploads[i].parts = []string{portable(FirstName(e.name()))}
		}
	}
	u.student.uploads = map[string]uint64{}
	for _, e := range uploads {
		if e.upload > 0 {
			u.student.uploads[e.place()] = max(u.student.uploads[e.place()], e.upload)
		}
	}
	// Once before the archives are opened, so that an old one gives way whole; and again for what came out of them.
	unzipped := u.openArchives(u.newest(uploads), 1)
	u.load(u.newest(unzipped))

	u.student.Notes = FewNotes(u.student.Notes)
	room.bytes -= MaxStudentBytes - u.left.bytes
	room.files -= MaxStudentFiles - u.left.files
	return u.student
}

func (u *unpacker) passOver(e entry, format string, args ...any) {
	u.student.notef("passed over %s: %s", Shorten(e.original), fmt.Sprintf(format, args...))
}

// miss passes over something that may have been the work itself.
func (u *unpacker) miss(e entry, format string, args ...any) {
	u.passOver(e, format, args...)
	u.student.Unread = cmp.Or(u.student.Unread, Shorten(e.original))
}

// FewNotes cuts a list that is too long for a spreadsheet's cell, and says so.
func FewNotes(notes []string) []string {
	const most = 20
	if extra := len(notes) - most; extra > 1 {
		return append(notes[:most:most], fmt.Sprintf("and %d more", extra))
	}
	return notes
}

// Shorten keeps both ends of a name that is too long for a note.
func Shorten(name string) string {
	const longest, kept = 160, 75
	if len(name) <= longest {
		return name
	}
	return strings.ToValidUTF8(name[:kept]+"…"+name[len(name)-kept:], "")
}

// usable returns the files that may be read, under names that every system can create.
func (u *unpacker) usable(entries []entry) []entry {
	const longestPath = 700 // leaves room for the folder above, within macOS's 1,024 bytes
	var files []entry
	for _, e := range u.withoutLibraries(entries) {
		switch {
		case e.fault == linkFault || e.fault == outsideFault:
			u.passOver(e, "%s", e.fault)
		case e.fault != "":
			u.miss(e, "%s", e.fault)
		case e.folder:
		case len(e.parts) > MaxFolderDepth+1 || len(e.name()) > longestPath:
			u.miss(e, "its path is over %d folders deep or %d bytes long", MaxFolderDepth, longestPath)
		default:
			e.parts = slices.Clone(e.parts)
			for i, part := range e.parts {
				e.parts[i] = portable(part)
			}
			files = append(files, e)
		}
	}
	return files
}

// newest keeps one entry for each place: the latest upload, and then the last listed, as unzip would.
// Case is ignored, as on Windows and macOS, and a file cannot be where another needs a folder.
func (u *unpacker) newest(entries []entry) []entry {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.upload, b.upload) })
	var kept []entry
	files, folders := map[string]entry{}, map[string]entry{}
	for _, e := range slices.Backward(entries) {
		place := e.place()
		rival, taken := folders[place]
		for at := place; at != "." && !taken; at = path.Dir(at) {
			rival, taken = files[at]
		}
		switch {
		case taken && rival.upload > e.upload:
			u.passOver(e, "%s is newer", Shorten(rival.original))
		case taken && rival.original == e.original:
			u.passOver(e, "it is there twice, and the last was taken")
		case taken:
			u.passOver(e, "%s has the same name", Shorten(rival.original))
		default:
			kept = append(kept, e)
			files[place] = e
			for at := path.Dir(place); at != "."; at = path.Dir(at) {
				folders[at] = e
			}
		}
	}
	slices.Reverse(kept)
	return kept
}

// openArchives replaces each archive with what it holds. Loose files come last, so that they win over those of an archive.
func (u *unpacker) openArchives(entries []entry, nesting int) []entry {
	var unpacked, loose []entry
	for _, e := range entries {
		switch {
		case !isArchive(e.name()) && otherPacking.MatchString(e.name()):
			u.miss(e, "only zip, tar, 7z and rar archives are opened")
		case !isArchive(e.name()):
			loose = append(loose, e)
		case nesting > MaxZipNesting:
			u.miss(e, "archives are opened only %d deep", MaxZipNesting)
		default:
			unpacked = append(unpacked, u.openArchives(u.openArchive(e, nesting), nesting+1)...)
		}
	}
	return append(unpacked, loose...)
}

func (u *unpacker) openArchive(e entry, nesting int) []entry {
	data, ok := u.readArchive(e, nesting)
	if !ok {
		return nil
	}
	members, err := listArchive(e.name(), data)
	if err != nil {
		u.miss(e, "%v", err)
		return nil
	}
	place := e.parts[:len(e.parts)-1]
	if u.ZipsAsFolders {
		place = append(slices.Clone(place), archiveStem(e.parts[len(place)]))
	}
	var inside []entry
	for _, inner := range members {
		if !inner.folder {
			inner.parts = slices.Concat(place, inner.parts)
			inner.original, inner.upload, inner.late = e.original+"/"+inner.original, e.upload, e.late
			inside = append(inside, inner)
		}
	}
	if len(inside) == 0 {
		u.passOver(e, "it holds no file")
	}
	return u.withinCount(u.usable(inside))
}

// readArchive counts an archive as work only if it came out of another. Those that were uploaded have a limit of their own.
func (u *unpacker) readArchive(e entry, nesting int) (data []byte, ok bool) {
	if nesting > 1 {
		return u.read(e)
	}
	if u.archiveBytes+e.size > maxArchiveBytes {
		u.miss(e, "it goes over the limit of %d MB for a student's archives", maxArchiveBytes>>20)
		return nil, false
	}
	u.archiveBytes += e.size
	data, err := e.read()
	if err != nil {
		u.miss(e, "%s", unreadable(err))
	}
	return data, err == nil
}

// tooLarge casts no doubt on the work for a film or a report.
func (u *unpacker) tooLarge(e entry) {
	const why = "it is over the limit of %d MB for a file"
	if isWork(e.name()) {
		u.miss(e, why, MaxFileBytes>>20)
	} else {
		u.passOver(e, why, MaxFileBytes>>20)
	}
}

// load reads the smallest first, so that a large attachment never costs a student their program.
func (u *unpacker) load(entries []entry) {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.size, b.size) })
	for _, e := range entries {
		file, ok := File{Name: e.name(), Original: e.original, Upload: e.upload, Late: e.late}, true
		switch {
		case u.Wanted != nil && !u.Wanted(file.Name):
		case e.size > MaxFileBytes:
			u.tooLarge(e)
			continue
		default:
			file.Data, ok = u.read(e)
		}
		if ok {
			u.student.Files = append(u.student.Files, file)
		}
	}
	sortFiles(u.student.Files)
}

func (u *unpacker) read(e entry) (data []byte, ok bool) {
	if e.size > u.left.bytes {
		u.miss(e, "it goes over the limit of %d MB for a student", MaxStudentBytes>>20)
		return nil, false
	}
	u.left.bytes -= e.size
	data, err := e.read()
	if err != nil {
		u.miss(e, "%s", unreadable(err))
	}
	return data, err == nil
}
