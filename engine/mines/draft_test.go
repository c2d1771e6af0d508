package mines

import (
	"strings"
	"testing"

	"quartet/engine/text/textfile"
)

func draftOf(t *testing.T, field, script string) Draft {
	t.Helper()
	f, err := ParseOneLine(field)
	if err != nil {
		t.Fatal(err)
	}
	steps, _ := ParseDraft(textfile.File{Text: script})
	lines := strings.Split(script, "\n")
	return Play(f, steps).DraftAt(len(lines)-1, lines[len(lines)-1])
}

func TestADraftStandsWhereTheNextWordGoes(t *testing.T) {
	type state struct {
		done                     int
		lastChance, sunk, beyond bool
	}
	for script, want := range map[string]state{
		"":                  {},
		"east":              {done: 1},
		"east\n":            {done: 1},
		"\neast":            {done: 2, lastChance: true},
		"\nwest":            {done: 2, sunk: true}, // no pattern reaches the mine from there
		"\ngamma east":      {done: 2, sunk: true},
		"\neast\n":          {done: 2, sunk: true},
		"\neast\ngamma":     {done: 2, sunk: true, beyond: true},
		"\neast gamma":      {done: 2},
		"east\ngama":        {done: 1, beyond: true},
		"east gamma\nnorth": {done: 1, beyond: true},
	} {
		d := draftOf(t, "....b", script)
		if got := (state{d.Done, d.LastChance(), d.Sunk(), d.Beyond}); got != want {
			t.Errorf("%q: got %+v, want %+v", script, got, want)
		}
	}
}

func TestATrialHitsWhatTheRunWould(t *testing.T) {
	const field = "kk.kk/.kkk./k.k.k"
	for _, script := range []string{"", "east", "gamma west", "delta\nnorth"} {
		before := draftOf(t, field, script)
		for _, pattern := range Patterns() {
			after := draftOf(t, field, script+"\n"+pattern.String())
			if hit := before.Try(pattern).Hit; len(hit) != before.Left()-after.Left() {
				t.Errorf("%v after %q hits %v, but leaves %d of %d", pattern, script, hit, after.Left(), before.Left())
			}
		}
	}
}

func TestARouteEndsAtItsCell(t *testing.T) {
	d := draftOf(t, "..Z", "north")
	for _, to := range []Point{{0, -1}, {3, 2}, {-2, -4}} {
		path := d.Try(Route(d.Vessel(), to)...).Path
		if path[len(path)-1] != to || len(path)-1 != d.Vessel().Distance(to) {
			t.Errorf("the way to %v is %v", to, path)
		}
	}
}

func TestExtendKeepsTheLine(t *testing.T) {
	for line, want := range map[string]string{
		"":            "east\neast gamma|",
		"Beta ":       "Beta east\neast gamma|",
		"north":       "north\neast\neast gamma|",
		"beta  # why": "beta east  # why\neast gamma|",
		"# name":      "# name\neast\neast gamma|",
		"gama":        "gama\neast\neast gamma|",
	} {
		text, end := Extend(line, East, East, Gamma)
		if got := text[:end] + "|" + text[end:]; got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestAShortfallNamesOnlyWhatCostsMore(t *testing.T) {
	got := Tally{4, 4, 7}.Shortfall(Tally{4, 2, 6})
	if want := "Its 4 volleys cost 20, where par's 2 cost 10."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
