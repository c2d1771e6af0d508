package mines

import (
	"strings"
	"testing"

	"quartet/engine/text/textfile"
)

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{"\n\n..\n", "", "field:3: the width, 2, is even"},
		{"...\n...\n", "", "field:2: the height, 2, is even"},
		{"...\n\n...\n...\n", "", "field:2: a blank line splits"},
		{". . 7", "", "field:1: cell 3 is '7'"},
		{strings.Repeat(".", MaxSide+2), "", "field:1: this row is over the limit"},
		{strings.Repeat(".\n", MaxSide+2), "", "field:1002: the field is over the limit"},
		{"a", "\nnrOth", `script:2: unknown word "nrOth"; did you mean "north"?`},
		{"a", "s", `script:1: unknown word "s"; did you mean "south"?`},
		{"a", "torpedoes", `script:1: unknown word "torpedoes"; the words are`},
		{"a", "north alpha south", "script:1: two moves in one step, north and south"},
		{"a", strings.Repeat("\n", MaxSteps+1), "script:100001: the script is over the limit"},
	} {
		if _, err := playText(c[0], c[1]); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func TestTheLargestInputsAreRead(t *testing.T) {
	run, err := playText(strings.Repeat(strings.Repeat("Z", MaxSide)+"\n", MaxSide), strings.Repeat("east alpha\n", MaxSteps))
	if err != nil || run.Steps() != MaxDepth || run.Ending != MinePassed {
		t.Fatalf("got %v", err)
	}
}

func TestContentTellsAScriptFromAField(t *testing.T) {
	for text, want := range map[string]bool{
		"north\nsouth\ngamma\n": true, "gamma": true, "gama\n": true, "north\nfire away now\n": true,
		"..N..\n.....\n": false, "jenncYc": false, "e": false, "n . s": false, ".east\n.....\n.....": false, "": false,
	} {
		if got := LooksLikeScript(textfile.New("f", text)); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(" . a …\r\n", "Gamma\twest\n\n")
	f.Fuzz(func(t *testing.T, field, script string) {
		run, err := playText(field, script)
		if err != nil {
			return
		}
		var report strings.Builder
		_ = run.WriteReport(&report)
		cleanField, cleanScript, _ := SplitReport(textfile.New("report", report.String()))
		again, err := playText(cleanField.Text, cleanScript.Text)
		if err != nil || again.Reason() != run.Reason() || again.Field.String() != run.Field.String() {
			t.Fatalf("the report reads back differently: %v", err)
		}
	})
}
