package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
)

// timeFlag adds --time. The function returned solves a field within it.
func timeFlag(cmd *cobra.Command) func(*mines.Field) (solver.Solution, error) {
	limit := cmd.Flags().Duration("time", 10*time.Second, "the longest to search a field for its best script")
	return func(field *mines.Field) (solver.Solution, error) {
		if *limit <= 0 {
			return solver.Solution{}, usagef("--time must be more than 0, such as 30s")
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), *limit)
		defer cancel()
		notice := time.AfterFunc(2*time.Second, func() { fmt.Fprintf(os.Stderr, "Searching, for up to %v...\n", *limit) })
		defer notice.Stop()
		solution, err := solver.Solve(ctx, field)
		slog.Info("searched", "score", solution.Score, "proven", solution.Proven, "outcome", err)
		return solution, err
	}
}

func minesSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve FIELD",
		Short: "Print a script with the highest score",
		Long: "Print a script with the highest score. If the time runs out first, it is the best that was found,\n" +
			"and stderr says so. The exit code is 1 when no script can pass, and 3 when the search stopped\n" +
			"with neither a script nor that proof.",
		Example: "  quartet-cli mines solve assets/missions/sample.field\n  quartet-cli mines solve big.field --time 1m > best.script",
		Args:    cobra.ExactArgs(1),
	}
	solve := timeFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		field, err := readField(args[0])
		if err != nil {
			return err
		}
		solution, err := solve(field)
		switch {
		case errors.Is(err, solver.ErrUndecided):
			return exitError{fmt.Errorf("%s: %w; a longer --time may find one", args[0], err), exitUndecided}
		case err != nil:
			return fmt.Errorf("%s: %w", args[0], err)
		case solution.Proven:
			fmt.Fprintf(os.Stderr, "Score %d, proven best.\n", solution.Score)
		default:
			warnf("Score %d, unproven: the best found before the search stopped.", solution.Score)
		}
		_, err = fmt.Print(solution.Script)
		return err
	}
	return cmd
}
