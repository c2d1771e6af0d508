package handins

import (
	"path"
	"slices"
	"strings"
)

// Site is where a download or a class list came from.
type Site int

// The sites. ByHand is none. Their numbers are saved.
const (
	ByHand Site = iota
	Canvas
	AnonymousCanvas
	Moodle
	Blackboard
	Brightspace
	Gradescope
)

func (s Site) String() string {
	return [...]string{"no site", "Canvas", "Canvas, without names", "Moodle", "Blackboard", "Brightspace", "Gradescope"}[s]
}

// label is what a course site wrote into the name of a file or folder.
type label struct {
	name, id string
	late     bool
	upload   uint64
	// attempt is higher for a later one, where a site delivers them all. It is 0 elsewhere, or if the date cannot be read.
	attempt int64
	// when is the attempt, as the site wrote it.
	when string
	// rest is the student's own name for the file, and empty for a folder that the site made.
	rest string
	// typed is set for text or a link that was entered on the site, in place of a file.
	typed bool
	// receipt is set for the site's own record of an attempt.
	receipt bool
	note    string
}

// reader returns a label for each student whose work a file or folder is.
type reader func(*child) []label

// forms has each site's names. Canvas's is the loosest, and fits some of the others' too, so it is last and loses a tie.
var forms = []struct {
	site Site
	read func(name string) (label, bool)
}{
	{Moodle, moodleLabel},
	{Blackboard, blackboardLabel},
	{Brightspace, brightspaceLabel},
	{AnonymousCanvas, anonymousLabel},
	{Canvas, canvasLabel},
}

// siteOf returns the site whose form most of a folder's names have. A student chooses the end of a name,
// and can make that look like another site's, but cannot change anyone else's.
func siteOf(children []*child) (site Site, labels []label) {
	if gradescopeIndex(children) != nil {
		return Gradescope, nil
	}
	for _, form := range forms {
		var fitting []label
		for _, c := range children {
			if l, fits := form.read(c.name); fits {
				fitting = append(fitting, l)
			}
		}
		if len(fitting) > len(labels) {
			site, labels = form.site, fitting
		}
	}
	if site == Canvas && !isCanvas(children, labels) {
		return ByHand, nil
	}
	return site, labels
}

// isCanvas tells Canvas's names from a few that happen to hold two numbers, among work that was gathered by hand.
func isCanvas(children []*child, labels []label) bool {
	files, unlabelled := 0, 0
	for _, c := range children {
		_, fits := canvasLabel(c.name)
		switch {
		case c.folder:
		case fits:
			files++
		case isWork(c.name) || isArchive(c.name):
			unlabelled++
		}
	}
	// Where there are only folders, the teacher may have opened the students' zips.
	return len(labels) >= unlabelled && (files > 0 || severalStudents(labels))
}

// isWork reports whether a file is named as a script or a program.
func isWork(name string) bool {
	return slices.Contains([]string{".script", ".steps", ".py", ".ipynb", ".c", ".cc", ".cpp", ".java", ".go"}, strings.ToLower(path.Ext(name)))
}

// severalStudents tells a site's labels from one student's names that hold dates or versions.
func severalStudents(labels []label) bool {
	return slices.ContainsFunc(labels, func(l label) bool { return l.id != labels[0].id && l.name != labels[0].name })
}

// readerOf reads a folder's names by one site's rules alone.
func (s *sorter) readerOf(site Site, children []*child) (reader, error) {
	switch site {
	case Canvas:
		return canvasReader(children, s.listed), nil
	case Blackboard:
		return blackboardReader(children), nil
	case Gradescope:
		return gradescopeReader(gradescopeIndex(children))
	}
	return func(c *child) []label {
		for _, form := range forms {
			if l, fits := form.read(c.name); fits && form.site == site {
				return []label{l}
			}
		}
		return nil
	}, nil
}
