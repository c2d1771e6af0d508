package nash

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quartet/engine/internal/cases"
)

func TestIndependentlySolvedGames(t *testing.T) {
	type game struct {
		Name       string
		Human, CPU [3][3]json.Number
		Equilibria [][2][3]string
	}
	utilities := func(numbers [3][3]json.Number) Matrix {
		return tabulate(3, 3, func(i, j int) *big.Rat {
			utility, _ := ParseUtility(numbers[i][j].String())
			return utility
		})
	}
	for _, c := range cases.Load[game](t, "testdata/games.jsonl") {
		var got [][2][3]string
		for _, e := range (Table{utilities(c.Human), utilities(c.CPU)}).Equilibria() {
			got = append(got, [2][3]string{[3]string(e.Human.Strings()), [3]string(e.CPU.Strings())})
		}
		if len(got) != len(c.Equilibria) || slices.ContainsFunc(c.Equilibria, func(e [2][3]string) bool { return !slices.Contains(got, e) }) {
			t.Errorf("%s: got %v, want %v", c.Name, got, c.Equilibria)
		}
	}
}

func TestNobodyGainsByDeparting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		utility := func(int, int) *big.Rat { return big.NewRat(rapid.Int64Range(-2, 2).Draw(t, "utility"), 1) }
		table := Table{tabulate(3, 3, utility), tabulate(3, 3, utility)}
		all := table.Equilibria()
		if len(all) == 0 {
			t.Fatal("no equilibrium")
		}
		for _, e := range all {
			for mix, expected := range map[*Mix][]*big.Rat{&e.Human: table.Expects(0, e.CPU), &e.CPU: table.Expects(1, e.Human)} {
				if product(*mix, expected).Cmp(slices.MaxFunc(expected, (*big.Rat).Cmp)) != 0 {
					t.Fatalf("%v could do better, given %v", *mix, expected)
				}
			}
		}
	})
}

func TestWhichEquilibriumTheCPUPlays(t *testing.T) {
	for _, c := range [][3]string{
		{"1,0,0;0,2,0;0,0,2", "1,0,0;0,1,0;0,0,1", "[1/2 1/4 1/4]"}, // the most moves, by the human's utilities
		{"1,1,1;0,0,0;0,0,0", "1,3,2;0,0,0;0,0,0", "[0 1 0]"},
		{"0,0,0;0,0,0;0,0,0", "1,0,0;0,0,5;0,2,0", "[0 0 1]"}, // the best for it
		{"0,0,0;0,0,0;0,0,0", "0,1,1;0,1,1;0,1,1", "[0 1 0]"}, // the most paper
	} {
		human, _ := ParseMatrix(c[0])
		cpu, _ := ParseMatrix(c[1])
		if got := fmt.Sprint(Table{human, cpu}.Equilibria()[0].CPU.Strings()); got != c[2] {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestReadingTables(t *testing.T) {
	for text, want := range map[string]string{
		"010, −.5, 2/6; 1 2 3;1.5/3,0,+1;": "10,-1/2,1/3;1,2,3;1/2,0,1",
		"1,2,3;1,2,3":                      "1,2,3;1,2,3",
		"1,2,3;1,2,0,5;1,2,3":              "row 2 needs as many numbers as row 1, which has 3",
		"1,2,3;1,2,1/0;1,2,3":              `row 2, column 3: "1/0" divides by zero`,
		"1e999999999,2,3;1,2,3;1,2,3":      `row 1, column 1: "1e999999999" is over the limit`,
	} {
		u, err := ParseMatrix(text)
		if err == nil && u.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzSolveWhatIsParsed(f *testing.F) {
	f.Add("0,-1,1;1,0.5,-1;-1/3,1,0")
	f.Fuzz(func(t *testing.T, text string) {
		if u, err := ParseMatrix(text); err == nil && len(Table{u, u.Negated()}.Equilibria()) == 0 {
			t.Fatalf("%v has no equilibrium", u)
		}
	})
}
