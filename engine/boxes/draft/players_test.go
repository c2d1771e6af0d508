package draft

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"quartet/engine/boxes"
)

var (
	ladderDeals  = flag.Int("deals", 250, "how many deals the rivals play")
	ladderTokens = flag.Int("tokens", 0, "6, 8 or 10 for deals from 1 to 25, in place of small ones")
)

// scoreOf returns the percentage of games that a wins against b, with a tie as half. Each deal is played from both seats.
func scoreOf(a, b habit, deals []Game) float64 {
	halves := 0
	for seed, deal := range deals {
		chance := rand.New(rand.NewPCG(uint64(seed), 1))
		for side := range 2 {
			game := deal
			for !game.Over() {
				mover := [2]habit{a, b}[(side+len(game.picks))%2]
				game, _ = game.Pick(mover(game.Options(), chance).Index)
			}
			scores := game.Table().Scores
			halves += 1 + scores[side].Cmp(scores[1-side])
		}
	}
	return 25 * float64(halves) / float64(len(deals))
}

// With -v, -deals and -tokens, this test prints the table of docs/boxes.md.
func TestRivalsRiseInEvenSteps(t *testing.T) {
	var deals []Game
	for seed := range uint64(*ladderDeals) {
		game := SmallDeal(seed)
		if *ladderTokens != 0 {
			game, _ = Deal(t.Context(), *ladderTokens, seed)
		}
		deals = append(deals, game)
	}
	last := scoreOf(Random.Choose, biggest, deals)
	t.Logf("Random: %.0f%% against the biggest", last)
	for _, level := range Levels()[1:] {
		step, grabbed := scoreOf(level.Choose, (level-1).Choose, deals), scoreOf(level.Choose, biggest, deals)
		t.Logf("%v: %.0f%% against %v, and %.0f%% against the biggest", level, step, level-1, grabbed)
		if step < 55 || step > 75 || grabbed <= last {
			t.Errorf("%v is out of step", level)
		}
		last = grabbed
	}
}

func TestASmallDealIsWonByPlanningAndNotByTakingTheBiggest(t *testing.T) {
	for seed := range uint64(200) {
		game := SmallDeal(seed)
		if len(game.deal) != 6 || game.deal[0] < 1 || slices.Max(game.deal) > 9 || !slices.Equal(game.deal, SmallDeal(seed).deal) {
			t.Fatalf("deal %d is %v", seed, game.deal)
		}
		if len(game.Winners()) == 0 {
			t.Errorf("%v cannot be won", game.deal)
		}
		for !game.Over() {
			game, _ = game.Pick(biggest(game.Options(), nil).Index)
			game, _ = game.Pick(game.Best().Index)
		}
		if leader, _ := game.Table().Leader(); leader != boxes.B {
			t.Errorf("in %v the biggest does not lose", game.deal)
		}
	}
}

func BenchmarkSmallDeal(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		SmallDeal(seed)
	}
}
