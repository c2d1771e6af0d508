package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/boxes"
	"quartet/engine/text/textfile"
)

func boxesPlayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "play [TOKEN...]",
		Short: "Play a list of tokens and print each turn's score",
		Long: fmt.Sprintf("Play a list of tokens and print each turn's score. With no arguments the list is read from\n"+
			"stdin. It holds up to %d decimal numbers from 0 to %d.", boxes.MaxTokens, int64(boxes.MaxToken)),
		Example: "  quartet-cli boxes play 1 1 2 3 5 8 13 21\n  quartet-cli boxes play --json < tokens.txt",
		RunE: func(_ *cobra.Command, args []string) error {
			tokens, err := readTokens(args)
			if err != nil {
				return err
			}
			turns := boxes.Play(tokens)
			slog.Info("played the tokens", "turns", len(turns), "winner", boxesWinner(turns))
			if asJSON {
				return writeJSON(os.Stdout, boxesJSON(turns))
			}
			return writeBoxesText(os.Stdout, turns)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON with exact fractions")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if negative := regexp.MustCompile(`-[\d.]+$`).FindString(err.Error()); negative != "" {
			return fmt.Errorf("arguments: %q is negative; tokens are 0 or more", negative)
		}
		return err
	})
	return cmd
}

func readTokens(args []string) ([]boxes.Number, error) {
	if len(args) > 0 {
		return boxes.ReadTokens(context.Background(), textfile.New("arguments", strings.Join(args, " ")))
	}
	if isTerminal(os.Stdin) {
		fmt.Fprintln(os.Stderr, "Type the tokens, then Ctrl-D (Ctrl-Z and Enter on Windows).")
	}
	file, err := textfile.Read("stdin", os.Stdin)
	if err != nil {
		return nil, err
	}
	return boxes.ReadTokens(context.Background(), file)
}

func boxesWinner(turns []boxes.Turn) string {
	if leader, ahead := turns[len(turns)-1].After.Leader(); ahead {
		return leader.String()
	}
	return "tie"
}

func writeBoxesText(w io.Writer, turns []boxes.Turn) error {
	out := bufio.NewWriter(w)
	for i, turn := range turns {
		fmt.Fprintf(out, "Turn %d: %v drops %v into box %d (%v): %s = %v\n",
			i+1, turn.Player, turn.Token, turn.Box+1, turn.After.Boxes[turn.Box].Colour, turn.Formula(), turn.Score)
	}
	end := turns[len(turns)-1].After
	fmt.Fprintf(out, "Scores: player A %v, player B %v\n", end.Scores[boxes.A], end.Scores[boxes.B])
	if leader, ahead := end.Leader(); ahead {
		fmt.Fprintf(out, "Player %v wins.\n", leader)
	} else {
		fmt.Fprintln(out, "It is a tie.")
	}
	return out.Flush()
}

func boxesJSON(turns []boxes.Turn) any {
	type turnJSON struct {
		Player  string       `json:"player"`
		Token   boxes.Number `json:"token"`
		Box     int          `json:"box"`
		Colour  string       `json:"colour"`
		Weight  boxes.Number `json:"weight"`
		Formula string       `json:"formula"`
		Score   boxes.Number `json:"score"`
	}
	listed := make([]turnJSON, len(turns))
	for i, turn := range turns {
		box := turn.After.Boxes[turn.Box]
		listed[i] = turnJSON{turn.Player.String(), turn.Token, turn.Box + 1, box.Colour.String(), box.Weight, turn.Formula(), turn.Score}
	}
	scores := turns[len(turns)-1].After.Scores
	return struct {
		Scores map[string]boxes.Number `json:"scores"`
		Winner string                  `json:"winner"`
		Turns  []turnJSON              `json:"turns"`
	}{map[string]boxes.Number{"A": scores[boxes.A], "B": scores[boxes.B]}, boxesWinner(turns), listed}
}
