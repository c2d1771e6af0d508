package grading

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/tournament"
	"quartet/engine/disk"
	"quartet/scenes/kit/ui"
)

// IsDownload reports whether a path is a zip or a folder, which only grading has a use for.
func IsDownload(path string) bool { return tournament.IsHandIns(disk.FS{}, path) }

// holdsMarks is true of a damaged folder of marks too, which must not be taken for students' work.
func holdsMarks(path string) bool {
	_, err := markfolder.Read(path)
	return isFolder(path) && !errors.Is(err, markfolder.ErrNoMarks)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func hasEnding(path string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// delivery is some files, sorted by what they seem to be.
type delivery struct {
	downloads, lists, fields []string
}

// TakePaths implements contract.PathTaker.
func (t *Tab) TakePaths(paths []string) bool {
	var d delivery
	for _, path := range paths {
		switch {
		case IsDownload(path), hasEnding(path, ".7z", ".rar", ".tar", ".gz", ".tgz"): // the survey says what to do with those
			d.downloads = append(d.downloads, path)
		case hasEnding(path, ".csv", ".tsv", ".xlsx", ".xls", ".ods"):
			d.lists = append(d.lists, path)
		case hasEnding(path, ".field"), strings.HasSuffix(path, "-homework.txt"):
			d.fields = append(d.fields, path)
		default:
			_, settingUp := t.page.(*setup)
			if !settingUp && !slices.ContainsFunc(paths, IsDownload) {
				return false
			}
			d.fields = append(d.fields, path)
		}
	}
	t.take(d)
	return true
}

func (t *Tab) take(d delivery) {
	if len(d.downloads) > 1 || len(d.lists) > 1 {
		t.refuse(errors.New("drop one download and one class list at a time"))
		return
	}
	if len(d.downloads) == 1 && holdsMarks(d.downloads[0]) {
		t.open(d.downloads[0])
		return
	}
	switch page := t.page.(type) {
	case *setup:
		page.take(d)
	case *marksPage:
		page.offer(d)
	default:
		t.setUp(nil).take(d)
	}
}

// offer asks what a download is for, since one of another assignment would replace the students' work in this one.
func (m *marksPage) offer(d delivery) {
	here := func() { m.setUp(&m.marks.Contents).take(d) }
	if len(d.downloads) == 0 {
		here()
		return
	}
	question := fmt.Sprintf("Is %s another assignment, or more work for “%s”?", filepath.Base(d.downloads[0]), m.title())
	dialog := ui.Message(m.env, "Which assignment?", question)
	dialog.Actions = func() []ui.Button {
		return []ui.Button{
			{Label: "Add it to these marks", OnTap: ui.Dismissing(m.env, here)},
			ui.EnterButton("Another assignment", ui.Dismissing(m.env, func() { m.setUp(nil).take(d) })),
		}
	}
	m.env.Show(dialog)
}
