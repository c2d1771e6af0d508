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
			named[c.name], children = c, append(children, c)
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

// level deals out the top of a download, or a folder that wraps one.
func (s *sorter) level(entries []entry, depth int) {
	children := childrenOf(entries)
	habits := canvasHabits{nameOf: map[string]string{}}
	folders, fromSite := 0, false
	for _, c := range children {
		_, isMoodle := moodleLabel(c.name)
		labels := canvasLabels(c.name)
		if len(labels) == 1 {
			habits.learn(labels[0])
		}
		fromSite = fromSite || isMoodle || len(labels) > 0 && !c.folder
		if c.folder {
			folders++
		}
	}
	const mostWrappers = 4
	for _, c := range children {
		moodle, isMoodle := moodleLabel(c.name)
		switch canvas := canvasLabels(c.name); {
		case leadsOutside([]string{c.name}):
			s.stray(c)
		case isMoodle:
			s.addLabelled(c, moodle)
		case c.folder && depth < mostWrappers && wrapsClass(c, folders == 1 && !fromSite):
			s.level(c.inside(), depth+1)
		case len(canvas) > 0 && (fromSite || !c.folder):
			best, sure := habits.likeliest(canvas)
			s.addLabelled(c, best)
			if !sure && len(canvas) > 1 {
				s.byID[best.id].notef("the numbers in %s can be read two ways; %s was taken for the id", c.name, best.id)
			}
		case c.folder:
			s.addByHand(c.name, c.inside())
		case IsZip(c.name) && !fromSite:
			s.addByHand(strings.TrimSuffix(c.name, path.Ext(c.name)), c.entries)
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
	ids := map[string]bool{}
	canvasFiles, students, others := 0, 0, 0
	for _, inner := range childrenOf(inside) {
		switch labels := canvasLabels(inner.name); {
		case len(labels) > 0 && !inner.folder:
			ids[labels[0].name+"_"+labels[0].id] = true
			canvasFiles++
		case (inner.folder || IsZip(inner.name)) && !slices.Contains(projectFolders, strings.ToLower(inner.name)):
			students++
		default:
			others++
		}
	}
	if canvasFiles > 0 && canvasFiles >= others {
		return alone || len(ids) > 1
	}
	hasFolder := slices.ContainsFunc(inside, func(e entry) bool { return len(e.parts) > 1 })
	return alone && (students > 1 || students == 1 && others == 0 && hasFolder)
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
		s.byID[id], s.piles = p, append(s.piles, p)
	}
	return p
}

func (s *sorter) addByHand(name string, entries []entry) {
	p := s.pileOf(name, name)
	p.entries = append(p.entries, entries...)
}

func (s *sorter) addLabelled(c *child, l label) {
	p := s.pileOf(l.name, l.id)
	p.Name, p.byHand, p.HandedIn, p.Late = cmp.Or(l.name, l.id), false, true, p.Late || l.late
	if l.typed {
		p.notef("passed over %s: it was typed into the course site, and is not a file", c.name)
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
