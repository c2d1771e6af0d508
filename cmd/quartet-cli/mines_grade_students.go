package main

import (
	"fmt"
	"os"

	"quartet/cmd/quartet-cli/internal/handins"
	"quartet/cmd/quartet-cli/internal/minemarks"
	"quartet/engine/textfile"
)

// gradeStudents gives a row for each student.
func (g minesGrader) gradeStudents(homework minemarks.Homework, path string) error {
	if err := homework.Check(); err != nil {
		return err
	}
	students, strays, err := g.readStudents(homework, path)
	if err != nil {
		return err
	}
	if g.out != "" { // only the pages show par
		if err := g.findPars(homework); err != nil {
			return err
		}
	}
	marks := make([]minemarks.Mark, len(students))
	for i, student := range students {
		marks[i] = homework.Grade(student)
	}
	if g.out != "" {
		if err := homework.Save(g.out, marks, strays); err != nil {
			return err
		}
		index, grades, _ := minemarks.Outputs(g.out)
		fmt.Fprintf(os.Stderr, "Open %s for each student's feedback. The grades are in %s.\n", index, grades)
	}
	return g.show(homework.Sheet(marks), homework.Records(marks))
}

func (g minesGrader) readStudents(homework minemarks.Homework, path string) (students []handins.Student, strays []string, err error) {
	var class []handins.Student
	if g.class != "" {
		file, err := textfile.Open(g.class)
		if err != nil {
			return nil, nil, err
		}
		if class, err = handins.ReadClass(file); err != nil {
			return nil, nil, err
		}
	}
	own := append([]string{g.class}, g.fields...)
	if g.out != "" {
		index, grades, feedback := minemarks.Outputs(g.out)
		own = append(own, g.out, index, grades, feedback)
	}
	if students, strays, err = homework.Options(own).Read(path); err != nil {
		return nil, nil, err
	}
	for _, stray := range strays {
		warnf("%q: warning: passed over, since it belongs to no one student", stray)
	}
	if len(students) == 0 {
		return nil, nil, usagef("%s: no student's work is here; name a download from Canvas or Moodle, or a folder that has "+
			"a folder for each student. Loose scripts are graded without --by-student", path)
	}
	return handins.Enrol(class, students), strays, nil
}
