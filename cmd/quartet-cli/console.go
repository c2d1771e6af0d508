package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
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

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// replaceFile leaves at path either all that write wrote, or what was there before.
func replaceFile(path string, write func(io.Writer) error) error {
	// Opened by hand so that the result has a new file's usual permissions, not a temporary file's.
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".quartet-%d.tmp", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		defer os.Remove(draft)
		err = write(file)
		if closeErr := file.Close(); err == nil {
			err = closeErr
		}
	}
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		return fmt.Errorf("%s: cannot be written: %w", path, err)
	}
	return nil
}
