package handins

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// pile is a student's entries, with paths that start inside their own work.
type pile struct {
	Student
	entries []entry
	// looseZip is set when the student is known only by the name of this zip.
	looseZip string
}

// child is a file or folder at one level of a download.
type child struct {
	name string
	// entries are the child itself and all that it holds, with paths that start at its name.
	entries []entry
	folder  bool
}

func childrenOf(entries []entry) []*child {
	var children []*child
	named := map[string]*child{}
	for _, e := range entries {
		c := named[e.parts[0]]
		if c == nil {
			c = &child{name: e.parts[0]}
			named[c.name] = c
			children = append(children, c)
		}
		c.entries = append(c.entries, e)
		c.folder = c.folder || e.folder || len(e.parts) > 1
	}
	return children
}

func (c *child) inside() []entry {
	var inside []entry
	for _, e := range c.entries {
		if len(e.parts) > 1 {
			inside = append(inside, e.inner())
		}
	}
	return inside
}

// sorter deals a download's entries out to students.
type sorter struct {
	piles  []*pile
	byID   map[string]*pile
	strays []string
}

func sortOut(entries []entry) (piles []*pile, strays []string) {
	s := sorter{byID: map[string]*pile{}}
	s.level(entries, 0)
	return s.piles, s.strays
}

// survey is what the names at one level show, taken together.
type survey struct {
	canvasHabits
	folders  int
	fromSite bool
}

func surveyOf(children []*child) survey {
	found := survey{canvasHabits: canvasHabits{nameOf: map[string]string{}}}
	var unpacked []label // students' zips that the teacher has opened
	for _, c := range children {
		labels := canvasLabels(c.name)
		if len(labels) == 1 {
			found.learn(labels[0])
		}
		if c.folder {
			found.folders++
		}
		switch {
		case isMoodleName(c.name), len(labels) > 0 && !c.folder:
			found.fromSite = true
		case len(labels) > 0:
			unpacked = append(unpacked, labels[0])
		}
	}
	found.fromSite = found.fromSite || severalStudents(unpacked)
	return found
}

// level deals out the top of a download, or a folder that wraps one.
func (s *sorter) level(entries []entry, depth int) {
	const mostWrappers = 4
	children := childrenOf(entries)
	found := surveyOf(children)
	for _, c := range children {
		moodle, isMoodle := moodleLabel(c.name)
		canvas := canvasLabels(c.name)
		switch {
		case leadsOutside([]string{c.name}):
			s.stray(c)
		case isMoodle:
			s.addLabelled(c, moodle)
		case len(canvas) > 0 && found.fromSite:
			best, sure := found.likeliest(canvas)
			s.addLabelled(c, best)
			if !sure && len(canvas) > 1 {
				s.byID[best.id].notef("the numbers in %s can be read two ways; %s was taken for the id", Shorten(c.name), best.id)
			}
		case c.folder && depth < mostWrappers && wrapsClass(c, found.folders == 1 && !found.fromSite):
			s.level(c.inside(), depth+1)
		case c.folder:
			s.addByHand(c.name, c.inside())
		case IsZip(c.name) && !found.fromSite:
			s.addLooseZip(c)
		default:
			s.stray(c)
		}
	}
}

// projectFolders are found inside one student's work, and are nobody's name.
var projectFolders = []string{"src", "source", "include", "lib", "bin", "build", "out", "target", "test", "tests", "doc", "docs", "scripts"}

// wrapsClass tells a folder round a download, or round a section of it, from one student's folder.
func wrapsClass(c *child, alone bool) bool {
	inside := c.inside()
	if slices.ContainsFunc(inside, func(e entry) bool { return slices.ContainsFunc(e.parts, isMoodleName) }) {
		return true
	}
	var canvas []label
	students, others := 0, 0
	for _, inner := range childrenOf(inside) {
		switch labels := canvasLabels(inner.name); {
		case len(labels) > 0 && !inner.folder:
			canvas = append(canvas, labels[0])
		case (inner.folder || IsZip(inner.name)) && !slices.Contains(projectFolders, strings.ToLower(inner.name)):
			students++
		default:
			others++
		}
	}
	if len(canvas) > 0 && len(canvas) >= others {
		return alone || severalStudents(canvas)
	}
	hasFolder := slices.ContainsFunc(inside, func(e entry) bool { return len(e.parts) > 1 })
	return alone && (students > 1 || students == 1 && others == 0 && hasFolder)
}

// severalStudents tells a site's labels from one student's names that hold dates or versions.
func severalStudents(labels []label) bool {
	return slices.ContainsFunc(labels, func(l label) bool { return l.id != labels[0].id && l.name != labels[0].name })
}

// isDownload reports whether files that were taken for one student's are a whole class's.
func isDownload(files []File) bool {
	var labels []label
	for _, file := range files {
		for part := range strings.SplitSeq(file.Name, "/") {
			if moodle, is := moodleLabel(part); is {
				labels = append(labels, moodle)
			} else if canvas := canvasLabels(part); canvas != nil {
				labels = append(labels, canvas[0])
			}
		}
	}
	return len(labels)*2 > len(files) && severalStudents(labels)
}

func isMoodleName(name string) bool {
	_, is := moodleLabel(name)
	return is
}

func (s *sorter) stray(c *child) {
	for _, e := range c.entries {
		s.strays = append(s.strays, e.original)
	}
}

func (s *sorter) pileOf(name, id string) *pile {
	p := s.byID[id]
	if p == nil {
		p = &pile{Student: Student{Name: name, ID: id, byHand: true}}
		s.byID[id] = p
		s.piles = append(s.piles, p)
	}
	return p
}

func (s *sorter) addByHand(name string, entries []entry) {
	p := s.pileOf(name, name)
	p.entries = append(p.entries, entries...)
	p.looseZip = ""
}

func (s *sorter) addLooseZip(c *child) {
	name := strings.TrimSuffix(c.name, path.Ext(c.name))
	if s.byID[name] == nil {
		s.pileOf(name, name).looseZip = c.entries[0].original
	}
	p := s.byID[name]
	p.entries = append(p.entries, c.entries...)
}

func (s *sorter) addLabelled(c *child, l label) {
	p := s.pileOf(l.name, l.id)
	p.Name = cmp.Or(l.name, l.id)
	p.byHand = false
	p.HandedIn = true
	p.Late = p.Late || l.late
	if l.typed {
		p.notef("passed over %s: it was typed into the course site, and is not a file", Shorten(c.name))
		return
	}
	for _, e := range c.entries {
		e = e.inner()
		e.upload = l.upload
		if l.rest != "" {
			e.parts = slices.Concat([]string{l.rest}, e.parts)
		}
		if len(e.parts) > 0 && !Hidden(e.parts[0]) {
			p.entries = append(p.entries, e)
		}
	}
}
