package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"quartet/engine/classroom"
	"quartet/engine/classroom/botmarks"
	"quartet/engine/disk"
	"quartet/engine/text/textfile"
)

func trianglesGradeCommand() *cobra.Command {
	var o botmarks.Options
	cmd := &cobra.Command{
		Use:   "grade HANDINS --out FOLDER",
		Short: "Build a class's bots, set each the exam, and write marks and feedback",
		Long: `Build a class's bots, set each the exam, and write marks and feedback.

HANDINS is a zip or a folder from a course site, or one with a folder for each student.
Bots may be in Python, C, C++, Java or Go. On Linux they are confined to their own folders.
Each folder of marks has its own exam, with other positions than the practice exam.
The results are grades.csv, index.html, and a page for each student in feedback.
The same command resumes an interrupted run, and grades again only the work that has changed.
Each assignment needs its own --out. Late work is added to the marks that are there.`,
		Example: "  quartet-cli triangles grade submissions.zip --out bot-marks\n  quartet-cli triangles grade handins --class class.csv --out bot-marks --timeout 2s",
		Args:    cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Out, "out", "", "the `folder` for marks and feedback")
	flags.IntVar(&o.Jobs, "jobs", runtime.NumCPU(), "bots at once; up to 64")
	flags.StringArrayVar(&o.Regrade, "regrade", nil, "grade the student with this `id` again, though the work is unchanged; may be repeated")
	flags.BoolVar(&o.SkipGames, "no-games", false, "skip the games against the built-in levels, which come after the marks and earn none")
	flags.StringVar(&o.ClassList, "class", "", "a class `list` in CSV, so that those who handed nothing in get a row")
	checkTerms, checkLimits, address := examFlags(cmd, &o.Terms), limitFlags(cmd, &o.Limits), addressFlag(cmd)
	columnFlag(cmd, &o.Column)
	takeOut := takeOutFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := address()
		if err = errors.Join(checkTerms(), err); err != nil {
			return err
		}
		if o.TakeOut, err = takeOut(); err != nil {
			return err
		}
		if o.Out == "" {
			return usagef("name a folder for the results with --out")
		}
		if o.Jobs < 1 || o.Jobs > 64 {
			return usagef("--jobs must be 1 to 64")
		}
		if err := checkLimits(); err != nil {
			return err
		}
		o.HandIns, o.Address = args[0], site
		result, err := gradeBots(cmd.Context(), o)
		if result.Marks == nil {
			return err
		}
		if err = errors.Join(err, botmarks.Brief(result.Marks).WriteText(os.Stdout)); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "The marks and notes are in %s. Open %s for each student's feedback.\n",
			filepath.Join(o.Out, "grades.csv"), filepath.Join(o.Out, "index.html"))
		announceUploads(result.Uploads)
		return ungraded(result.Marks)
	}
	return cmd
}

func gradeBots(ctx context.Context, o botmarks.Options) (botmarks.Result, error) {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	bar := stageBar{counted: map[classroom.Stage]string{classroom.Asking: "positions asked", classroom.Playing: "games played"}}
	defer bar.clear()
	result, err := botmarks.Grade(ctx, disk.FS{}, o, func(p classroom.Progress) {
		if p.Outdated > 0 {
			warnf("warning: marks saved with other flags, which will now be replaced: %d", p.Outdated)
		}
		if p.Saved > 0 {
			fmt.Fprintf(os.Stderr, "Marks saved from before, for unchanged work: %d. To grade again, use --regrade ID for one student, or another --out for all.\n", p.Saved)
		}
		if p.Stage == classroom.Playing && p.Done == 0 {
			bar.clear()
			fmt.Fprintf(os.Stderr, "The marks are ready in %s. Now come the games for the feedback, which earn no marks; Ctrl-C or --no-games skips them.\n",
				filepath.Join(o.Out, "grades.csv"))
		}
		bar.show(p)
	})
	if errors.Is(err, botmarks.ErrGamesCutShort) && ctx.Err() != nil {
		return result, errors.New("interrupted during the games; the marks are complete, and the same command plays the rest")
	}
	if result.Marks == nil && ctx.Err() != nil {
		return result, errors.New("interrupted; the answers so far are saved, and the same command resumes")
	}
	return result, err
}

// ungraded names each trouble once, with how many students it holds up.
func ungraded(marks []botmarks.Mark) error {
	var troubles []string
	var all error
	waiting := map[string]int{}
	for _, mark := range marks {
		if mark.Status != botmarks.NotGraded {
			continue
		}
		if mark.Language == "" { // the trouble is in the hand-ins, and not in this machine
			all = errors.Join(all, fmt.Errorf("%s is not graded: %s", textfile.Quote(mark.Name), textfile.Plain(mark.Reason)))
			continue
		}
		if waiting[mark.Reason] == 0 {
			troubles = append(troubles, mark.Reason)
		}
		waiting[mark.Reason]++
	}
	for _, trouble := range troubles {
		all = errors.Join(all, fmt.Errorf("%d not graded, through no fault of theirs: %s. Mend that, and run the same command again", waiting[trouble], textfile.Plain(trouble)))
	}
	return all
}
