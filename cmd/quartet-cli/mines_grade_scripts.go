package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"

	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/mines/grading"
	"quartet/engine/text/textfile"
)

const noScripts = "there are no scripts here; hidden files and .out reports are skipped"

// gradeScripts gives a row for each script and field.
func (g minesGrader) gradeScripts(homework scriptmarks.Homework, paths []string) error {
	scripts, err := collectScripts(paths, g.fields)
	if err != nil {
		return err
	}
	if err := g.findPars(homework); err != nil {
		return err
	}
	exercises := make([]grading.Exercise, len(homework))
	for i, set := range homework {
		exercises[i] = set.Exercise
	}
	var rows []grading.Row
	for _, path := range scripts {
		if !handins.IsZip(path) {
			rows = append(rows, grading.Grade([]string{path}, exercises)...)
			continue
		}
		inside, err := gradeZip(path, exercises)
		switch {
		case err != nil && len(scripts) == 1:
			return err
		case err != nil: // one student's zip must not cost the others their grades
			inside = grading.Refused(path, err, exercises)
		}
		rows = append(rows, inside...)
	}
	return g.show(grading.Table(rows), rows)
}

func gradeZip(path string, exercises []grading.Exercise) (rows []grading.Row, err error) {
	notes, err := handins.EachFile(path, func(file handins.File) {
		if name := path + "/" + file.Original; grading.IsReport(name) {
			warnOfReport(name)
		} else {
			rows = append(rows, grading.GradeFrom(name, bytes.NewReader(file.Data), exercises)...)
		}
	})
	for _, note := range notes {
		warnf("%q: warning: %s", path, textfile.Plain(note))
	}
	if err == nil && rows == nil {
		err = textfile.File{Name: path}.Errorf(0, noScripts)
	}
	return rows, err
}

func warnOfReport(path string) {
	warnf("%q: warning: passed over, since it is a report; --by-student runs the script inside one", path)
}

// collectScripts warns of whatever could leave a student without a grade.
func collectScripts(paths, fields []string) ([]string, error) {
	scripts, reports, empty := grading.CollectWithReports(paths, fields)
	// Output that is sent into the folder is there already, and is no script.
	if out, err := os.Stdout.Stat(); err == nil {
		scripts = slices.DeleteFunc(scripts, func(path string) bool {
			info, err := os.Stat(path)
			return err == nil && os.SameFile(out, info)
		})
	}
	for _, report := range reports {
		warnOfReport(report)
	}
	if len(scripts) == 0 {
		return nil, usagef("%s: %s", paths[0], noScripts)
	}
	for _, folder := range empty {
		warnf("%q: warning: %s", folder, noScripts)
	}
	for _, path := range paths {
		switch _, err := os.Stat(path); {
		case err != nil && isPattern(path):
			warnf("%s: warning: no file or folder matches", path)
		case errors.Is(err, fs.ErrNotExist):
			warnf("%s: warning: there is no such file or folder", path)
		}
	}
	return scripts, nil
}
