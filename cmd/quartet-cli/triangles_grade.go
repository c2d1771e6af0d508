package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/botmarks"
	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

func trianglesGradeCommand() *cobra.Command {
	var grader botmarks.Grader
	var confinement confinementFlags
	cmd := &cobra.Command{
		Use:   "grade HANDINS --out FOLDER",
		Short: "Build a class's bots, set each the exam, and write marks and feedback",
		Long: `Build a class's bots, set each the exam, and write marks and feedback.

HANDINS is a zip or a folder from Canvas or Moodle, or one with a folder for each student.
Bots may be in Python, C, C++, Java or Go. On Linux they are confined to their own folders.
The results are grades.csv, index.html, and a page for each student in feedback.
The same command resumes an interrupted run, and grades again only the work that has changed.`,
		Example: "  quartet-cli triangles grade submissions.zip --out marks\n  quartet-cli triangles grade handins --class class.csv --out marks --timeout 2s",
		Args:    cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.StringVar(&grader.Out, "out", "", "the `folder` for marks and feedback")
	flags.IntVar(&grader.Jobs, "jobs", runtime.NumCPU(), "bots at once; up to 64")
	flags.StringArrayVar(&grader.Regrade, "regrade", nil, "grade the student with this `id` again, though the work is unchanged; may be repeated")
	class := flags.String("class", "", "a class `list` in CSV, so that those who handed nothing in get a row")
	checkTerms, address := examFlags(cmd, &grader.Terms), addressFlag(cmd)
	confinement.add(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := address()
		if err = errors.Join(checkTerms(), err); err != nil {
			return err
		}
		if grader.Out == "" {
			return usagef("name a folder for the results with --out")
		}
		if grader.Jobs < 1 || grader.Jobs > 64 {
			return usagef("--jobs must be 1 to 64")
		}
		students, strays, err := readStudents(handins.Options{}, args[0], *class, grader.Out)
		if err != nil {
			return err
		}
		for _, id := range grader.Regrade {
			if !slices.ContainsFunc(students, func(s handins.Student) bool { return s.ID == id }) {
				return usagef("--regrade: no student has the id %s", textfile.Quote(id))
			}
		}
		if err := confinement.check(); err != nil {
			return err
		}
		release, err := folderlock.Take(grader.Out)
		if err != nil {
			return err
		}
		defer release()
		grader.Confined, grader.MemoryMB = !confinement.unconfined, confinement.memoryMB
		grades, err := runGrader(cmd, &grader, students)
		if err != nil {
			return err
		}
		if err := errors.Join(botmarks.Write(grader.Out, grades, strays, site), botmarks.Brief(grades).WriteText(os.Stdout)); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "The marks and notes are in %s. Open %s for each student's feedback.\n",
			filepath.Join(grader.Out, "grades.csv"), filepath.Join(grader.Out, "index.html"))
		return ungraded(grades)
	}
	return cmd
}

func runGrader(cmd *cobra.Command, grader *botmarks.Grader, students []handins.Student) ([]botmarks.Grade, error) {
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	shown := newProgress("students graded", int64(len(students)))
	defer shown.clear()
	grader.OnProgress = func(done int) { shown.set(int64(done)) }
	grader.OnResume = func(saved, outdated int) {
		if outdated > 0 {
			warnf("warning: marks saved with other flags, which will now be replaced: %d", outdated)
		}
		if saved > 0 {
			fmt.Fprintf(os.Stderr, "Marks saved from before, for unchanged work: %d. To grade again, use --regrade ID for one student, or another --out for all.\n", saved)
		}
	}
	grades, err := grader.Run(ctx, students)
	if ctx.Err() != nil {
		return nil, errors.New("interrupted; the marks so far are saved, and the same command resumes")
	}
	return grades, err
}

// ungraded names each trouble of this machine once, with how many students it holds up.
func ungraded(grades []botmarks.Grade) error {
	var troubles []string
	waiting := map[string]int{}
	for _, grade := range grades {
		if grade.Status == botmarks.NotGraded {
			if waiting[grade.Reason]++; waiting[grade.Reason] == 1 {
				troubles = append(troubles, grade.Reason)
			}
		}
	}
	var all error
	for _, trouble := range troubles {
		all = errors.Join(all, fmt.Errorf("%d not graded, through no fault of theirs: %s. Mend that, and run the same command again", waiting[trouble], textfile.Plain(trouble)))
	}
	return all
}
