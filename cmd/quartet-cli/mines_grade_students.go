package main

import (
	"fmt"
	"os"

	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/scriptmarks"
)

// gradeStudents gives a row for each student.
func (g minesGrader) gradeStudents(homework scriptmarks.Homework, path string) error {
	if err := homework.Check(); err != nil {
		return err
	}
	students, strays, err := readStudents(homework.Options(g.fields), path, g.class, g.out)
	if err != nil {
		return err
	}
	if g.out != "" {
		release, err := folderlock.Take(g.out)
		if err != nil {
			return err
		}
		defer release()
		if err := g.findPars(homework); err != nil { // only the pages show par
			return err
		}
	}
	marks := make([]scriptmarks.Mark, len(students))
	for i, student := range students {
		marks[i] = homework.Grade(student)
	}
	if g.out != "" {
		if err := homework.Save(g.out, marks, strays); err != nil {
			return err
		}
		index, grades, _ := scriptmarks.Outputs(g.out)
		fmt.Fprintf(os.Stderr, "Open %s for each student's feedback. The grades are in %s.\n", index, grades)
	}
	return g.show(homework.Table(marks), homework.Records(marks))
}
