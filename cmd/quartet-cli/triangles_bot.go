package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"quartet/engine/timeline"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

func trianglesBotCommand() *cobra.Command {
	var address addressFlags
	cmd := &cobra.Command{
		Use:     "bot",
		Short:   "Connect a built-in player to a referee",
		Long:    "Connect a built-in player to a referee. TRIANGLE_HOST and TRIANGLE_PORT, if set, are the default address.",
		Example: "  quartet-cli triangles bot --level perfect\n  quartet-cli triangles bot --level greedy --port 9000 --seed 7",
		Args:    cobra.NoArgs,
	}
	port, err := strconv.ParseUint(os.Getenv("TRIANGLE_PORT"), 10, 16)
	if err != nil {
		port = referee.DefaultPort
	}
	name := cmd.Flags().String("level", "random", "a rival that 'quartet-cli triangles rivals' lists")
	cmd.Flags().StringVar(&address.host, "host", cmp.Or(os.Getenv("TRIANGLE_HOST"), "localhost"), "the referee's address")
	cmd.Flags().Uint16Var(&address.port, "port", uint16(port), "the referee's port")
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		level, err := bots.ParseLevel(*name)
		if err != nil {
			return usagef("--level: %w", err)
		}
		player := referee.Builtin{Bot: bots.Bot{Level: level, Chance: timeline.Chance(seed()), Solver: new(solver.Solver)}}
		dialling, cancel := context.WithTimeout(cmd.Context(), referee.DefaultTimeout/2)
		defer cancel()
		conn, err := referee.Dial(dialling, address.String())
		if err != nil {
			return fmt.Errorf("no referee answers at %v; start one with 'quartet-cli triangles serve' (%w)", address, err)
		}
		defer conn.Close()
		outcome, err := referee.Answer(cmd.Context(), conn, player)
		if err == nil {
			_, err = fmt.Println(outcome)
		}
		return err
	}
	return cmd
}
