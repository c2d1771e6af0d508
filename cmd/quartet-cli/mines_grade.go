package main

import (
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"quartet/engine/mines/grading"
	"quartet/engine/mines/solver"
)

func minesGradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade --field FIELD SCRIPT_OR_FOLDER...",
		Short: "Grade many scripts, a row for each script and field",
		Long: "Grade many scripts, a row for each script and field. Folders are searched all the way down,\n" +
			"except for .out reports and hidden files. A broken script gets its error in its row.\n" +
			"Scripts and fields may be patterns, with * and ?.",
		Example: "  quartet-cli mines grade --field reef.field handins\n  quartet-cli mines grade -f one.field -f two.field --csv handins > grades.csv",
		Args:    cobra.MinimumNArgs(1),
	}
	fields := cmd.Flags().StringArrayP("field", "f", nil, "a field `file`, or a pattern; may be repeated")
	solve, show := timeFlag(cmd), formatFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if len(*fields) == 0 {
			return usagef("name a field with --field")
		}
		args, *fields = expand(args), expand(*fields)
		exercises := make([]grading.Exercise, len(*fields))
		for i, path := range *fields {
			exercises[i].Name = path
			if exercises[i].Field, err = readField(path); err != nil {
				return err
			}
		}
		scripts, err := collectScripts(args, *fields)
		if err != nil {
			return err
		}
		for i := range exercises {
			e := &exercises[i]
			switch best, err := solve(e.Field); {
			case errors.Is(err, solver.ErrImpossible), errors.Is(err, solver.ErrUndecided):
				warnf("%s: warning: there is no par, because %v", e.Name, err)
			case err != nil:
				return err
			case !best.Proven:
				warnf("%s: warning: par %d is unproven, so a script may beat it", e.Name, best.Score)
				fallthrough
			default:
				e.Par = &best.Score
			}
		}
		rows := grading.Grade(scripts, exercises)
		return show(grading.Sheet(rows), rows)
	}
	return cmd
}

// collectScripts warns of whatever could leave a student without a grade.
func collectScripts(paths, fields []string) ([]string, error) {
	const none = "there are no scripts here; hidden files and .out reports are skipped"
	scripts, empty := grading.Collect(paths, fields)
	// Output that is sent into the folder is there already, and is no script.
	if out, err := os.Stdout.Stat(); err == nil {
		scripts = slices.DeleteFunc(scripts, func(path string) bool {
			info, err := os.Stat(path)
			return err == nil && os.SameFile(out, info)
		})
	}
	if len(scripts) == 0 {
		return nil, usagef("%s: %s", paths[0], none)
	}
	for _, folder := range empty {
		warnf("%q: warning: %s", folder, none)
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
