package mines

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quartet/engine/internal/cases"
	"quartet/engine/text/textfile"
)

func playText(fieldText, scriptText string) (*Run, error) {
	field, err := ParseField(textfile.New("field", fieldText))
	if err != nil {
		return nil, err
	}
	script, err := ParseScript(textfile.New("script", scriptText))
	if err != nil {
		return nil, err
	}
	return Play(field, script), nil
}

func TestTranscripts(t *testing.T) {
	type transcript struct{ Name, Field, Script, Stdout, Error string }
	for _, c := range cases.Load[transcript](t, "testdata/runs.jsonl") {
		run, err := playText(c.Field, c.Script)
		if err != nil {
			if c.Error == "" || !regexp.MustCompile("(?is)"+c.Error).MatchString(err.Error()) {
				t.Errorf("%s: %v", c.Name, err)
			}
			continue
		}
		var got strings.Builder
		if err := run.WriteTranscript(&got); err != nil || got.String() != c.Stdout {
			t.Errorf("%s: got\n%swant\n%s%v", c.Name, &got, c.Stdout, err)
		}
	}
}

func TestReasons(t *testing.T) {
	for _, c := range [][3]string{
		{"b", "gamma", "cleared 1 mine with 1 volley and 0 moves"},
		{"b", "gamma\n\n\n", "cleared 1 mine with 1 volley and 0 moves"},
		{"b", "gamma\n\nnorth\n\n# done\n", "cleared on step 1 with 2 steps left over"},
		{"b", "gamma\n\nwest", "cleared on step 1 with 2 steps left over"},
		{"z.b\n...\n...", "west\nwest\nwest", "passed mine b (3 east, 1 north of the vessel) on step 2"},
		{"a..", "west", "passed mine a (straight below) on step 1"},
		{"z.b", "delta", "the script ended with 2 mines left"},
	} {
		if run, _ := playText(c[0], c[1]); run.Reason() != c[2] {
			t.Errorf("%q with %q: %s", c[0], c[1], run.Reason())
		}
	}
}

func TestRunsKeepTheirBooks(t *testing.T) {
	row := rapid.StringMatching(`[.]{2}[.a-gZ]|[.c-z]{3}`)
	step := rapid.StringMatching(`(alpha |beta |gamma |delta |)(north|south|east|west|)`)
	rapid.Check(t, func(t *rapid.T) {
		run, err := playText(strings.Join(rapid.SliceOfN(row, 3, 3).Draw(t, "rows"), "\n"),
			strings.Join(rapid.SliceOfN(step, 0, 60).Draw(t, "steps"), "\n"))
		if err != nil {
			t.Fatal(err)
		}
		for k, frame := range run.Frames {
			grid := run.Grid(k)
			if shown := len(grid) - strings.Count(grid, ".") - strings.Count(grid, "\n"); shown != frame.Left {
				t.Fatalf("step %d shows %d of %d mines", k, shown, frame.Left)
			}
			if strings.Contains(grid, "*") != (k == run.Steps() && run.Ending == MinePassed) {
				t.Fatalf("step %d: a passed mine and the ending disagree:\n%s", k, grid)
			}
		}
		if n := run.Field.Count(); run.Ending == Cleared && (run.Score() < 2*n || run.Score() > 10*n) {
			t.Fatalf("%d mines scored %d", n, run.Score())
		}
	})
}
