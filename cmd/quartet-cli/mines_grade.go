package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/classroom"
	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/disk"
	"quartet/engine/text/csvfile"
)

func minesGradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade --field FIELD SCRIPT_FOLDER_OR_ZIP...",
		Short: "Grade many scripts, a row for each script and field, or for each student",
		Long: "Grade many scripts, a row for each script and field. Folders and zips are searched all the way down,\n" +
			"except for .out reports and hidden files. A broken script gets its error in its row.\n" +
			"Scripts and fields may be patterns, with * and ?. A field may be a homework file from the window.\n\n" +
			"With --by-student, name one zip or folder: a download from a course site, or a folder for each\n" +
			"student. A script is graded on the field whose name it holds, as my_reef.txt does reef.field's.\n" +
			"Each assignment needs its own --out. Late work is added to the marks that are there.",
		Example: "  quartet-cli mines grade --field reef.field handins\n" +
			"  quartet-cli mines grade -f one.field -f two.field --csv handins > grades.csv\n" +
			"  quartet-cli mines grade --by-student -f reef.field --class class.csv --out reef-marks submissions.zip",
		Args: cobra.MinimumNArgs(1),
	}
	var o scriptmarks.Options
	checkTime, show := timeFlag(cmd, &o.ParTime), formatFlags(cmd)
	cmd.Flags().StringArrayVarP(&o.Fields, "field", "f", nil, "a field `file`, or a pattern; may be repeated")
	cmd.Flags().BoolVar(&o.ByStudent, "by-student", false, "give a row for each student, with a score for each field")
	cmd.Flags().StringVar(&o.ClassList, "class", "", "with --by-student, a CSV `list` of the students' names and ids")
	cmd.Flags().StringVar(&o.Out, "out", "", "with --by-student, write grades and each student's feedback in this `folder`")
	columnFlag(cmd, &o.Column)
	takeOut := takeOutFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if o.TakeOut, err = takeOut(); err != nil {
			return err
		}
		o.Paths, o.Fields = expand(args), expand(o.Fields)
		switch {
		case len(o.Fields) == 0:
			return usagef("name a field with --field")
		case !o.ByStudent && (o.ClassList != "" || o.Out != ""):
			return usagef("--class and --out go with --by-student; add it")
		case o.Column != "" && o.Out == "":
			return usagef("--column goes with --by-student, --class and --out; add them")
		case o.TakeOut != nil && o.Out == "":
			return usagef("--take-out goes with --by-student and --out; add them")
		case o.ByStudent && len(o.Paths) > 1:
			return usagef("--by-student takes one zip or folder, not %d; each field needs its own --field, or a pattern in quotes", len(o.Paths))
		}
		if err := checkTime(); err != nil {
			return err
		}
		result, err := gradeScripts(cmd.Context(), o)
		if err != nil {
			return err
		}
		if o.Out != "" {
			index, grades, _ := scriptmarks.Outputs(o.Out)
			fmt.Fprintf(os.Stderr, "Open %s for each student's feedback. The grades are in %s.\n", index, grades)
			announceUploads(result.Uploads)
		}
		return show(result.Table(), result.Records())
	}
	return cmd
}

func gradeScripts(ctx context.Context, o scriptmarks.Options) (scriptmarks.Result, error) {
	o.Printed, _ = os.Stdout.Stat() // without it, no file is taken for the output
	var warnings stageBar
	searchOver := func() bool { return false }
	result, err := scriptmarks.Grade(ctx, disk.FS{}, o, func(p classroom.Progress) {
		searchOver()
		if p.Stage == classroom.FindingPar && p.Done < p.Total {
			slog.Info("searching for par", "field", o.Fields[p.Done])
			searchOver = announceSearch(o.ParTime)
		}
		warnings.show(p)
	})
	searchOver()
	for _, field := range result.Fields {
		slog.Info("graded on the field", "field", field.Name, "mines", field.Field.Count(), "par", csvfile.Optional(field.Par), "proven", field.Proven)
	}
	return result, err
}
