package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/mines"
	"quartet/engine/mines/solver"
)

// timeFlag adds --time. The function returned checks it.
func timeFlag(cmd *cobra.Command, limit *time.Duration) (check func() error) {
	cmd.Flags().DurationVar(limit, "time", scriptmarks.DefaultParTime, "the longest to search a field for its best script")
	return func() error {
		if *limit <= 0 {
			return usagef("--time must be more than 0, such as 30s")
		}
		return nil
	}
}

// announceSearch says that a search is going on, unless it is over before the user would wonder.
func announceSearch(limit time.Duration) (over func() bool) {
	return time.AfterFunc(2*time.Second, func() { fmt.Fprintf(os.Stderr, "Searching, for up to %v...\n", limit) }).Stop
}

func solveWithin(ctx context.Context, field *mines.Field, limit time.Duration) (solver.Solution, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	over := announceSearch(limit)
	defer over()
	solution, err := solver.Solve(ctx, field)
	slog.Info("searched", "score", solution.Score, "proven", solution.Proven, "outcome", err)
	return solution, err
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
	var limit time.Duration
	checkTime := timeFlag(cmd, &limit)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		field, err := readField(args[0])
		if err != nil {
			return err
		}
		if err := checkTime(); err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		solution, err := solveWithin(cmd.Context(), field, limit)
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
