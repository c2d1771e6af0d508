package draft

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// minimax uses the exact rules and no pruning. It returns the mover's final lead.
func minimax(g Game) float64 {
	if g.Over() {
		table := g.Table()
		return table.Scores[table.Mover].Sub(table.Scores[1-table.Mover]).Float()
	}
	best := math.Inf(-1)
	for index := range g.deal {
		if next, err := g.Pick(index); err == nil {
			best = max(best, -minimax(next))
		}
	}
	return best
}

func TestOptionsAgreeWithTheExactRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, _ := New(rapid.SliceOfN(rapid.IntRange(0, MaxToken), 1, MaxTokens).Draw(t, "deal"))
		for len(game.deal)-len(game.picks) > 4 {
			game, _ = game.Pick(rapid.IntRange(0, MaxTokens).Draw(t, "pick"))
		}
		if quick := game.position().bestPick(); quick.Index != game.Best().Index {
			t.Fatalf("the quick search picks %d, and Perfect %d", quick.Index, game.Best().Index)
		}
		for _, option := range game.Options() {
			next, _ := game.Pick(option.Index)
			if option.Margin != -minimax(next) || option.Score != next.turns[len(game.turns)].Score.Float() {
				t.Fatalf("got %+v, want a margin of %v", option, -minimax(next))
			}
		}
	})
}

func TestDealsAreCloseAndRepeatable(t *testing.T) {
	for seed := range uint64(6) {
		tokens := 6 + 2*int(seed%3)
		game, err := Deal(t.Context(), tokens, seed)
		again, _ := Deal(t.Context(), tokens, seed)
		if err != nil || len(game.deal) != tokens || !slices.Equal(game.deal, again.deal) || math.Abs(game.share(Perfect, Perfect)) > 0.05 {
			t.Errorf("got %v and %v, %v", game.deal, again.deal, err)
		}
		if first, second := game.share(Greedy, Perfect), game.share(Perfect, Greedy); first >= 0 || second <= 0 {
			t.Errorf("in %v grabbing does not lose: %.3f as A, %.3f as B", game.deal, first, -second)
		}
	}
}

func TestDealNumbersKeepTheirTokens(t *testing.T) {
	for _, want := range [][]int{{13, 15, 17, 19, 19, 20}, {10, 12, 18, 18, 18, 21, 22, 22}, {1, 4, 9, 12, 14, 14, 19, 22, 24, 24}} {
		if game, _ := Deal(t.Context(), len(want), 7); !slices.Equal(game.deal, want) {
			t.Errorf("deal 7 was %v, and is %v", want, game.deal)
		}
	}
}

func BenchmarkOptionsOfTen(b *testing.B) {
	game, _ := New([]int{1, 2, 4, 5, 7, 8, 10, 11, 13, 15})
	for b.Loop() {
		game.Options()
	}
}

func BenchmarkDealOfTen(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := Deal(b.Context(), 10, seed); err != nil {
			b.Fatal(err)
		}
	}
}
