package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

func columnFlag(cmd *cobra.Command, column *string) {
	cmd.Flags().StringVar(column, "column", "", "the `title` of the Canvas assignment that takes the marks in upload.csv")
}

func announceUploads(paths []string) {
	if len(paths) > 0 {
		fmt.Fprintf(os.Stderr, "To return the marks, upload %s to the course site.\n", strings.Join(paths, " and "))
	}
}
