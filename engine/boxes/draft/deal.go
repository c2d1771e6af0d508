package draft

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"quartet/engine/pace"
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
		p = biggest(left, nil).after.bestPick().after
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

// share plays the game out between Greedy and Perfect, in any seats, and returns A's lead as a share of all the points.
func (g Game) share(a, b Level) float64 {
	var totals [2]int
	p := g.position()
	for turn := range p.tokens {
		var index, score int
		if [2]Level{a, b}[turn%2] == Greedy {
			index = mostNow(p.options(), nil).Index
		} else {
			index = p.bestPick().Index
		}
		p, score = p.pick(index)
		totals[turn%2] += score
	}
	lead, all := float64(totals[0]-totals[1])/scale, float64(totals[0]+totals[1])/scale
	return lead / all
}
