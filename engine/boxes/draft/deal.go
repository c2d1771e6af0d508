package draft

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"quartet/engine/internal/pace"
	"quartet/engine/timeline"
)

// SmallDeal returns a seed's game of six tokens from 1 to 9. A wins it with best play, but loses it to
// Perfect by always taking the biggest. It is quick enough to be dealt within a frame.
func SmallDeal(seed uint64) Game {
	chance := timeline.Chance(seed)
	for {
		game := randomDeal(6, 9, chance)
		if start := game.position(); start.leadAfter(MaxTokens) > 0 && start.biggestLoses() {
			return game
		}
	}
}

// biggestLoses reports whether the mover, always taking the biggest, loses to best play. The tokens left must be even.
func (p position) biggestLoses() bool {
	for left := p.options(); len(left) > 0; left = p.options() {
		replies := biggest(left, nil).after.options()
		p = highest(replies, func(o Option) float64 { return float64(-o.after.leadAfter(MaxTokens)) }).after
	}
	return p.lead < 0
}

// randomDeal returns some tokens from 1 to the largest, in order.
func randomDeal(tokens, largest int, chance *rand.Rand) Game {
	deal := make([]int, tokens)
	for i := range deal {
		deal[i] = 1 + chance.IntN(largest)
	}
	slices.Sort(deal)
	return Game{deal: deal}
}

// Deal returns a seed's game of 6, 8 or 10 tokens from 1 to 25. Of many deals that end within 5% of the points with
// best play, it is the one in which always grabbing the most costs the most, from either seat. It
// fails when ctx ends.
func Deal(ctx context.Context, tokens int, seed uint64) (Game, error) {
	wanted := map[int]int{6: 300, 8: 100, 10: 20}[tokens] // fewer of the larger, which take longer to judge
	if wanted == 0 {
		return Game{}, fmt.Errorf("a deal has 6, 8 or 10 tokens, not %d", tokens)
	}
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	var chosen Game
	mostCost := math.Inf(-1)
	for wanted > 0 {
		if err := breather.Breathe(); err != nil {
			return Game{}, err
		}
		game := randomDeal(tokens, 25, chance)
		fair := game.share(Perfect, Perfect)
		if math.Abs(fair) <= 0.05 {
			wanted--
			costOfGreed := min(fair-game.share(Greedy, Perfect), game.share(Perfect, Greedy)-fair)
			if costOfGreed > mostCost {
				chosen, mostCost = game, costOfGreed
			}
		}
	}
	return chosen, nil
}

// share plays the game out, and returns A's lead as a share of all the points.
func (g Game) share(a, b Level) float64 {
	for !g.Over() {
		mover := [2]Level{a, b}[len(g.picks)%2]
		g, _ = g.Pick(mover.Choose(g.Options(), nil).Index)
	}
	scores := g.Table().Scores
	return scores[0].Sub(scores[1]).Float() / scores[0].Add(scores[1]).Float()
}
