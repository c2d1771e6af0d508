package tournament

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom"
	"quartet/engine/classroom/tournament/roundrobin"
)

func TestACancelledTournamentResumesAndWritesItsResults(t *testing.T) {
	files := fstest.MapFS{"week2.txt": {Data: []byte("a: level greedy\nb: level random\n")}}
	o := Options{Path: "week2.txt", Terms: roundrobin.Terms{Out: t.TempDir(), Games: 4, Jobs: 1}}
	entries, err := ReadEntries(t.Context(), files, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err = Play(ctx, entries, o, func(p classroom.Progress) {
		if p.Done == 1 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	saved := 0
	result, err := Play(t.Context(), entries, o, func(p classroom.Progress) { saved += p.Saved })
	if err != nil || saved != 1 || len(result.Games) != 4 || len(result.Standings) != 2 {
		t.Fatalf("with %d saved, got %+v, %v", saved, result, err)
	}
	if page, err := os.ReadFile(filepath.Join(o.Out, "report.html")); !bytes.Contains(page, []byte("week2")) {
		t.Errorf("the report lacks its title: %v", err)
	}
}
