package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

func trianglesSolveCommand() *cobra.Command {
	var search solver.Solver
	var everyMove bool
	cmd := &cobra.Command{
		Use:   "solve < POSITIONS",
		Short: "Print the exact value of each position",
		Long: "Read a position a line, such as 0001,1122 or - for the empty board, and print it with its\n" +
			"value: the best margin that the mover can force over the triangles still open.\n\n" +
			"Other boards have a prefix, as in 5x6:0001. Above 4x4 only endings are solved in good time.",
		Example: "  echo 0011,1222 | quartet-cli triangles solve --moves\n  quartet-cli triangles solve --no-book < positions.txt",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("positions are read from stdin: echo 0011,1222 | quartet-cli triangles solve")
			}
			if isTerminal(os.Stdin) {
				fmt.Fprintln(os.Stderr, "Type a position a line, such as 0011,1222 or - for the empty board.")
			}
			input, stdin := textfile.NewScanner(os.Stdin), textfile.File{Name: "stdin"}
			line := 1
			for ; input.Scan(); line++ {
				position, _, _ := strings.Cut(input.Text(), "#")
				if strings.TrimSpace(position) == "" {
					continue
				}
				game, err := triangles.ParseGame(position)
				if err != nil {
					return stdin.Errorf(line, "%v", err)
				}
				if err := printSolution(cmd.Context(), &search, game, everyMove); err != nil {
					return err
				}
			}
			if input.Err() != nil {
				return stdin.Errorf(line, "%v; give one position a line", input.Err())
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&everyMove, "moves", false, "also print LINE=VALUE for every legal line")
	cmd.Flags().BoolVar(&search.NoBook, "no-book", false, "search without the opening book")
	return cmd
}

func printSolution(ctx context.Context, search *solver.Solver, game triangles.Game, everyMove bool) error {
	before, shown := search.Searched(), newProgress("positions searched", -1)
	search.Progress = func(searched int64) { shown.set(searched - before) }
	value, err := search.Value(ctx, game.Board())
	row := fmt.Sprintf("%v\t%d", game, value)
	if everyMove && err == nil {
		var rated []solver.Rated
		rated, err = search.Moves(ctx, game.Board())
		values := make([]string, len(rated))
		for i, r := range rated {
			values[i] = fmt.Sprintf("%v=%d", r.Line, r.Value)
		}
		row += "\t" + strings.Join(values, ",")
	}
	shown.clear()
	if err != nil {
		return err
	}
	slog.Info("solved", "position", game, "value", value, "searched", search.Searched()-before)
	_, err = fmt.Println(row)
	return err
}
