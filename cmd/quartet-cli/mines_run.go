package main

import (
	"errors"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

func minesRunCommand() *cobra.Command {
	var fieldPath, scriptPath string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "run FIELD SCRIPT",
		Short: "Run a script on a field and print the transcript",
		Long: "Run a script on a field, print the transcript, and replace SCRIPT.out with a report.\n\n" +
			"A field is rows of dots (empty) and letters (a mine 1-26 km down for a-z, 27-52 km for A-Z).\n" +
			"A script has a step a line: a pattern (alpha, beta, gamma, delta), a move (north, south,\n" +
			"west, east), both or neither. # starts a remark, and a line with only a remark is no step.",
		Example: "  quartet-cli mines run assets/missions/sample.field assets/missions/sample.script\n" +
			"  quartet-cli mines run --field reef.txt --script attempt.txt",
		RunE: func(_ *cobra.Command, args []string) error {
			for _, path := range []*string{&fieldPath, &scriptPath} {
				if *path == "" && len(args) > 0 {
					*path, args = args[0], args[1:]
				}
			}
			if fieldPath == "" || scriptPath == "" || len(args) > 0 {
				return usagef("name one field and one script: quartet-cli mines run FIELD SCRIPT")
			}
			return runScript(fieldPath, scriptPath, asJSON)
		},
	}
	cmd.Flags().StringVarP(&fieldPath, "field", "f", "", "the field `file`")
	cmd.Flags().StringVarP(&scriptPath, "script", "s", "", "the script `file`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result and each step as JSON")
	return cmd
}

func runScript(fieldPath, scriptPath string, asJSON bool) error {
	field, err := readField(fieldPath)
	if err != nil {
		return err
	}
	file, err := textfile.Open(scriptPath)
	if err != nil {
		return err
	}
	script, err := mines.ParseScript(file)
	if err != nil {
		return err
	}
	reportPath := scriptPath + ".out"
	if sameFile(reportPath, fieldPath) {
		return usagef("%s: the report would replace the field; rename one of the two files", fieldPath)
	}

	run := mines.Play(field, script)
	slog.Info("ran the script", "script", scriptPath, "steps", run.Steps(), "result", run.Result(), "reason", run.Reason())
	// The report goes first, so that a closed pipe does not cost it; and the transcript is printed even without it.
	var reportErr error
	if info, err := os.Stat(scriptPath); err == nil && info.Mode().IsRegular() { // a pipe has no place beside it
		reportErr = textfile.Replace(reportPath, run.WriteReport)
	}
	if asJSON {
		return errors.Join(reportErr, writeRunJSON(os.Stdout, run))
	}
	return errors.Join(reportErr, run.WriteTranscript(os.Stdout))
}

func readField(path string) (*mines.Field, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	field, err := mines.ParseFieldFile(file)
	if err != nil {
		return nil, err
	}
	slog.Info("read the field", "field", file.Name, "width", field.Width(), "height", field.Height(), "mines", field.Count())
	return field, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
