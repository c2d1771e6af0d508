package grading

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/upload"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/ui"
)

// advice adds the window's buttons to the errors of the classroom, which knows none.
var advice = []struct {
	cause error
	words string
}{
	{markfolder.ErrTaken, "Grade this download as a new assignment."},
	{markfolder.ErrNoMarks, "Choose the folder that has grades.csv in it."},
	{upload.ErrColumn, "Press Grade again, and choose another column."},
}

func explain(err error) string {
	words := plainly(err.Error())
	for _, a := range advice {
		if errors.Is(err, a.cause) {
			return words + " " + a.words
		}
	}
	return words
}

// forWindow rewords what the classroom says to somebody who types names.
var forWindow = strings.NewReplacer(
	"warning: ", "",
	" is on the PATH", " is installed; install it, start Quartet again, and grade again",
	"; name ", "; choose ",
	"zip or folder; check the name", "zip or folder; it may have been moved, so choose it again",
)

// plainly makes a sentence of an error or a warning. One that starts with a file's name keeps that name's case.
func plainly(message string) string {
	message = textfile.Plain(forWindow.Replace(message))
	file, rest, found := strings.Cut(message, ": ")
	if found && filepath.IsAbs(file) {
		message = filepath.Base(file) + ": " + rest
	} else if first, _, _ := strings.Cut(message, " "); !strings.ContainsAny(first, `.:/\`) {
		message = wording.Capital(message)
	}
	if strings.HasSuffix(message, "?") {
		return message
	}
	return strings.TrimSuffix(message, ".") + "."
}

// shown writes a path from the home folder, if it is in that.
func (t *Tab) shown(path string) string {
	if inside, err := filepath.Rel(t.desktop.Home(), path); err == nil && filepath.IsLocal(inside) {
		return "“" + inside + "”, in your home folder"
	}
	return path
}

func workOf(job markfolder.Job) string {
	return ui.Either(job == markfolder.Bots, "Triangles bots", "mine scripts")
}

func describe(c markfolder.Contents) string {
	state := wording.Count(len(c.Rows), "student")
	if c.Unfinished {
		state = "not finished"
	}
	return fmt.Sprintf("%s · %s · %s", wording.Capital(workOf(c.Job)), state, c.Changed.Local().Format("2 Jan 2006, 15:04"))
}

func findings(s assignment.Survey) string {
	from := fmt.Sprint("From ", s.Site)
	if s.Site == handins.ByHand {
		from = "From no course site"
	}
	looks := "It looks like " + workOf(s.Job()) + "."
	if s.Scripts+s.Bots == 0 {
		looks = "It looks like neither mine scripts nor Triangles bots."
	}
	return fmt.Sprintf("%s, with the work of %s. %s", from, wording.Count(s.HandedIn, "student"), looks)
}

func listFindings(s assignment.Survey) string {
	words := fmt.Sprintf("It has %s, %d with work in this download.", wording.Count(s.Listed, "student"), s.HandedIn-s.Unlisted)
	if s.Unlisted > 0 {
		words += fmt.Sprintf(" It lacks %d who handed in.", s.Unlisted)
	}
	return words
}
