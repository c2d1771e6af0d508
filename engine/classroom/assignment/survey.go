package assignment

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/upload"
	"quartet/engine/disk"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// Survey is what a download and a class list hold, as far as can be told without running anything.
type Survey struct {
	Site, ListSite handins.Site
	// HandedIn counts the students who have work here, and Listed those on the class list. Unlisted have work and are not on it.
	HandedIn, Listed, Unlisted int
	// Scripts and Bots count the students whose work looks like that.
	Scripts, Bots int
	// Columns are the headings of the assignments in Canvas's class list.
	Columns  []string
	Digest   string
	Warnings []string
	// names are those of the files that were handed in, in lower case.
	names []string
}

// Look surveys a download. classList may be empty.
func Look(ctx context.Context, handIns, classList string) (s Survey, err error) {
	listener := classroom.Listener(nil).Keeping(&s.Warnings)
	class, err := handins.ReadClass(ctx, disk.FS{}, handIns, handins.Options{ClassList: classList}, listener)
	if err != nil {
		return Survey{}, err
	}
	s.Site, s.ListSite = class.Site, class.List.Site
	s.Columns, s.Digest = upload.Assignments(class.List), markfolder.DigestOfDownload(disk.FS{}, handIns)
	for _, student := range class.Students {
		if student.HandedIn {
			s.HandedIn++
		}
		if student.Listed() {
			s.Listed++
		} else if classList != "" {
			s.Unlisted++
		}
		if slices.ContainsFunc(student.Files, isScript) {
			s.Scripts++
		} else if _, found := builds.Find(student.Files); found {
			s.Bots++
		}
		for _, file := range student.Files {
			s.names = append(s.names, strings.ToLower(file.Name))
		}
	}
	return s, nil
}

// isScript goes by a file's ending, or else by whether it holds steps.
func isScript(file handins.File) bool {
	if strings.EqualFold(path.Ext(file.Name), ".script") {
		return true
	}
	text, err := textfile.Read(file.Name, bytes.NewReader(file.Data))
	if err != nil {
		return false
	}
	script, err := mines.ParseScript(text)
	return err == nil && slices.ContainsFunc(script, func(step mines.Step) bool { return step.String() != "" })
}

// Job is the kind of work that most students seem to have handed in.
func (s Survey) Job() markfolder.Job {
	if s.Bots > s.Scripts {
		return markfolder.Bots
	}
	return markfolder.Scripts
}

// Names reports whether a file that was handed in is named for a field, and for none of some others whose stem holds this one.
func (s Survey) Names(stem string, others []string) bool {
	stem = strings.ToLower(stem)
	return slices.ContainsFunc(s.names, func(name string) bool {
		fitsBetter := func(other string) bool {
			other = strings.ToLower(other)
			return len(other) > len(stem) && strings.Contains(other, stem) && strings.Contains(name, other)
		}
		return strings.Contains(strings.TrimSuffix(name, path.Ext(name)), stem) && !slices.ContainsFunc(others, fitsBetter)
	})
}
