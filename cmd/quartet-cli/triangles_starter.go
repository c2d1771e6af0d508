package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartet/assets/starters"
)

func trianglesStarterCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "starter python|c|cpp|java|go FOLDER",
		Short:   "Write a bot for a student to start from",
		Example: "  quartet-cli triangles starter python mybot",
		Args:    cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			kits, folder := starters.Kits(), args[1]
			i := slices.IndexFunc(kits, func(kit starters.Kit) bool { return strings.EqualFold(kit.Language, args[0]) })
			if i < 0 {
				return usagef("there is no kit for %q; choose python, c, cpp, java or go", args[0])
			}
			files, err := kits[i].Files()
			if err != nil {
				return err
			}
			for name := range files {
				if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
					return usagef("%s: this file exists already; choose another folder", filepath.Join(folder, name))
				}
			}
			if err := os.MkdirAll(folder, 0o755); err != nil {
				return err
			}
			for name, content := range files {
				if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
					return err
				}
			}
			_, err = fmt.Printf("Wrote %s and README.txt. Host a match, and then in %s run:\n\n  %s\n", kits[i].Source, folder, strings.Join(kits[i].Steps(), "\n  "))
			if err == nil {
				_, err = fmt.Printf("\nFor a mark and advice, with no match:\n\n  quartet-cli triangles exam -- %s\n", kits[i].Run)
			}
			return err
		},
	}
}
