package main

import (
	"github.com/spf13/cobra"

	"quartet/engine/text/csvfile"
	"quartet/engine/triangles/bots"
)

func trianglesRivalsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rivals",
		Short:   "List the built-in players, weakest first",
		Long:    "List the built-in players, weakest first, each with its blind spot and the lesson that tells against it.\nEach name is a level for 'triangles bot' and for a roster.",
		Example: "  quartet-cli triangles rivals\n  quartet-cli triangles rivals --json",
		Args:    cobra.NoArgs,
	}
	show := formatFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		type rival struct {
			Name      string `json:"name"`
			Lesson    string `json:"lesson"`
			BlindSpot string `json:"blindSpot"`
		}
		var all []rival
		table := csvfile.Table{Columns: []string{"name", "lesson", "blind spot"}}
		for _, level := range bots.Levels() {
			all = append(all, rival{level.String(), level.Lesson(), level.BlindSpot()})
			table.Rows = append(table.Rows, []any{level.String(), level.Lesson(), level.BlindSpot()})
		}
		return show(table, all)
	}
	return cmd
}
