package kinds

import (
	"errors"
	"fmt"
	"testing"

	"quartet/engine/text/textfile"
)

var readings = map[string]string{
	"# a remark\n0001,\n0010\n":                  "[{0001,0010 [Player 1 Player 2]}]",
	"#position=0001,0010\n":                      "[{0001,0010 [Player 1 Player 2]}]",
	"<https://example.org/q/#position=3x3:0001>": "[{3x3:0001 [Player 1 Player 2]}]",

	"[InternetShortcut]\nURL=https://example.org/#game=triangles&moves=0011\n":                     "[{0011 [Player 1 Player 2]}]",
	"#game=triangles&swapped=yes&seats=person,perfect&name1=Ann&at=1&moves=0011,0001":              "[{0011,0001 [Perfect Ann]}]",
	"a\x1b[2J (Player 1) against b (Player 2)\nResult: won, 0-0\nLines: 0001\n\nOutput:\nLines: 9": "[{0001 [a [2J b]}]",

	`{"names":["a","b"],"lines":"0001"}` + "\n\n" + `{"names":["b","a"],"lines":"-"}`: "[{0001 [a b]} {- [b a]}]",

	"#game=draft&deal=1,2":            `in:1: it is a link to "draft", not to Triangles`,
	"#game=triangles&moves=0001,0001": "in:1: move 2: 0001 is drawn already",
	`{"lines":"0001"}` + "\n{\"li":    "in:2: this is not a game of a tournament's games.jsonl; mend or delete the line",
	"":                                "in:1: it is empty",

	"a (Player 1) against b (Player 2)\nResult: lost\nDisqualified: a left\nLines: 0001,0001": "in:4: move 2: 0001 is drawn already",
}

func TestReadGames(t *testing.T) {
	for text, want := range readings {
		games, err := ReadGames(t.Context(), textfile.New("in", text))
		type plain struct {
			Lines string
			Names [2]string
		}
		var got []plain
		for _, game := range games {
			got = append(got, plain{game.String(), game.Names})
		}
		if err != nil && err.Error() != want || err == nil && fmt.Sprint(got) != want {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func FuzzReadGames(f *testing.F) {
	for text := range readings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		games, err := ReadGames(t.Context(), textfile.New("in", text))
		if _, placed := errors.AsType[*textfile.Error](err); err != nil && !placed || err == nil && len(games) == 0 {
			t.Errorf("%q gave %v, %v", text, games, err)
		}
	})
}
