package report

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles/referee"
)

func TestWilsonIntervals(t *testing.T) {
	for _, c := range []struct{ share, games, low, high float64 }{
		{0.5, 100, 0.4038, 0.5962},
		{1, 10, 0.7225, 1},
		{0, 20, 0, 0.1611},
		{81.0 / 263, 263, 0.2553, 0.3662},
	} {
		if got := wilson(c.share, c.games); math.Abs(got.Low-c.low) > 1e-4 || math.Abs(got.High-c.high) > 1e-4 {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestCells(t *testing.T) {
	won, tied, lost := roundrobin.Record{Scores: [2]int{10, 8}}, roundrobin.Record{Scores: [2]int{9, 9}}, roundrobin.Record{Scores: [2]int{8, 10}}
	given, neither := roundrobin.Record{Fouls: [2]*referee.Foul{nil, {}}}, roundrobin.Record{Fouls: [2]*referee.Foul{{}, {}}}
	for want, records := range map[string][]roundrobin.Record{
		"1½ ahead F0":   {won, tied},
		"½ behind F0":   {lost, tied},
		"1 level F1":    {lost, given},
		"2 unplayed F2": {given, given},
		"0 unplayed F1": {neither},
	} {
		var c cell
		for _, record := range records {
			c.add(record, 0)
		}
		if got := fmt.Sprintf("%s %s F%d", c.PointsText(), c.Class(), c.Forfeits); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// forfeits returns a tournament in which Player 2 always fouls after one line.
func forfeits(names []string, rounds int, reason string) ([]roundrobin.Standing, []roundrobin.Record) {
	var roster []roundrobin.Entrant
	var records []roundrobin.Record
	fouls := [2]*referee.Foul{nil, {Reason: reason}}
	for i, name := range names {
		roster = append(roster, roundrobin.Entrant{Name: name})
		for _, other := range names[:i] {
			for round := 1; round <= rounds; round++ {
				fixture := roundrobin.Fixture{Names: [2]string{name, other}, Round: round}
				records = append(records, roundrobin.Record{Fixture: fixture, Lines: "0011", Fouls: fouls})
			}
		}
	}
	return roundrobin.Standings(roster, records), records
}

func saved(t *testing.T, title string, standings []roundrobin.Standing, records []roundrobin.Record) string {
	path := filepath.Join(t.TempDir(), "report.html")
	if err := Save(path, title, standings, records); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestNamesAndReasonsStayText(t *testing.T) {
	const odd = "</script><blink>\x1b\u009b\u202e"
	standings, records := forfeits([]string{odd, "b"}, 2, odd)
	text := saved(t, odd, standings, records)
	if strings.Contains(text, "<blink") || strings.ContainsAny(text, "\x1b\u009b\u202e") || strings.Contains(text, `\u001b`) {
		t.Error("markup or a control character got through")
	}
	if strings.Contains(text, "ZgotmplZ") || strings.Contains(text, "holds only the first") {
		t.Error("the template refused a value, or speaks of a limit that was not reached")
	}
}

func TestALargeTournamentKeepsItsFirstRoundsAndSaysSo(t *testing.T) {
	for bots, want := range map[int]int{2: 100_000, 45: 100, 60: 56, 200: 4} {
		if got := roundsThatFit(bots); got != want {
			t.Errorf("%d bots: %d rounds, want %d", bots, got, want)
		}
	}
	var names []string
	for i := range 60 {
		names = append(names, fmt.Sprint("bot ", i))
	}
	standings, records := forfeits(names, 58, "stalled")
	v := newView("", standings, records)
	if len(v.Replays.Games) != 56*60*59/2 || v.Rows[0].Against[1].Games != 58 {
		t.Errorf("%d replays, and %+v", len(v.Replays.Games), v.Rows[0].Against[1])
	}
	if !strings.Contains(saved(t, "", standings, records), "only the first 56 of each pair's 58 games") {
		t.Error("the limit is not stated")
	}
}
