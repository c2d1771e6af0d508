// Package handins reads a class's work as course sites deliver it, and matches it to a class list.
// It writes nothing, and follows no link that it finds among the work.
package handins

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"quartet/engine/classroom"
	"quartet/engine/text/textfile"
)

// Limits on one student. What is past them is passed over, with a note.
const (
	MaxFileBytes    = 8 << 20
	MaxStudentBytes = 32 << 20 // unpacked
	MaxStudentFiles = 2000
	MaxZipNesting   = 3
	MaxFolderDepth  = 20
)

// Limits on a download. One that is past them is refused.
const (
	MaxEntries  = 200_000
	MaxStudents = 5000
	MaxBytes    = 1 << 30
)

// File is one file of a student's work.
type File struct {
	// Name is a slash path within the work, with the site's renaming undone and zips unpacked in place.
	// A student's files can all be created under one folder, on every system.
	Name string
	// Original is the name as it was handed in, for messages. It may hold any character.
	Original string
	// Upload is Canvas's file id, which is higher for a later upload. It is 0 elsewhere.
	Upload uint64
	// Late is set for one of Canvas's uploads. Other sites tell only whether the whole work is late.
	Late bool
	// Age counts the newer deliveries of the work, where there is no Upload to tell which file is newer.
	Age  int
	Data []byte
}

// Student is someone who is on the class list, or handed something in, or both.
type Student struct {
	Name, ID string
	Late     bool
	HandedIn bool
	// Files are in the order of their names.
	Files []File `json:"-"`
	// Notes name what was passed over or could be read two ways. Like Name and ID, they may hold any character.
	Notes []string
	// Team, if set, is the same for all who handed in this work together.
	Team string
	// Doubt, if set, says why it is not certain which work is this student's. They are then not to be graded.
	Doubt string
	// Unread, if set, names a part of the work that could not be looked at, so that finding nothing proves nothing.
	Unread string

	// uploads has the id of each of Canvas's uploads by its name, and order is a Delivery's.
	uploads map[string]uint64
	order   int64
	site    Site // with ByHand, the ID is only a folder's name
	// These are from the class list.
	group, perhapsName string
	listed, listedLate bool
}

// InGroup reports whether the class list puts the student in one of Moodle's groups, whose ids overlap with students' own.
func (s Student) InGroup() bool { return s.group != "" }

// Listed reports whether the student is on the class list that was just read.
func (s Student) Listed() bool { return s.listed }

func (s *Student) notef(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

// Class is everyone who is on the list or handed something in.
type Class struct {
	Students []Student
	// Strays name what belongs to no student.
	Strays []string
	List   List
	// Site is where the download came from.
	Site Site
}

// ErrNoStudents refuses a zip or a folder in which nobody's work was found.
var ErrNoStudents = errors.New("no student's work is here; name a download from a course site, or a folder that has a folder for each student")

// Options adjusts ReadClass to an assignment.
type Options struct {
	// ClassList, if set, is the path of a CSV of names and ids.
	ClassList string
	// Except lists the teacher's other files and folders. Like the class list, they may lie among the hand-ins.
	Except []string
	// Out, if set, is the folder for results on this machine's disk, which may lie there too.
	Out string
	// KeepNumbers leaves the number in a name such as level-1.script, for a caller that can tell it from a resubmission's.
	KeepNumbers bool
	// Wanted reports whether a file's Data is needed. The others are listed without it, whatever their size.
	Wanted func(name string) bool
	// ZipsAsFolders unpacks reef.zip into reef/, for work that is known by its name.
	ZipsAsFolders bool

	// listed has the ids on the class list.
	listed map[string]bool
}

// ReadClass joins the hand-ins in a zip or a folder to the class list, and warns of each stray.
// A refusal is a *textfile.Error, or ErrNoStudents.
func ReadClass(ctx context.Context, fsys fs.FS, path string, o Options, listener classroom.Listener) (Class, error) {
	readList, err := o.openList(fsys)
	if err != nil {
		return Class{}, err
	}
	// The list's ids settle Canvas's names. Any fault in it is told of below, once the site is known.
	asCanvas, _ := readList(Canvas)
	o.listed = map[string]bool{}
	for _, student := range asCanvas.students {
		o.listed[student.ID] = true
	}
	handedIn, strays, err := o.read(ctx, fsys, path)
	if err != nil {
		return Class{}, err
	}
	download := ByHand
	for _, work := range handedIn {
		download = cmp.Or(download, work.site)
	}
	list, err := readList(download)
	if err != nil {
		return Class{}, err
	}
	list.warn(download, listener)
	loose := 0
	for _, stray := range strays {
		listener.Warnf("%q: warning: passed over, since it belongs to no one student", stray)
		if isWork(stray) {
			loose++
		}
	}
	// Folders among more loose programs or scripts are more likely drafts or a project's parts than students.
	if len(handedIn) == 0 || download == ByHand && loose > len(handedIn) {
		return Class{}, fmt.Errorf("%s: %w", path, ErrNoStudents)
	}
	return Class{Students: enrol(list, handedIn), Strays: strays, List: list, Site: download}, nil
}

// openList returns a way to read the class list, whose ids may be in another column for each site.
func (o Options) openList(fsys fs.FS) (read func(download Site) (List, error), err error) {
	if o.ClassList == "" {
		return func(Site) (List, error) { return List{}, nil }, nil
	}
	file, err := textfile.OpenIn(fsys, o.ClassList)
	return func(download Site) (List, error) { return parseClassList(file, download) }, err
}

// walker skips all that is the teacher's.
func (o Options) walker(fsys fs.FS) *Walker {
	w := NewWalker(fsys, append([]string{o.ClassList}, o.Except...))
	if o.Out == "" {
		return w
	}
	for _, result := range []string{".", "index.html", "grades.csv", "upload.csv", "feedback.zip", "feedback", "saved"} {
		if info, err := os.Stat(filepath.Join(o.Out, result)); err == nil {
			w.ownFiles = append(w.ownFiles, info)
		}
	}
	return w
}

// read returns those who handed in, by name.
func (o Options) read(ctx context.Context, fsys fs.FS, path string) (students []Student, strays []string, err error) {
	entries, closeAll, err := o.walker(fsys).list(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	defer closeAll()
	piles, strays, err := sortOut(entries, o.listed)
	if err != nil {
		return nil, nil, refuse(path, "%v", err)
	}
	if len(piles) > MaxStudents {
		return nil, nil, refuse(path, "there are %d students, over the limit of %d; grade it in parts", len(piles), MaxStudents)
	}
	room := newRoom()
	for _, pile := range piles {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		student := o.unpack(pile, room)
		if room.exceeded() {
			return nil, nil, tooLarge(path)
		}
		if pile.looseZip != "" && isDownload(student.Files) {
			strays = append(strays, pile.looseZip)
			continue
		}
		if student.site == ByHand && textfile.CheckDecoded(student.ID) != nil { // two such names may well read alike
			return nil, nil, refuse(path, "the student's name %s is not UTF-8; rename the student's folder", textfile.Quote(student.ID))
		}
		students = append(students, student)
	}
	sortByName(students)
	return students, strays, nil
}

// EachFile visits the files of a zip and of the zips inside it, whoever they belong to, and returns notes on those
// that it passed over. Each entry has the limits of a student. A refusal is a *textfile.Error.
func EachFile(ctx context.Context, fsys fs.FS, path string, visit func(File)) (notes []string, err error) {
	entries, closeAll, err := NewWalker(fsys, nil).list(ctx, path)
	if err != nil {
		return nil, err
	}
	defer closeAll()
	slices.SortStableFunc(entries, func(a, b entry) int { return slices.Compare(a.parts, b.parts) })
	room := newRoom()
	for _, e := range entries {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		work := Options{}.unpack(&pile{entries: []entry{e}}, room)
		if room.exceeded() {
			return nil, tooLarge(path)
		}
		for _, file := range work.Files {
			visit(file)
		}
		notes = append(notes, work.Notes...)
	}
	return notes, nil
}

// allowance is what is left of a student's limits, or a download's.
type allowance struct {
	bytes int64
	files int
}

func newRoom() *allowance { return &allowance{MaxBytes, MaxEntries} }

func (a *allowance) exceeded() bool { return a.bytes < 0 || a.files < 0 }

func tooLarge(path string) error {
	return refuse(path, "the work comes to over %d MB or %d files; grade it in parts", MaxBytes>>20, MaxEntries)
}

func refuse(path, format string, args ...any) error {
	return textfile.File{Name: path}.Errorf(0, format, args...)
}
