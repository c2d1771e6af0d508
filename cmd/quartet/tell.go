package main

import (
	"fmt"
	"os"
)

// tell writes a line, or shows it if there is nowhere to write, as for a Windows program with no console.
func tell(stream *os.File, text string) {
	if _, err := fmt.Fprintln(stream, text); err != nil {
		showBox(text, stream == os.Stderr)
	}
}
