// Package cases loads test cases whose answers were computed outside this project.
package cases

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// Load reads a file with one JSON value a line.
func Load[T any](t testing.TB, path string) []T {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var all []T
	for line := range bytes.Lines(data) {
		var c T
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		t.Fatalf("%s has no cases", path)
	}
	return all
}
