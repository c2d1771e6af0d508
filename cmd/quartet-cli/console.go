package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// seedFlag adds --seed. The function returned gives the seed, and shows it when it had to be drawn.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "repeat an earlier run's chance (default: draw a seed and show it)")
	return func() uint64 {
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(1_000_000_000)
			fmt.Fprintf(os.Stderr, "Seed %d (repeat with --seed %[1]d)\n", *seed)
		}
		slog.Info("seeded", "seed", *seed)
		return *seed
	}
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
