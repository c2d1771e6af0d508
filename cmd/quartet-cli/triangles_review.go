package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

func trianglesReviewCommand() *cobra.Command {
	var asJSON, everything bool
	var number int
	cmd := &cobra.Command{
		Use:   "review RECORD",
		Short: "Say which line each player can learn from, and why each mistake was one",
		Long: "Review a game. RECORD is a file of its lines, a link or a file that holds one,\n" +
			"a game in a tournament's output folder, or its games.jsonl. Use - for stdin.\n\n" +
			"A margin is Player 1's at the end, with best play after that line.\n" +
			"Above 4x4 the review begins where the ending becomes exact.",
		Example: "  quartet-cli triangles review game.txt\n  quartet-cli triangles review '#position=0001,0010'\n" +
			"  quartet-cli triangles review --json --game 3 results/games.jsonl",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := openRecord(args[0])
			if err != nil {
				return err
			}
			games, err := kinds.ReadGames(cmd.Context(), file)
			if err != nil {
				return err
			}
			unchosen := !cmd.Flags().Changed("game") && len(games) > 1
			if unchosen || number < 1 || number > len(games) {
				return file.Errorf(0, "choose one of its games with --game, from 1 to %d", len(games))
			}
			game := games[number-1]
			reviewed, err := review.Of(cmd.Context(), new(solver.Solver), game.Game)
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(os.Stdout, reportOn(reviewed, game.Names))
			}
			_, err = fmt.Print(reportOn(reviewed, game.Names).table(everything))
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&everything, "everything", false, "also explain the opening's mistakes, which nobody could have seen; JSON always does")
	cmd.Flags().IntVar(&number, "game", 1, "which game of a file that holds several, from 1")
	return cmd
}

// openRecord takes a link for the text of a file, unless there is a file of that name.
func openRecord(name string) (textfile.File, error) {
	if name == "-" {
		return textfile.Read("stdin", os.Stdin)
	}
	if _, err := os.Stat(name); err != nil && kinds.IsLink(name) {
		return textfile.New("the link", name), nil
	}
	return textfile.Open(name)
}
