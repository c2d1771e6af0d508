package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/rps/nash"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// tableOnStdin stands for a table, since some shells cannot take several lines in a flag.
const tableOnStdin = "-"

func rpsNashCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nash",
		Short: "Print every extreme equilibrium of a utility table",
		Long: fmt.Sprintf("Print every extreme equilibrium of a table of up to %dx%[1]d, exactly, with each player's value:\n"+
			"the utility that they expect. The CPU plays the first.\n\n"+
			"In both tables the row is the human's move and the column the CPU's; in a 3x3 they are rock,\n"+
			"paper and scissors. Write a table like 3,0;0,1 or [[3, 0], [0, 1]], or paste it from a\n"+
			"spreadsheet or numpy; - reads it from stdin. A utility is like 2, -0.5, 1/3 or 1e-3.", nash.MaxMoves),
		Example: "  quartet-cli rps nash --human='0,-1,2;1,0,-1;-1,1,0'\n" +
			"  quartet-cli rps nash --json --human='[[3, 0], [5, 1]]' --cpu='[[3, 5], [0, 1]]'\n" +
			"  quartet-cli rps nash --human=- < table.csv",
		Args: cobra.NoArgs,
	}
	humanText := cmd.Flags().String("human", nash.Standard().Human.String(), "the human's `utilities`")
	cpuText := cmd.Flags().String("cpu", "", "the CPU's `utilities` (default: the negatives of the human's)")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *humanText == tableOnStdin && *cpuText == tableOnStdin {
			return usagef("--cpu: stdin holds only one table; write the other in its flag")
		}
		human, err := readUtilities("--human", *humanText)
		if err != nil {
			return err
		}
		cpu := human.Negated()
		if cmd.Flags().Changed("cpu") {
			if cpu, err = readUtilities("--cpu", *cpuText); err != nil {
				return err
			}
		}
		table := nash.Table{Human: human, CPU: cpu}
		if err := table.Check(); err != nil {
			return usagef("--cpu: %w", err)
		}
		equilibria := table.Equilibria()
		if *asJSON {
			return writeJSON(os.Stdout, equilibriaJSON(equilibria))
		}
		out := bufio.NewWriter(os.Stdout) // long fractions make wide columns, whose padding comes a few bytes at a time
		if err := equilibriaTable(equilibria).WriteText(out); err != nil {
			return err
		}
		return out.Flush()
	}
	return cmd
}

func readUtilities(flag, text string) (nash.Matrix, error) {
	if text == tableOnStdin {
		if isTerminal(os.Stdin) {
			fmt.Fprintln(os.Stderr, "Paste the table, then Ctrl-D (Ctrl-Z and Enter on Windows).")
		}
		file, err := textfile.Read("stdin", os.Stdin)
		if err != nil {
			return nil, err
		}
		text = file.Text
	}
	utilities, err := nash.ParseMatrix(text)
	if err != nil {
		return nil, usagef("%s: %w", flag, err)
	}
	return utilities, nil
}

func equilibriaJSON(equilibria []nash.Equilibrium) any {
	type equilibrium struct {
		Human  []*big.Rat  `json:"human"`
		CPU    []*big.Rat  `json:"cpu"`
		Values [2]*big.Rat `json:"values"`
	}
	listed := make([]equilibrium, len(equilibria))
	for i, s := range equilibria {
		listed[i] = equilibrium{s.Human, s.CPU, [2]*big.Rat{s.HumanValue, s.CPUValue}}
	}
	return map[string]any{"equilibria": listed}
}

func equilibriaTable(equilibria []nash.Equilibrium) csvfile.Table {
	moves := moveHeadings(len(equilibria[0].Human), len(equilibria[0].CPU))
	table := csvfile.Table{Columns: append([]string{"equilibrium", "player"}, moves...)}
	table.Columns = append(table.Columns, "value")
	addRow := func(number int, player string, mix []*big.Rat, value *big.Rat) {
		shares := make([]any, len(moves)) // empty where only the other player has such a move
		for i, p := range mix {
			share, _ := p.Float64()
			shares[i] = fmt.Sprintf("%s (%.1f%%)", p.RatString(), 100*share)
		}
		row := append([]any{number, player}, shares...)
		table.Rows = append(table.Rows, append(row, value.RatString()))
	}
	for i, s := range equilibria {
		addRow(i+1, "human", s.Human, s.HumanValue)
		addRow(i+1, "cpu", s.CPU, s.CPUValue)
	}
	return table
}

func moveHeadings(rows, columns int) []string {
	if rows == 3 && columns == 3 {
		return []string{"rock", "paper", "scissors"}
	}
	headings := make([]string, max(rows, columns))
	for i := range headings {
		headings[i] = fmt.Sprint("move ", i+1)
	}
	return headings
}
