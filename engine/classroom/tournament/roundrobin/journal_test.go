package roundrobin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/engine/classroom"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/referee"
)

// firstRelease returns a tournament in a copy of a folder that the first release wrote. It has every
// kind of foul, and games that were replayed.
func firstRelease(t testing.TB) Tournament {
	out := t.TempDir()
	if err := os.CopyFS(out, os.DirFS("testdata/first-release")); err != nil {
		t.Fatal(err)
	}
	file, _ := textfile.Open(filepath.Join(out, "roster.txt"))
	roster, err := ParseRoster(file)
	if err != nil {
		t.Fatal(err)
	}
	return Tournament{Roster: roster, Terms: Terms{Dir: out, Out: out}}
}

func TestTheFirstReleasesFolderResumesAndKeepsItsColumns(t *testing.T) {
	cup := firstRelease(t)
	cup.Listener = func(p classroom.Progress) {
		if p.Done != p.Total {
			t.Errorf("only %d of %d games were kept", p.Done, p.Total)
		}
	}
	records, err := cup.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	_ = Table(Standings(cup.Roster, records)).WriteCSV(&table)
	rows := strings.Split(table.String(), "\n")
	old, _ := textfile.Open(filepath.Join(cup.Out, "standings.csv"))
	added := []string{"real_wins,forfeit_wins", "2,12", "0,12", "0,10", "0,6", "0,6", "0,6", "0,0", "0,0"}
	for i, row := range old.Lines() {
		if want := row + "," + added[i]; rows[i] != want {
			t.Errorf("got %s, want %s", rows[i], want)
		}
	}
}

func TestImpossibleGamesAreRefusedByLine(t *testing.T) {
	cup := firstRelease(t)
	records, _ := cup.Run(t.Context())
	var finished Record
	for _, record := range records {
		if !record.Forfeit() {
			finished = record
		}
	}
	stalled, absent := &referee.Foul{Kind: referee.Stalled}, &referee.Foul{Kind: referee.Absent}
	forfeit := func(lines string, first, second *referee.Foul, scores, givenAway [2]int) func(*Record) {
		return func(r *Record) {
			r.Lines, r.Fouls, r.Scores, r.GivenAway = lines, [2]*referee.Foul{first, second}, scores, givenAway
		}
	}
	for _, c := range []struct {
		want  string
		spoil func(*Record)
	}{
		{"newer Quartet", func(r *Record) { r.Version++ }},
		{"two different names", func(r *Record) { r.Names[0] = r.Names[1] }},
		{"a round of 1 or more", func(r *Record) { r.Round = 0 }},
		{"its scores are 900--3", func(r *Record) { r.Scores = [2]int{900, -3} }},
		{"its scores are 9-9", func(r *Record) { r.Scores = [2]int{9, 9} }},
		{"move 1", func(r *Record) { r.Lines = "" }},
		{"move 1", func(r *Record) { r.Lines = "5x5:" + r.Lines }},
		{"move 2: 0001 is drawn already", func(r *Record) { r.Lines = "0001,0001" }},
		{"stop before the end", func(r *Record) { r.Lines = r.Lines[:len(r.Lines)-5] }},
		{"played to the end", func(r *Record) { r.Fouls[0] = stalled }},
		{"cannot lead to", func(r *Record) { r.GivenAway[0]++ }},
		{"cannot lead to", func(r *Record) { r.GivenAway = [2]int{r.GivenAway[0] - 1, r.GivenAway[1] - 1} }},
		{"cannot lead to", func(r *Record) { r.GivenAway = [2]int{r.GivenAway[0] + 1000, r.GivenAway[1] + 1000} }},
		{"Player 1 has a foul, but", forfeit("0001", stalled, nil, [2]int{0, 18}, [2]int{})},
		{"Player 1 has a foul, but", forfeit("-", stalled, absent, [2]int{}, [2]int{})},
		{"Player 2 never connected", forfeit("0001", nil, absent, [2]int{18, 0}, [2]int{})},
		{"has no kind", forfeit("-", &referee.Foul{}, nil, [2]int{0, 18}, [2]int{})},
		{"give 0-18", forfeit("-", stalled, nil, [2]int{18, 0}, [2]int{})},
		{"it has a givenAway", forfeit("-", stalled, nil, [2]int{0, 18}, [2]int{1, 0})},
	} {
		spoilt := finished
		c.spoil(&spoilt)
		good, _ := json.Marshal(finished)
		bad, _ := json.Marshal(spoilt)
		if err := os.WriteFile(filepath.Join(cup.Out, "games.jsonl"), fmt.Appendf(nil, "%s\r\n\n%s\n", good, bad), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := cup.Run(t.Context())
		if fault, ok := errors.AsType[*textfile.Error](err); !ok || fault.Line != 3 || !strings.Contains(fault.Problem, c.want) {
			t.Errorf("want line 3 and %q, got %v", c.want, err)
		}
	}
}

func crowd() (roster []Entrant) {
	for i := range MaxEntrants {
		roster = append(roster, Entrant{Name: fmt.Sprint("bot ", i)})
	}
	return roster
}

// Its B/op is all that the largest tournament takes before its first game.
func BenchmarkStartingTheLargestTournament(b *testing.B) {
	ctx, cancel := context.WithCancel(b.Context())
	cancel()
	cup := Tournament{Roster: crowd(), Terms: Terms{Out: b.TempDir(), Games: 100}}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := cup.Run(ctx); !errors.Is(err, context.Canceled) {
			b.Fatal(err)
		}
	}
}

func BenchmarkStandingsOfTheLargestRoster(b *testing.B) {
	roster := crowd()
	var records []Record
	for i, first := range roster {
		for j, second := range roster {
			if i != j {
				records = append(records, Record{Fixture: Fixture{Names: [2]string{first.Name, second.Name}}, Scores: [2]int{10, 8}})
			}
		}
	}
	for b.Loop() {
		Standings(roster, records)
	}
}
