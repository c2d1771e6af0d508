// Command genbook writes the solver's opening book to the file that it is given.
package main

import (
	"log"
	"os"

	"quartet/engine/triangles/solver"
)

func main() {
	if err := os.WriteFile(os.Args[1], solver.CompileBook(), 0o644); err != nil {
		log.Fatal(err)
	}
}
