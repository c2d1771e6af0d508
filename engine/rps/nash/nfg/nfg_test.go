package nfg_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"quartet/engine/rps/nash"
	"quartet/engine/rps/nash/nfg"
	"quartet/engine/text/textfile"
)

const head = "NFG 1 R \"\" { \"A\" \"B\" }\n"

var samples = map[string]string{
	"testdata/payoffs.nfg":  "Entry [[1 2 3] [1 2]] 1,1/3;0,0;1/2,2 1,-1;2,3;2,0",
	"testdata/outcomes.nfg": `The "café" game [[Up Down] [Left Middle Right]] 3,0,-1/2;-1/2,0,3 1,0,5/2;5/2,4,1`,
}

func TestBothFormsAreReadExactly(t *testing.T) {
	for name, want := range samples {
		file, _ := textfile.Open(name)
		game, err := nfg.Read(file)
		if got := fmt.Sprint(game.Title, " ", game.Moves, " ", game.Human, " ", game.CPU); got != want || !nfg.Is(file) {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestNamesAreMadeShortAndDistinct(t *testing.T) {
	game, err := nfg.Read(textfile.New("", head+`{ { "x" "x" } { "Wait for the other to move first" "Go" } } 1 2 3 4 5 6 7 8`))
	if got := fmt.Sprint(game.Moves); got != "[[1 x 2 x] [Wait for the other to m… Go]]" {
		t.Error(got, err)
	}
}

func TestALongNameIsCutBetweenCharacters(t *testing.T) {
	const start, accented = "Wait for the other at ", "q\u0301"
	game, err := nfg.Read(textfile.New("", head+`{ { "x" "y" } { "`+start+accented+`uay" "Go" } } 1 2 3 4 5 6 7 8`))
	if err != nil || game.Moves[1][0] != start+"…" {
		t.Errorf("%q, %v", game.Moves, err)
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "g:1: found the end of the file; write NFG first",
		`EFG 2 R ""`:                       "g:1: this is a game tree",
		"NFG 1 R “Ours”":                   "in straight quotes",
		"NFG 1 R\n\"Ours":                  "g:2: a label is never closed",
		`NFG 1 R "" { "A" "B" "C" }`:       "this game has 3",
		head + "{ 7 2 }":                   "g:2: player 1 has 7 strategies",
		head + "{ 2 99999999999 }":         "player 2 has 99999999999 strategies",
		head + "{ { } { } }":               "player 1 has 0 strategies",
		head + "{ 2 2 }\n1 2 3 4\n":        "g:3: the file ends after 2 of the 4 cells",
		head + "{ 1 1 }\n1":                "write player 2's payoff",
		head + "{ 1 1 }\n\n1 x":            `g:4: "x" is not a number`,
		head + "{ 1 1 }\n1,5 2":            "use a point for decimals",
		head + "{ 1 1 } 1/0 2":             "divides by zero",
		head + `{ 1 1 } { { "" 1 2 3 } }`:  "after an outcome's two payoffs",
		head + `{ 1 1 } { { "" 1 2 } } 2`:  `there is no outcome "2"`,
		head + `{ 1 1 } { { "" 1 2 } } -1`: `there is no outcome "-1"`,
		head + "{ 1 1 } {" + strings.Repeat(`{ "" 1 2 }`, 1001): "over 1000 outcomes",
	} {
		if _, err := nfg.Read(textfile.New("g", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70q: got %v, want %q", text, err, want)
		}
	}
}

// Whatever is read can be shared in a link, and comes back the same.
func FuzzRead(f *testing.F) {
	for name := range samples {
		file, _ := textfile.Open(name)
		f.Add(file.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := nfg.Read(textfile.New("g", text))
		if err != nil {
			if fault, is := errors.AsType[*textfile.Error](err); !is || fault.Line < 1 {
				t.Fatalf("%v has no line", err)
			}
			return
		}
		if min(len(game.Moves[0]), len(game.Moves[1])) < nash.MinMoves {
			return
		}
		if again, err := nash.ParseGame(game.Terms()); err != nil || !again.SameAs(game) {
			t.Fatalf("%v comes back as %v, %v", game, again, err)
		}
	})
}
