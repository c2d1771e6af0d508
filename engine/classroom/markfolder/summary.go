package markfolder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"quartet/engine/classroom/handins"
)

// Summary is a class's marks, as the window shows them.
type Summary struct {
	Rows []Row `json:"rows"`
	// Full is the best possible mark, or 0 if that is not known.
	Full   int     `json:"full,omitempty"`
	Fields []Field `json:"fields,omitempty"`
	// Warnings are those of the run, apart from the UploadWarnings, which are about the files for the course site.
	Warnings       []string `json:"warnings,omitempty"`
	UploadWarnings []string `json:"uploadWarnings,omitempty"`
	// Uploads name those files.
	Uploads []string `json:"uploads,omitempty"`
}

// Concern is how much a row needs the teacher's eye.
type Concern int

// The concerns, from the least. They are saved.
const (
	Fine      Concern = iota
	Missing           // nothing was handed in
	Noted             // something was passed over, or could be read two ways
	Broken            // the work scores 0 because it does not run
	NotGraded         // there is work, and no mark
)

// Row is a student's mark, which is empty if they have none.
type Row struct {
	Name    string  `json:"name"`
	ID      string  `json:"id"`
	Mark    string  `json:"mark,omitempty"`
	Late    bool    `json:"late,omitempty"`
	Concern Concern `json:"concern,omitempty"`
	// Notes have the cause of any concern.
	Notes string `json:"notes,omitempty"`
	// Printed ends what the compiler or the bot printed, for one that does not run.
	Printed string   `json:"printed,omitempty"`
	Answers []Answer `json:"answers,omitempty"`
}

// Page is the student's feedback, as a slash path in the folder.
func (r Row) Page() string {
	return "feedback/" + handins.Student{Name: r.Name, ID: r.ID}.FileName() + ".html"
}

// Answer is a script, or one of a bot's worst answers, the worst first.
type Answer struct {
	// Title is the stem of a script's field, or the number of a bot's position.
	Title   string `json:"title"`
	Verdict string `json:"verdict"`
	Script  string `json:"script,omitempty"`
	// Link opens a bot's answer in Review.
	Link string `json:"link,omitempty"`
}

const summaryFile = keptFolder + "/summary.json"

// KeepSummary goes after Write. uploads are the paths of the files that were written for the course site.
func (f *Folder) KeepSummary(summary Summary, uploads []string) error {
	for _, path := range uploads {
		summary.Uploads = append(summary.Uploads, filepath.Base(path))
	}
	return f.saveFile(summaryFile, summary)
}

// Contents is what a folder of marks holds. It has no Rows until a run has reached the marks.
type Contents struct {
	Path string
	Purpose
	// Recipe has only its Job, if the folder is from a release that kept none.
	Recipe  Recipe
	Sources []Source
	Summary
	// Changed is when it was last graded into. Unfinished is set if that run did not reach the marks.
	Changed    time.Time
	Unfinished bool
}

// ErrNoMarks refuses to read a folder that nothing has been graded into.
var ErrNoMarks = errors.New("this is no folder of marks")

// Read changes nothing, and may be called while a run is writing.
func Read(path string) (Contents, error) {
	found, err := readRegister(path)
	if err != nil {
		return Contents{}, err
	}
	c := Contents{Path: path, Purpose: found.Purpose, Sources: found.Sources}
	begun := readKept(path, recipeFile, &c.Recipe)
	c.Job = cmp.Or(c.Job, c.Recipe.Job)
	if c.Job != Scripts && c.Job != Bots {
		return Contents{}, fmt.Errorf("%s: %w", path, ErrNoMarks)
	}
	c.Recipe.Job = c.Job
	c.Changed = readKept(path, summaryFile, &c.Summary)
	if c.Changed.IsZero() {
		c.Summary, c.Changed = releasedSummary(path)
	}
	if begun.After(c.Changed) {
		c.Changed, c.Unfinished = begun, true
	}
	return c, nil
}

// readKept returns when the file was written, which is zero if it is gone or damaged. The next run then writes it anew.
func readKept(folder, name string, value any) time.Time {
	path := filepath.Join(folder, name)
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, value) != nil {
		return time.Time{}
	}
	return writtenAt(path)
}

func writtenAt(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// releasedSummary makes do with the results, in a folder from a release that kept no summary.
func releasedSummary(path string) (summary Summary, written time.Time) {
	for _, entry := range readReleased(path).Entries {
		student, status := entry.Student, entry.Released["status"]
		row := Row{Name: student.Name, ID: student.ID, Mark: entry.Mark, Late: student.Late, Notes: entry.Released["notes"]}
		switch {
		case !student.HandedIn:
			row.Concern, row.Notes = Missing, "nothing was handed in"
		case row.Mark == "":
			row.Concern = NotGraded
		case status != "" && status != "ok":
			row.Concern = Broken
		case row.Notes != "":
			row.Concern = Noted
		}
		summary.Rows = append(summary.Rows, row)
	}
	for _, name := range []string{"upload.csv", "feedback.zip"} {
		if !writtenAt(filepath.Join(path, name)).IsZero() {
			summary.Uploads = append(summary.Uploads, name)
			summary.UploadWarnings = []string{"an earlier Quartet made these marks; grade again to learn which marks on the site they would replace"}
		}
	}
	return summary, writtenAt(filepath.Join(path, "grades.csv"))
}

// Students returns everyone in a folder, with the work that was kept from all its downloads. isWhole is as for [Folder.Join].
func Students(path string, isWhole func([]handins.File) bool) (students []handins.Student, err error) {
	found, err := readRegister(path)
	if err != nil {
		return nil, err
	}
	for _, entry := range found.Entries {
		student := entry.Student
		past, err := (&Folder{path: path}).fetch(entry)
		switch {
		case err != nil:
			student.Doubt = err.Error()
		case len(past) > 0:
			student = student.With(past.deliveries(), isWhole)
		case entry.Released != nil:
			student.Doubt = ReleasedNote
		}
		students = append(students, student)
	}
	return students, nil
}
