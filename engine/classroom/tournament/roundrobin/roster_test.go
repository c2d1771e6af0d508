package roundrobin

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles/bots"
)

func TestRosters(t *testing.T) {
	roster, err := ParseRoster(textfile.New("r", "# class 4\r\n team 1 :\tpython3 “a b/bot.py”\r\n\r\nold: PORT8000 C:\\old.exe\nhouse: level Strong # ours"))
	want := []Entrant{{Name: "team 1", Command: `python3 "a b/bot.py"`}, {Name: "old", Command: `C:\old.exe`, FixedPort: true}, {Name: "house", Level: bots.Strong}}
	if err != nil || !slices.Equal(roster, want) {
		t.Errorf("got %+v, %v", roster, err)
	}
	for text, want := range map[string]string{
		"a: x":              "r:1: a tournament needs two",
		"a: x\nA: y":        `r:2: the name "A" is on line 1 too`,
		"a: x\n./bot":       "r:2: there is no command",
		"a: port8000":       "r:1: there is no command",
		": x":               `r:1: "" will not do as a name`,
		"a: level godlike ": `r:1: there is no level "godlike"`,
	} {
		if _, err := ParseRoster(textfile.New("r", text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzParseRoster(f *testing.F) {
	f.Add("../a: level random\nnul: port8000 x")
	f.Fuzz(func(t *testing.T, text string) {
		roster, _ := ParseRoster(textfile.New("r", text))
		for _, entrant := range roster {
			if name := fileName(entrant.Name); strings.ContainsAny(name, `/\:`) || strings.HasPrefix(name, ".") || name == "" {
				t.Fatalf("%q would be saved as %q", entrant.Name, name)
			}
		}
	})
}
