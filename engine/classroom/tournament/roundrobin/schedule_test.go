package roundrobin

import (
	"testing"

	"quartet/engine/classroom"
)

func TestSavedGamesOutliveEditsOfTheRoster(t *testing.T) {
	out := t.TempDir()
	for _, run := range []struct {
		names  string
		games  int
		replay []string
		kept   int
	}{
		{"abcd", 1, nil, 0},
		{"dcba", 2, nil, 6},
		{"acd", 2, nil, 6},
		{"aebdc", 2, nil, 12},
		{"abcde", 2, []string{"b"}, 12},
	} {
		kept := -1
		cup := Tournament{Terms: Terms{Out: out, Games: run.games, Replay: run.replay}, Listener: func(p classroom.Progress) {
			if kept < 0 {
				kept = p.Done
			}
		}}
		for _, name := range run.names {
			cup.Roster = append(cup.Roster, Entrant{Name: string(name)})
		}
		if _, err := cup.Run(t.Context()); err != nil || kept != run.kept {
			t.Errorf("%+v: kept %d games, %v", run, kept, err)
		}
	}
}
