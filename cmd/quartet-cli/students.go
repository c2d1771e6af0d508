package main

import (
	"path/filepath"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// readStudents joins hand-ins to a class list, if one is named. That and the folder of results may lie among them.
func readStudents(options handins.Options, path, classList, out string) (students []handins.Student, strays []string, err error) {
	var class []handins.Student
	if classList != "" {
		file, err := textfile.Open(classList)
		if err != nil {
			return nil, nil, err
		}
		if class, err = handins.ReadClass(file); err != nil {
			return nil, nil, err
		}
		options.Except = append(options.Except, classList)
	}
	if out != "" {
		for _, result := range []string{".", "index.html", "grades.csv", "feedback", "saved"} {
			options.Except = append(options.Except, filepath.Join(out, result))
		}
	}
	if students, strays, err = options.Read(path); err != nil {
		return nil, nil, err
	}
	for _, stray := range strays {
		warnf("%q: warning: passed over, since it belongs to no one student", stray)
	}
	if len(students) == 0 {
		return nil, nil, usagef("%s: no student's work is here; name a download from Canvas or Moodle, or a folder that has a folder for each student.\n"+
			"One bot is marked by 'triangles exam', and loose scripts by 'mines grade' without --by-student", path)
	}
	return handins.Enrol(class, students), strays, nil
}
