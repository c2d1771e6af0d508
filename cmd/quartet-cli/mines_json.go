package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"quartet/engine/mines"
)

// writeRunJSON writes what writeJSON would, but a grid at a time: those of a large field come to 100 MB.
// Every string is plain ASCII, which %q quotes as JSON does.
func writeRunJSON(w io.Writer, run *mines.Run) error {
	const opening = `{
  "result": %q,
  "score": %d,
  "reason": %q,
  "mines": %d,
  "volleys": %d,
  "moves": %d,
  "steps": [`
	out := bufio.NewWriter(w)
	tally := run.Frames[run.Steps()].Tally
	fmt.Fprintf(out, opening, run.Verdict(), run.Score(), run.Reason(), tally.Mines, tally.Volleys, tally.Moves)
	before := run.Grid(0)
	for k := 1; k <= run.Steps(); k++ {
		after := run.Grid(k)
		fmt.Fprintf(out, "\n    {\n      \"step\": %d,\n      \"actions\": %q", k, run.Script[k-1])
		writeGridJSON(out, "before", before)
		writeGridJSON(out, "after", after)
		if k < run.Steps() {
			fmt.Fprint(out, "\n    },")
		} else {
			fmt.Fprint(out, "\n    }\n  ")
		}
		before = after
	}
	fmt.Fprint(out, "]\n}\n")
	return out.Flush()
}

func writeGridJSON(out *bufio.Writer, key, grid string) {
	fmt.Fprintf(out, ",\n      %q: [", key)
	separator := ""
	for row := range strings.FieldsSeq(grid) {
		fmt.Fprintf(out, "%s\n        \"%s\"", separator, row)
		separator = ","
	}
	fmt.Fprint(out, "\n      ]")
}
