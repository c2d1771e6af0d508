package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/sheet"
)

func rpsNashCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nash",
		Short: "Print every extreme equilibrium of a utility table",
		Long: "Print every extreme equilibrium of a utility table, exactly. The CPU plays the first.\n\n" +
			"In both tables the row is the human's move and the column the CPU's: rock, paper, scissors.\n" +
			"A utility is a whole number, a decimal or a fraction.",
		Example: "  quartet-cli rps nash --human='0,-1,2;1,0,-1;-1,1,0'\n" +
			"  quartet-cli rps nash --json --human='1,0,0;0,1,0;0,0,1' --cpu='1,0,0;0,1/2,0;0,0,3'",
		Args: cobra.NoArgs,
	}
	human := cmd.Flags().String("human", nash.Standard().Human.String(), "the human's `utilities`")
	cpu := cmd.Flags().String("cpu", "", "the CPU's `utilities` (default: the negatives of the human's)")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		var table nash.Table
		if table.Human, err = nash.ParseUtilities(*human); err != nil {
			return usagef("--human: %w", err)
		}
		if table.CPU = table.Human.Negated(); cmd.Flags().Changed("cpu") {
			if table.CPU, err = nash.ParseUtilities(*cpu); err != nil {
				return usagef("--cpu: %w", err)
			}
		}
		type pair struct {
			Human [3]string `json:"human"`
			CPU   [3]string `json:"cpu"`
		}
		var pairs []pair
		text := sheet.Sheet{Columns: []string{"equilibrium", "player", "rock", "paper", "scissors"}}
		for i, e := range table.Equilibria() {
			pairs = append(pairs, pair{e.Human.Strings(), e.CPU.Strings()})
			for side, mix := range []nash.Mix{e.Human, e.CPU} {
				row := []any{i + 1, [2]string{"human", "cpu"}[side]}
				for _, move := range rps.Moves() {
					row = append(row, fmt.Sprintf("%s (%.1f%%)", mix.Strings()[move], 100*mix.Floats()[move]))
				}
				text.Rows = append(text.Rows, row)
			}
		}
		if *asJSON {
			return writeJSON(os.Stdout, map[string]any{"equilibria": pairs})
		}
		return text.WriteText(os.Stdout)
	}
	return cmd
}
