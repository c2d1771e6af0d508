package handins

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/text/textfile"
)

// pile is a student's entries, with paths that start inside their own work.
type pile struct {
	Student
	entries []entry
	// looseZip is set when the student is known only by the name of this zip.
	looseZip string
	// attempts holds the entries, where a site delivers every attempt, until the newest is known.
	attempts []*attempt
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
	// listed has the ids on the class list.
	listed map[string]bool
	// fault refuses the download.
	fault error
}

func sortOut(entries []entry, listed map[string]bool) (piles []*pile, strays []string, err error) {
	s := sorter{byID: map[string]*pile{}, listed: listed}
	s.level(entries, 0)
	for _, p := range s.piles {
		p.takeNewestAttempt()
	}
	return s.piles, s.strays, s.fault
}

// level deals out the top of a download, or a folder that wraps one, by the rules of one site.
func (s *sorter) level(entries []entry, depth int) {
	const mostWrappers = 4
	children := childrenOf(entries)
	site, _ := siteOf(children)
	labelsOf, err := s.readerOf(site, children)
	if err != nil {
		s.fault = err
		return
	}
	var others []*child
	for _, c := range children {
		labels := labelsOf(c)
		switch {
		case leadsOutside([]string{c.name}):
			s.stray(c)
		case labels == nil:
			others = append(others, c)
		default:
			for _, l := range labels {
				s.addLabelled(c, l, site)
			}
		}
	}
	wrappers := wrappersAmong(others, site)
	for _, c := range others {
		switch {
		case wrappers[c] && depth < mostWrappers:
			s.level(c.inside(), depth+1)
		case c.folder:
			s.addByHand(c.name, c.inside())
		case isArchive(c.name) && site == ByHand:
			s.addLooseZip(c)
		case site == Gradescope && c.name == "submission_metadata.yml", site == Brightspace && c.name == "index.html":
		default:
			s.stray(c)
		}
	}
}

// wrappersAmong returns the folders that hold a class, or a section of one. Where most students have a folder that was
// made by hand, there are none, whatever one of them has called their files.
func wrappersAmong(children []*child, site Site) map[*child]bool {
	folders := slices.DeleteFunc(slices.Clone(children), func(c *child) bool { return !c.folder })
	wrappers, wrapped := map[*child]bool{}, 0
	for _, c := range folders {
		if wrapsClass(c, len(folders) == 1 && site == ByHand) {
			wrappers[c] = true
			wrapped += len(childrenOf(c.inside()))
		}
	}
	if site == ByHand && wrapped <= len(folders)-len(wrappers) {
		return nil
	}
	return wrappers
}

// projectFolders are found inside one student's work, and are nobody's name.
var projectFolders = []string{"src", "source", "include", "lib", "bin", "build", "out", "target", "test", "tests", "doc", "docs", "scripts"}

// wrapsClass tells a folder round a download, or round a section of it, from one student's folder.
func wrapsClass(c *child, alone bool) bool {
	inside := c.inside()
	children := childrenOf(inside)
	site, labels := siteOf(children)
	if site != ByHand && site != Canvas || slices.ContainsFunc(inside, liesInMoodleFolder) {
		return true
	}
	students, others := 0, 0
	for _, inner := range children {
		_, isCanvas := canvasLabel(inner.name)
		switch {
		case isCanvas && !inner.folder && site == Canvas:
		case (inner.folder || isArchive(inner.name)) && !slices.Contains(projectFolders, strings.ToLower(inner.name)):
			students++
		default:
			others++
		}
	}
	if site == Canvas && len(labels) >= others {
		return alone || severalStudents(labels)
	}
	hasFolder := slices.ContainsFunc(inside, func(e entry) bool { return len(e.parts) > 1 })
	return alone && (students > 1 || students == 1 && others == 0 && hasFolder)
}

func liesInMoodleFolder(e entry) bool {
	return slices.ContainsFunc(e.parts, func(part string) bool {
		_, fits := moodleLabel(part)
		return fits
	})
}

// isDownload reports whether files that were taken for one student's are a whole class's.
func isDownload(files []File) bool {
	var labels []label
	for _, file := range files {
		for part := range strings.SplitSeq(file.Name, "/") {
			if part == "submission_metadata.yml" {
				return true
			}
			_, found := siteOf([]*child{{name: part}})
			labels = append(labels, found...)
		}
	}
	return len(labels)*2 > len(files) && severalStudents(labels)
}

func (s *sorter) stray(c *child) {
	for _, e := range c.entries {
		s.strays = append(s.strays, e.original)
	}
}

func (s *sorter) pileOf(name, id string) *pile {
	p := s.byID[id]
	if p == nil {
		p = &pile{Student: Student{Name: name, ID: id}}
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
	name := archiveStem(c.name)
	if s.byID[name] == nil {
		s.pileOf(name, name).looseZip = c.entries[0].original
	}
	p := s.byID[name]
	p.entries = append(p.entries, c.entries...)
}

func (s *sorter) addLabelled(c *child, l label, site Site) {
	p := s.pileOf(l.name, l.id)
	name := cmp.Or(l.name, l.id)
	renamed := (site == Canvas || site == Moodle) && !sameName(p.Name, name) && p.Name != name
	if p.site != ByHand && (p.site != site || renamed) {
		s.fault = fmt.Errorf("%s and %s both seem to have the id %s; name one whole download from a course site, or give each student a folder",
			textfile.Quote(p.Name), textfile.Quote(name), textfile.Quote(l.id))
	}
	p.Name, p.site, p.HandedIn = name, site, true
	p.Late = p.Late || l.late
	if l.note != "" {
		p.notef("%s", l.note)
	}
	if l.typed {
		p.notef("passed over %s: it was typed into the course site, and is not a file", Shorten(c.name))
		p.Unread = cmp.Or(p.Unread, "the text that was typed into the course site")
	}
	if l.typed || l.receipt {
		return
	}
	var entries []entry
	for _, e := range c.entries {
		e = e.inner()
		e.upload, e.late = l.upload, l.late
		if site == Moodle {
			p.order = max(p.order, e.modified)
		}
		if l.rest != "" {
			e.parts = slices.Concat([]string{l.rest}, e.parts)
		}
		if len(e.parts) > 0 && !Hidden(e.parts[0]) {
			entries = append(entries, e)
		}
	}
	p.add(l, entries)
}
