package main

import (
	"os"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/disk"
	"quartet/engine/text/textfile"
)

// takeOutFlag returns a function that gives the digests of the downloads that were named.
func takeOutFlag(cmd *cobra.Command) func() ([]string, error) {
	paths := cmd.Flags().StringArray("take-out", nil, "forget the work of this `download`, which was graded into --out by mistake; may be repeated")
	return func() (digests []string, err error) {
		for _, path := range *paths {
			if _, err := os.Stat(path); err != nil {
				return nil, usagef("--take-out: there is no zip or folder %s; check the name", textfile.Quote(path))
			}
			digests = append(digests, markfolder.DigestOfDownload(disk.FS{}, path))
		}
		return digests, nil
	}
}
