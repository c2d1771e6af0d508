package draft

import (
	"context"
	"fmt"
	"math"
	"slices"

	"quartet/engine/internal/pace"
	"quartet/engine/timeline"
)

// Deal returns a seed's game of 6, 8 or 10 tokens. Of many deals that end within 5% of the points with
// best play, it is the one in which always grabbing the most costs the most, from either seat. It
// fails when ctx ends.
func Deal(ctx context.Context, tokens int, seed uint64) (Game, error) {
	wanted := map[int]int{6: 300, 8: 100, 10: 20}[tokens] // fewer of the larger, which take longer to judge
	if wanted == 0 {
		return Game{}, fmt.Errorf("a deal has 6, 8 or 10 tokens, not %d", tokens)
	}
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	var best Game
	mostCost := math.Inf(-1)
	for wanted > 0 {
		if err := breather.Breathe(); err != nil {
			return Game{}, err
		}
		game := Game{deal: make([]int, tokens)}
		for i := range game.deal {
			game.deal[i] = 1 + chance.IntN(25)
		}
		slices.Sort(game.deal)
		fair := game.share(Perfect, Perfect)
		if math.Abs(fair) <= 0.05 {
			wanted--
			costOfGreed := min(fair-game.share(Greedy, Perfect), game.share(Perfect, Greedy)-fair)
			if costOfGreed > mostCost {
				best, mostCost = game, costOfGreed
			}
		}
	}
	return best, nil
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
