package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/exam"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

func trianglesExamCommand() *cobra.Command {
	var sitting exam.Sitting
	cmd := &cobra.Command{
		Use:   "exam [flags] -- COMMAND...",
		Short: "Mark a bot on 100 fixed positions",
		Long: `Mark a bot on 100 fixed positions. The mark is the percentage that it answers with a best line.
They are for practice: "triangles grade" draws others of the same kinds.
It also plays two games against each level, and explains the worst answers.

COMMAND starts the bot, with your own rights unless --confine is given. A crash or an illegal line
costs one position, and the bot is started again.`,
		Example: "  quartet-cli triangles exam -- python3 bot.py\n  quartet-cli triangles exam --json --timeout 2s -- java Bot",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("give the command that starts the bot, as in: quartet-cli triangles exam -- python3 bot.py")
			}
			return nil
		},
	}
	checkTerms, address := examFlags(cmd, &sitting.Terms), addressFlag(cmd)
	port := cmd.Flags().Uint16("port", 0, "the port of a bot that ignores TRIANGLE_PORT, such as 8000")
	confine := cmd.Flags().Bool("confine", false, "confine the bot to the present folder, as a hand-in is when it is graded")
	asJSON := cmd.Flags().Bool("json", false, "print JSON, with every answer and all that the bot printed")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := address()
		if err = errors.Join(checkTerms(), err); err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		sitting.Program, sitting.Port = programOf(args), int(*port)
		if *confine {
			release, err := rehearse(&sitting.Program)
			if err != nil {
				return fmt.Errorf("--confine: %w", err)
			}
			defer release()
		}
		shown := newProgress("positions and games", int64(exam.Steps()))
		sitting.Paper = exam.Practice()
		sitting.OnProgress = func(done int) { shown.set(int64(done)) }
		result, err := sitting.Run(ctx, new(solver.Solver))
		shown.clear()
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted")
		case err != nil:
			return err
		case result.Absent != "":
			fmt.Fprint(os.Stderr, textfile.Plain(result.Output))
			return fmt.Errorf("there was no exam: the bot %s. It must connect to the port in TRIANGLE_PORT, or the one that --port names", result.Absent)
		}
		if result.SeemsToRemember() && !sitting.Fresh {
			defer warnf("%s With --fresh it is started anew for each.", exam.RemembersAdvice)
		}
		if *asJSON {
			return writeJSON(os.Stdout, result)
		}
		return result.WriteText(os.Stdout, site)
	}
	return cmd
}

// programOf leaves to the shell a whole command that was given in quotes.
func programOf(args []string) launch.Program {
	if _, err := os.Stat(args[0]); len(args) == 1 && err != nil && strings.Contains(args[0], " ") {
		return launch.Program{Command: args[0]}
	}
	return launch.Program{Args: args}
}

// examFlags adds the flags for an exam's terms. The function returned checks them.
func examFlags(cmd *cobra.Command, terms *exam.Terms) (check func() error) {
	cmd.Flags().DurationVar(&terms.Timeout, "timeout", referee.DefaultTimeout, "the time for a move")
	cmd.Flags().DurationVar(&terms.ConnectTimeout, "connect-timeout", referee.DefaultTimeout, "the time for a bot to start and connect")
	cmd.Flags().BoolVar(&terms.Fresh, "fresh", false, "start the bot anew for each position, for one that remembers earlier prompts")
	return func() error {
		if terms.Timeout <= 0 || terms.ConnectTimeout <= 0 {
			return usagef("--timeout and --connect-timeout must be more than 0")
		}
		return nil
	}
}

// addressFlag adds --address. The function returned gives what goes in front of a link's #.
func addressFlag(cmd *cobra.Command) func() (string, error) {
	address := cmd.Flags().String("address", "", "the web `address` at which Quartet is hosted, to make links that can be clicked")
	return func() (string, error) {
		if *address != "" && !strings.HasPrefix(*address, "https://") && !strings.HasPrefix(*address, "http://") {
			return "", usagef("--address: %s is no web address; start it with https://", textfile.Quote(*address))
		}
		site, _, _ := strings.Cut(*address, "#")
		return site, nil
	}
}

// untilInterrupted lets a command that runs bots tidy up after Ctrl-C. stop also kills any process that they left.
func untilInterrupted(ctx context.Context) (_ context.Context, stop func()) {
	ctx, restoreSignals := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	killOrphans := launch.AdoptOrphans()
	return ctx, func() { killOrphans(); restoreSignals() }
}
