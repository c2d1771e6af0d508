package nash_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
)

func TestTheClassicsHaveTheirTextbookEquilibria(t *testing.T) {
	want := map[string]string{
		"Prisoner's dilemma":  "symmetric [0 1][0 1]",
		"Matching pennies":    "[1/2 1/2][1/2 1/2]",
		"Stag hunt":           "symmetric [3/4 1/4][3/4 1/4] [1 0][1 0] [0 1][0 1]",
		"Chicken":             "symmetric [9/10 1/10][9/10 1/10] [1 0][0 1] [0 1][1 0]",
		"Battle of the sexes": "[3/5 2/5][2/5 3/5] [0 1][0 1] [1 0][1 0]",
		"Rock pays double":    "symmetric hands [1/4 1/2 1/4][1/4 1/2 1/4]",
	}
	got := map[string]string{}
	for _, classic := range nash.Classics() {
		var facts []string
		if classic.Symmetric() {
			facts = append(facts, "symmetric")
		}
		if classic.HasHands() {
			facts = append(facts, "hands")
		}
		for _, e := range classic.Equilibria() {
			facts = append(facts, fmt.Sprintf("%v%v", e.Human.Strings(), e.CPU.Strings()))
		}
		got[classic.Name()] = strings.Join(facts, " ")
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAGameComesBackFromItsTerms(t *testing.T) {
	for _, c := range []struct {
		terms timeline.Terms
		want  string
	}{
		{timeline.Terms{}, "Rock paper scissors [[Rock Paper Scissors] [Rock Paper Scissors]]"},
		{timeline.Terms{"human": "3,0;5,1", "cpu": "3,5;0,1"}, "A 2x2 table [[A B] [A B]]"},
		{timeline.Terms{"human": "1,2,3;4,5,6", "rows": `Up\, up,Down\\`, "table": "Ours"}, `Ours [[Up, up Down\] [A B C]]`},
		{timeline.Terms{"human": "1,2;3,4", "rows": "Up,Down", "columns": "A,B"}, "A 2x2 table [[Up Down] [A B]]"},
		{timeline.Terms{"human": "0,-1,1;1,0,-1;-1,1,0", "rows": "X,Y,Z"}, "A 3x3 table [[X Y Z] [X Y Z]]"},
	} {
		game, err := nash.ParseGame(c.terms)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(game.Name(), " ", game.Moves); got != c.want || !maps.Equal(game.Terms(), c.terms) {
			t.Errorf("%v is %s, and is written %v", c.terms, got, game.Terms())
		}
	}
}

func TestTermsThatAreNoGameAreRefused(t *testing.T) {
	for want, terms := range map[string]timeline.Terms{
		"at least 2 moves":       {"human": "1,2"},
		"the CPU's table is 2x2": {"cpu": "1,2;3,4"},
		"need 3 names, not 2":    {"rows": "A,B"},
		"column 2 needs a name":  {"columns": "A, ,C"},
		"row 3 is called":        {"rows": "A,B,A"},
		"over the limit of 24":   {"rows": "A,B," + strings.Repeat("é", 25)},
		"over the limit of 60":   {"table": strings.Repeat("x", 61)},
	} {
		if _, err := nash.ParseGame(terms); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", terms, err, want)
		}
	}
}
