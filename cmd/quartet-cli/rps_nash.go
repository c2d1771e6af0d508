package main

import (
	"bufio"
	"cmp"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/rps/nash"
	"quartet/engine/rps/nash/nfg"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// tableOnStdin stands for a table, since some shells cannot take several lines in a flag.
const tableOnStdin = "-"

func rpsNashCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nash [GAME.nfg]",
		Short: "Print every extreme equilibrium of a utility table",
		Long: fmt.Sprintf("Print every extreme equilibrium of a table of up to %dx%[1]d, exactly, with each player's value:\n"+
			"the utility that they expect. The CPU plays the first.\n\n"+
			"In both tables the row is the human's move and the column the CPU's; in a 3x3 they are rock,\n"+
			"paper and scissors. Write a table like 3,0;0,1 or [[3, 0], [0, 1]], or paste it from a\n"+
			"spreadsheet or numpy; - reads it from stdin. A utility is like 2, -0.5, 1/3 or 1e-3.\n\n"+
			"Or name a two-player .nfg file of Gambit's, in which player 1 is the human.", nash.MaxMoves),
		Example: "  quartet-cli rps nash --human='0,-1,2;1,0,-1;-1,1,0'\n" +
			"  quartet-cli rps nash --json --human='[[3, 0], [5, 1]]' --cpu='[[3, 5], [0, 1]]'\n" +
			"  quartet-cli rps nash --human=- < table.csv\n" +
			"  quartet-cli rps nash game.nfg",
		Args: cobra.MaximumNArgs(1),
	}
	humanText := cmd.Flags().String("human", nash.Standard().Human.String(), "the human's `utilities`")
	cpuText := cmd.Flags().String("cpu", "", "the CPU's `utilities` (default: the negatives of the human's)")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		var game nash.Game
		var err error
		if len(files) > 0 {
			game, err = readGambitFile(cmd, files[0])
		} else {
			game.Table, err = readTable(*humanText, *cpuText, cmd.Flags().Changed("cpu"))
		}
		if err != nil {
			return err
		}
		equilibria := game.Equilibria()
		if *asJSON {
			return writeJSON(os.Stdout, equilibriaJSON(equilibria))
		}
		out := bufio.NewWriter(os.Stdout) // long fractions make wide columns, whose padding comes a few bytes at a time
		if err := equilibriaTable(equilibria, moveHeadings(game)).WriteText(out); err != nil {
			return err
		}
		return out.Flush()
	}
	return cmd
}

func readGambitFile(cmd *cobra.Command, path string) (nash.Game, error) {
	if cmd.Flags().Changed("human") || cmd.Flags().Changed("cpu") {
		return nash.Game{}, usagef("%s is one argument too many; give a file or --human, and put a table with spaces in quotes", textfile.Quote(path))
	}
	file, err := textfile.Open(path)
	if err != nil {
		return nash.Game{}, err
	}
	return nfg.Read(file)
}

func readTable(humanText, cpuText string, hasCPU bool) (table nash.Table, err error) {
	if humanText == tableOnStdin && cpuText == tableOnStdin {
		return table, usagef("--cpu: stdin holds only one table; write the other in its flag")
	}
	if table.Human, err = readUtilities("--human", humanText); err != nil {
		return table, err
	}
	table.CPU = table.Human.Negated()
	if hasCPU {
		if table.CPU, err = readUtilities("--cpu", cpuText); err != nil {
			return table, err
		}
	}
	if err := table.Check(); err != nil {
		return table, usagef("--cpu: %w", err)
	}
	return table, nil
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

func equilibriaTable(equilibria []nash.Equilibrium, moves []string) csvfile.Table {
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

// moveHeadings gives both players' names for a move, where they differ. A table from the flags has no names.
func moveHeadings(game nash.Game) []string {
	rows, columns := len(game.Human), len(game.Human[0])
	if rows == 3 && columns == 3 && game.Moves[0] == nil {
		return []string{"rock", "paper", "scissors"}
	}
	headings := make([]string, max(rows, columns))
	for i := range headings {
		var names []string
		for _, moves := range game.Moves {
			if i < len(moves) {
				names = append(names, moves[i])
			}
		}
		headings[i] = cmp.Or(strings.Join(slices.Compact(names), " / "), fmt.Sprint("move ", i+1))
	}
	return headings
}
