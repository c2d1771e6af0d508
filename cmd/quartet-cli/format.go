package main

import (
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/text/csvfile"
)

// formatFlags adds --csv and --json. The function returned prints a table, or its data, as they ask.
func formatFlags(cmd *cobra.Command) func(table csvfile.Table, data any) error {
	asCSV := cmd.Flags().Bool("csv", false, "print CSV, for a spreadsheet")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *asCSV && *asJSON {
			return usagef("choose one of --csv and --json")
		}
		return nil
	}
	return func(table csvfile.Table, data any) error {
		switch {
		case *asCSV:
			return table.WriteCSV(os.Stdout)
		case *asJSON:
			return writeJSON(os.Stdout, data)
		}
		return table.WriteText(os.Stdout)
	}
}
