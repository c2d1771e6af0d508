package boxes

import (
	"context"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quartet/engine/internal/cases"
	"quartet/engine/text/textfile"
)

func parse(text string) ([]Number, error) {
	return ReadTokens(context.Background(), textfile.New("list", text))
}

func TestTotals(t *testing.T) {
	type game struct {
		Tokens []string
		A, B   string
	}
	for _, c := range cases.Load[game](t, "testdata/games.jsonl") {
		tokens, err := parse(strings.Join(c.Tokens, " "))
		if err != nil {
			t.Fatal(err)
		}
		if got := Play(tokens)[len(tokens)-1].After.Scores; got[A].Exact() != c.A || got[B].Exact() != c.B {
			t.Errorf("%v: got %v, want %s and %s", c.Tokens, got, c.A, c.B)
		}
	}
}

func TestFormulas(t *testing.T) {
	turns := Play(Fibonacci(9))
	for i, want := range map[int]string{
		0: "1²", 2: "(2 + 2)(2 + 2 + 1) / 2 + 2", 4: "((1 + 5) / 2)²", 6: "(2 + 13)(2 + 13 + 1) / 2 + 13", 8: "((1 + 5 + 34) / 3)²",
	} {
		if got := turns[i].Formula(); got != want {
			t.Errorf("turn %d: got %s, want %s", i+1, got, want)
		}
	}
	if got := turns[8].Score; got.String() != "177.7778" || got.Exact() != "1600/9" {
		t.Errorf("ninth score is %v, exactly %s", got, got.Exact())
	}
}

func TestEveryTokenGoesToALightestBox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, total := NewTable(), Whole(6).over(10)
		for i, tenths := range rapid.SliceOf(rapid.Int64Range(0, 50)).Draw(t, "tenths") {
			turn := table.Drop(Number{big.NewRat(tenths, 10)})
			total = total.Add(turn.Token)
			var weight Number
			for j, box := range table.Boxes {
				if order := box.Weight.Cmp(table.Boxes[turn.Box].Weight); order < 0 || order == 0 && j < turn.Box {
					t.Fatalf("box %d took a token that was box %d's", turn.Box, j)
				}
				weight = weight.Add(turn.After.Boxes[j].Weight)
			}
			if weight.Cmp(total) != 0 || turn.Player != Player(i%2) {
				t.Fatalf("turn %d: by %v, weight %v of %v", i, turn.Player, weight, total)
			}
			table = turn.After
		}
	})
}

func TestListsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"1,1,2,3": "1 1 2 3", "[1, 1, 2.50]": "1 1 2.5", "1;2;\r\n3\n\n": "1 2 3", `"1","2"`: "1 2",
		"100,200,300": "100 200 300", "1,2,3\n4,5,6": "1 2 3 4 5 6", "010 .5 +5. 0": "10 0.5 5 0", "4294967295.0": "4294967295",
		// Rows that end in commas: wrapped by hand, nested, and padded by a spreadsheet.
		"1,1,\r\n2,3,\r\n": "1 1 2 3", "1,1, \n\n  2,3": "1 1 2 3", "100,200,300,\n400,500": "100 200 300 400 500",
		"[[1,1],\n [2,3]]": "1 1 2 3", "1,2,3,4\n5,6,,": "1 2 3 4 5 6", ",1,1\n,2,3": "1 1 2 3",
	} {
		if tokens, err := parse(text); err != nil || FormatTokens(tokens) != want {
			t.Errorf("%q: got %v, %v", text, tokens, err)
		}
	}
	for text, want := range map[string]string{
		" \n":            "list:1: the list is empty",
		"1\n-2":          `list:2: token 2: "-2" is negative`,
		"1e3":            "is not a number",
		"1/3":            "is not a number",
		"4294967295.01":  "is too large",
		"1,5 2,5":        "could be one token or several",
		"1,5\n2,5":       "could be one token or several",
		"1,5, 2,5,\n3":   "could be one token or several",
		"\"1,5\",\n2":    "could be one token or several",
		"1,000,\n2,000,": "could be one token or several",
		"1,000":          "could be one token or several",
		"7\n12\u00a0000": "looks like the thousands",

		"0." + strings.Repeat("1", MaxPlaces+1): "decimal places",
		strings.Repeat("1 ", MaxTokens+1):       "over the limit",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParseTokens(f *testing.F) {
	f.Add("[1, 0.25; 4294967295]")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, err := parse(text)
		if err != nil {
			return
		}
		if again, err := parse(FormatTokens(tokens)); err != nil || FormatTokens(again) != FormatTokens(tokens) {
			t.Fatalf("%v reads back as %v, %v", tokens, again, err)
		}
	})
}
