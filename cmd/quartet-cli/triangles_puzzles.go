package main

import (
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/text/csvfile"
	"quartet/engine/triangles/puzzles"
)

func trianglesPuzzlesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "puzzles",
		Short:   "List the puzzles, easiest first, with their solutions",
		Long:    "List the puzzles of the Journey tab, easiest first. The solutions are all the best first lines,\nand the score is the mover's at the end, with best play.",
		Example: "  quartet-cli triangles puzzles\n  quartet-cli triangles puzzles --json",
		Args:    cobra.NoArgs,
	}
	show := formatFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		all := puzzles.All()
		table := csvfile.Table{Columns: []string{"puzzle", "theme", "score", "solutions", "position"}}
		for i, p := range all {
			table.Rows = append(table.Rows, []any{i + 1, string(p.Theme), p.Score, strings.Join(p.Solutions, " "), p.Position})
		}
		return show(table, all)
	}
	return cmd
}
