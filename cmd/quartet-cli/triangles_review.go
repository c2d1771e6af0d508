package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

func trianglesReviewCommand() *cobra.Command {
	var asJSON bool
	var number int
	cmd := &cobra.Command{
		Use:   "review RECORD",
		Short: "Say which line decided a game, and why each mistake was one",
		Long: "Review a game on a board of up to 4x4. RECORD is a file of its lines, a link or a file that holds one,\n" +
			"a game in a tournament's output folder, or its games.jsonl. Use - for stdin.\n\n" +
			"A margin is Player 1's at the end, with best play after that line.",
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
			if size := game.Board().Size(); !solver.Solved(size) {
				return file.Errorf(0, "only boards up to 4x4 are solved, not %v; the window's Review tab has estimates", size)
			}
			reviewed, err := review.Of(cmd.Context(), new(solver.Solver), game.Game)
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(os.Stdout, reportOn(reviewed, game.Names))
			}
			_, err = fmt.Print(reportOn(reviewed, game.Names))
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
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

type reviewReport struct {
	Players  [2]string      `json:"players"`
	Story    string         `json:"story"`
	Decisive *int           `json:"decisive"`
	Lines    []reviewedLine `json:"lines"`
}

type reviewedLine struct {
	Line   string `json:"line"`
	Player int    `json:"player"`
	Margin int    `json:"margin"`
	Why    string `json:"why"`
	Better string `json:"better,omitempty"`
}

func reportOn(r review.Review, names [2]string) reviewReport {
	report := reviewReport{Players: names, Story: r.Story(names), Lines: []reviewedLine{}}
	if decisive := r.Decisive(); decisive > 0 {
		report.Decisive = &decisive
	}
	for i, move := range r.Game.Moves() {
		line := reviewedLine{Line: move.Line.String(), Player: int(move.Player-triangles.First) + 1, Margin: r.Margins[i+1]}
		if mistake := r.Mistakes[i]; mistake != nil {
			line.Why, line.Better = mistake.Why(names[move.Player], names[move.Player.Other()]), mistake.Better().String()
		}
		report.Lines = append(report.Lines, line)
	}
	return report
}

func (r reviewReport) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n #  line  player  margin\n", r.Story)
	for i, line := range r.Lines {
		fmt.Fprintf(&text, "%2d  %s  %6d  %6d", i+1, line.Line, line.Player, line.Margin)
		if line.Why != "" {
			fmt.Fprintf(&text, "  %s was better. %s", line.Better, line.Why)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
