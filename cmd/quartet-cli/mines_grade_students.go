package main

import (
	"fmt"
	"os"

	"quartet/cmd/quartet-cli/internal/folderlock"
	"quartet/cmd/quartet-cli/internal/minemarks"
)

// gradeStudents gives a row for each student.
func (g minesGrader) gradeStudents(homework minemarks.Homework, path string) error {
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
