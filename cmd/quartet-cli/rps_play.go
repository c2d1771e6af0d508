package main

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

func rpsPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Play a match against the computer",
		Long:    "Play a match against the computer. Give a move a line: rock, paper or scissors, or r, p or s.",
		Example: "  quartet-cli rps play --rounds 5 --states 3\n  quartet-cli rps play --rounds 100 --seed 7 < moves.txt",
		Args:    cobra.NoArgs,
	}
	rounds := cmd.Flags().Int("rounds", 10, fmt.Sprintf("rounds in the match, up to %d", rps.MaxRounds))
	newOpponent := opponentFlags(cmd, "machine")
	cmd.RunE = func(*cobra.Command, []string) error {
		opponent, err := newOpponent()
		if err != nil {
			return err
		}
		match, err := duel.New(opponent, *rounds)
		if err != nil {
			return usagef("--rounds: %w", err)
		}
		return playMatch(match)
	}
	return cmd
}

// opponentFlags adds --opponent, --states and --seed. The function returned makes an opponent for each match.
func opponentFlags(cmd *cobra.Command, usual string) func() (rps.Opponent, error) {
	name := cmd.Flags().String("opponent", usual, "one of "+strings.Join(opponents.Names(), ", "))
	states := cmd.Flags().Int("states", 3, fmt.Sprintf("states of the machine, up to %d", machine.MaxStates))
	seed := seedFlag(cmd)
	chance := sync.OnceValue(func() *rand.Rand { return timeline.Chance(seed()) })
	return func() (rps.Opponent, error) {
		opponent, err := opponents.New(*name, *states, chance())
		if err != nil {
			return nil, usagef("%w", err)
		}
		return opponent, nil
	}
}

func playMatch(match duel.State) error {
	input, interactive := textfile.NewScanner(os.Stdin), isTerminal(os.Stdin)
	for line := 1; !match.Over(); line++ {
		number := match.Rounds + 1
		if interactive {
			fmt.Fprintf(os.Stderr, "Round %d of %d. Rock, paper or scissors? ", number, match.Length)
		}
		if !input.Scan() {
			if input.Err() != nil {
				return usagef("stdin:%d: %w; give one move a line", line, input.Err())
			}
			return usagef("stdin:%d: the moves ended after %d of %d rounds; give more, or lower --rounds", line, number-1, match.Length)
		}
		if strings.TrimSpace(input.Text()) == "" {
			continue
		}
		move, err := rps.ParseMove(input.Text())
		if err != nil {
			if !interactive {
				return usagef("stdin:%d: %w", line, err)
			}
			fmt.Fprintln(os.Stderr, err)
			continue
		}
		hands := match.Against(move)
		if match, err = match.Play(hands); err != nil {
			return err
		}
		fmt.Printf("Round %d: you %v, computer %v: %v\n", number, hands[0], hands[1], hands.Result())
	}
	tally := match.Tally
	slog.Info("played the match", "wins", tally.Wins, "ties", tally.Ties, "losses", tally.Losses)
	verdict := map[rps.Result]string{rps.Win: "You win the match.", rps.Tie: "The match is a tie.", rps.Loss: "The computer wins the match."}
	_, err := fmt.Printf("Wins %d, ties %d, losses %d\n%s\n", tally.Wins, tally.Ties, tally.Losses, verdict[tally.Result()])
	return err
}
