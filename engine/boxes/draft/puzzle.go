package draft

import (
	"context"
	"math"
	"slices"

	"quartet/engine/library/daily"
	"quartet/engine/pace"
	"quartet/engine/timeline"
)

// Winners returns the picks that win with best play.
func (g Game) Winners() []Option {
	return slices.DeleteFunc(g.Options(), func(o Option) bool { return o.Margin <= 0 })
}

// grades holds each level's number of tokens, and its band of odds.
var grades = [daily.Hardest + 1]struct{ tokens, leastOdds, mostOdds int }{
	daily.Ungraded: {0, 0, math.MaxInt},
	{6, 6, 8}, {6, 12, 12}, {6, 16, 16}, {6, 24, 24}, {6, 48, 48}, {8, 64, 96}, {8, 128, 384},
}

// Puzzle returns a seed's deal for a level, in which one first pick wins and it is not
// Greedy's. It is the same on every platform, and fails only when ctx ends.
func Puzzle(ctx context.Context, seed uint64, level daily.Level) (Game, error) {
	chance, breather := timeline.Chance(seed), pace.New(ctx)
	grade := grades[level]
	if level == daily.Ungraded {
		grade.tokens = 6 + 2*chance.IntN(2)
	}
	for {
		if err := breather.Breathe(); err != nil {
			return Game{}, err
		}
		// Where the tokens are far apart, the largest is always the one to take.
		least, spread := 2+chance.IntN(12), 5+chance.IntN(7)
		game := Game{deal: make([]int, grade.tokens)}
		for i := range game.deal {
			game.deal[i] = least + chance.IntN(spread)
		}
		slices.Sort(game.deal)
		if winners := game.Winners(); len(winners) != 1 || winners[0] == Greedy.Choose(game.Options(), nil) {
			continue
		}
		if odds := game.odds(); odds >= grade.leastOdds && odds <= grade.mostOdds {
			return game, nil
		}
	}
}

// odds returns in how many tries a player who guesses would win once, if the game follows the best line.
// The first player must have a win.
func (g Game) odds() int {
	picks, winning := 1, 1
	for !g.Over() {
		if len(g.picks)%2 == 0 {
			picks *= len(g.deal) - len(g.picks)
			winning *= len(g.Winners())
		}
		g, _ = g.Pick(g.Best().Index)
	}
	return picks / winning
}
