// Command genpuzzles writes the collection of puzzles, one on each line, to the file that it is given.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strings"

	"quartet/engine/triangles/puzzles"
)

func main() {
	var lines []string
	for _, puzzle := range puzzles.Compile() {
		line, _ := json.Marshal(puzzle) // it holds only text and numbers
		lines = append(lines, string(line))
	}
	if err := os.WriteFile(os.Args[1], []byte("[\n"+strings.Join(lines, ",\n")+"\n]\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}
