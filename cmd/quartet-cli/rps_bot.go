package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/rps"
	"quartet/engine/text/textfile"
)

func rpsBotCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bot",
		Short: "Let a program play one of the opponents",
		Long: "Let a program play one of the opponents. It reads a line, N for a new match or else your last\n" +
			"move (0 rock, 1 paper, 2 scissors), and answers with its next move on a line.",
		Example: `  printf 'N\n0\n0\n' | quartet-cli rps bot --opponent champion`,
		Args:    cobra.NoArgs,
	}
	newOpponent := opponentFlags(cmd, "champion")
	cmd.RunE = func(*cobra.Command, []string) error {
		if _, err := newOpponent(); err != nil { // refuse wrong flags before waiting for input
			return err
		}
		var opponent rps.Opponent
		var own rps.Move
		input, stdin, line := textfile.NewScanner(os.Stdin), textfile.File{Name: "stdin"}, 1
		for ; input.Scan(); line++ {
			text := strings.TrimSpace(input.Text())
			switch other, err := rps.ParseMove(text); {
			case text == "":
				continue
			case strings.EqualFold(text, "N"):
				opponent, _ = newOpponent()
			case textfile.CheckDecoded(text) != nil:
				return stdin.Errorf(line, "%v", err)
			case err != nil:
				return stdin.Errorf(line, "%s is not understood; send N, 0, 1 or 2", textfile.Quote(text))
			case opponent == nil:
				return stdin.Errorf(line, "no match has begun; send N first")
			default:
				opponent.Observe(own, other)
			}
			own = opponent.Choose()
			if _, err := fmt.Println(int(own)); err != nil {
				return err
			}
		}
		if input.Err() != nil {
			return stdin.Errorf(line, "%v; send one move a line", input.Err())
		}
		return nil
	}
	return cmd
}
