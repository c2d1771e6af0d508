// Command quartet-cli plays and checks Quartet's games from a console.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"quartet/cmd/internal/version"
	"quartet/engine/text/textfile"
)

// Exit codes.
const (
	exitFailed    = 1
	exitBadInput  = 2
	exitUndecided = 3
)

// exitError gives an error its exit code.
type exitError struct {
	error
	code int
}

func usagef(format string, args ...any) error {
	return exitError{fmt.Errorf(format, args...), exitBadInput}
}

func main() {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	var logs logOptions
	started := false
	root := group("quartet-cli", "Quartet's four games, from a console",
		group("triangles", "Solve and review Triangles, and play and grade bots",
			trianglesSolveCommand(), trianglesReviewCommand(), trianglesPuzzlesCommand(), trianglesRivalsCommand(),
			trianglesServeCommand(), trianglesBotCommand(), trianglesStarterCommand(),
			trianglesExamCommand(), trianglesGradeCommand(), trianglesTournamentCommand()),
		group("mines", "Run, solve and grade mine-clearing scripts", minesRunCommand(), minesSolveCommand(), minesGradeCommand()),
		group("boxes", "Play Boxes", boxesPlayCommand()),
		group("rps", "Play and study Rock paper scissors", rpsPlayCommand(), rpsNashCommand(), rpsBotCommand()),
		hostCommand(),
	)
	root.Long = root.Short + ".\n\nResults go to stdout and everything else to stderr. The exit code is 0 when the job\n" +
		"was done, 1 when it could not be done, and 2 for bad input or usage."
	root.Version = version.Number
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentFlags().BoolVarP(&logs.verbose, "verbose", "v", false, "describe each stage on stderr")
	root.PersistentFlags().StringVar(&logs.folder, "log-dir", "", "append to info.log and error.log in this `folder`")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() == "duration" {
			return fmt.Errorf("--%s: %q is not a time; give its unit, as in 10s or 500ms", invalid.GetFlag().Name, invalid.GetValue())
		}
		return err
	})
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		started = true
		return logs.start()
	}

	command, err := root.ExecuteContextC(context.Background())
	if err == nil {
		return
	}
	err = advised(err)
	if !started { // cobra refused the flags or arguments
		err = errors.Join(usagef("%w\nSee '%s --help'.", err, command.CommandPath()), logs.start())
	}
	slog.Error("failed", "cause", err)
	fmt.Fprintln(os.Stderr, err)
	os.Exit(exitCode(err))
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	if _, ok := errors.AsType[*textfile.Error](err); ok {
		return exitBadInput
	}
	return exitFailed
}

// group is a command that only holds others. Its examples are the first of each of theirs.
func group(name, summary string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{
		Use: name, Short: summary, SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
			}
			return fmt.Errorf("unknown command %q", args[0])
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	var examples []string
	for _, command := range commands {
		first, _, _ := strings.Cut(command.Example, "\n")
		examples = append(examples, first)
	}
	parent.Example = strings.Join(examples, "\n")
	parent.AddCommand(commands...)
	return parent
}
