package main

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/mines"
	"quartet/engine/mines/homework"
	"quartet/engine/mines/solver"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// minesGrader holds the flags of mines grade.
type minesGrader struct {
	fields     []string
	byStudent  bool
	class, out string
	solve      func(*mines.Field) (solver.Solution, error)
	show       func(csvfile.Table, any) error
}

func minesGradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade --field FIELD SCRIPT_FOLDER_OR_ZIP...",
		Short: "Grade many scripts, a row for each script and field, or for each student",
		Long: "Grade many scripts, a row for each script and field. Folders and zips are searched all the way down,\n" +
			"except for .out reports and hidden files. A broken script gets its error in its row.\n" +
			"Scripts and fields may be patterns, with * and ?. A field may be a homework file from the window.\n\n" +
			"With --by-student, name one zip or folder: a download from Canvas or Moodle, or a folder for each\n" +
			"student. A script is graded on the field whose name it holds, as my_reef.txt does reef.field's.",
		Example: "  quartet-cli mines grade --field reef.field handins\n" +
			"  quartet-cli mines grade -f one.field -f two.field --csv handins > grades.csv\n" +
			"  quartet-cli mines grade --by-student -f reef.field --class class.csv --out marks submissions.zip",
		Args: cobra.MinimumNArgs(1),
	}
	g := minesGrader{solve: timeFlag(cmd), show: formatFlags(cmd)}
	cmd.Flags().StringArrayVarP(&g.fields, "field", "f", nil, "a field `file`, or a pattern; may be repeated")
	cmd.Flags().BoolVar(&g.byStudent, "by-student", false, "give a row for each student, with a score for each field")
	cmd.Flags().StringVar(&g.class, "class", "", "with --by-student, a CSV `list` of the students' names and ids")
	cmd.Flags().StringVar(&g.out, "out", "", "with --by-student, write grades and each student's feedback in this `folder`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		args, g.fields = expand(args), expand(g.fields)
		switch {
		case len(g.fields) == 0:
			return usagef("name a field with --field")
		case !g.byStudent && (g.class != "" || g.out != ""):
			return usagef("--class and --out go with --by-student; add it")
		case g.byStudent && len(args) > 1:
			return usagef("--by-student takes one zip or folder, not %d; each field needs its own --field, or a pattern in quotes", len(args))
		}
		homework, err := readHomework(g.fields)
		if err != nil {
			return err
		}
		if g.byStudent {
			return g.gradeStudents(homework, args[0])
		}
		return g.gradeScripts(homework, args)
	}
	return cmd
}

func readHomework(paths []string) (scriptmarks.Homework, error) {
	fields := make(scriptmarks.Homework, len(paths))
	for i, path := range paths {
		file, err := textfile.Open(path)
		if err != nil {
			return nil, err
		}
		set := &fields[i]
		if homework.IsLink(file) {
			set.Field, set.Stem, err = homework.ReadLink(file)
		} else {
			set.Field, err = parseField(file)
		}
		if err != nil {
			return nil, err
		}
		set.Name, set.Stem = path, cmp.Or(set.Stem, scriptmarks.Stem(filepath.Base(path)))
	}
	return fields, nil
}

// findPars may take long, so it comes after all that can refuse the input.
func (g minesGrader) findPars(homework scriptmarks.Homework) error {
	for i := range homework {
		set := &homework[i]
		switch best, err := g.solve(set.Field); {
		case errors.Is(err, solver.ErrImpossible), errors.Is(err, solver.ErrUndecided):
			warnf("%s: warning: there is no par, because %v", set.Name, err)
		case err != nil:
			return err
		case !best.Proven:
			warnf("%s: warning: par %d is unproven, so a script may beat it", set.Name, best.Score)
			fallthrough
		default:
			set.Par, set.Proven = &best.Score, best.Proven
		}
	}
	return nil
}
