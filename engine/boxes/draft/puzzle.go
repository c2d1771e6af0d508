package draft

import (
	"context"
	"slices"

	"quartet/engine/internal/pace"
	"quartet/engine/timeline"
)

// Winners returns the picks that win with best play.
func (g Game) Winners() []Option {
	return slices.DeleteFunc(g.Options(), func(o Option) bool { return o.Margin <= 0 })
}

// Puzzle returns a seed's deal of six or eight tokens, in which one first pick wins and it is not
// Greedy's. It is the same on every platform, and fails only when ctx ends.
func Puzzle(ctx context.Context, seed uint64) (Game, error) {
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	tokens := 6 + 2*chance.IntN(2)
	for {
		if err := breather.Breathe(); err != nil {
			return Game{}, err
		}
		// Where the tokens are far apart, the largest is always the one to take.
		least, spread := 2+chance.IntN(12), 5+chance.IntN(7)
		game := Game{deal: make([]int, tokens)}
		for i := range game.deal {
			game.deal[i] = least + chance.IntN(spread)
		}
		slices.Sort(game.deal)
		if winners := game.Winners(); len(winners) == 1 && winners[0] != Greedy.Choose(game.Options(), nil) {
			return game, nil
		}
	}
}
