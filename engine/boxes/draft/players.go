package draft

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Level is how well the computer picks.
type Level int

// The levels: any token, the one that scores most at once, and a best one.
const (
	Random Level = iota
	Greedy
	Perfect
)

func (l Level) String() string { return [...]string{"Random", "Greedy", "Perfect"}[l] }

// Choose returns the level's pick among options, of which there must be one.
func (l Level) Choose(options []Option, chance *rand.Rand) Option {
	if l == Random {
		return options[chance.IntN(len(options))]
	}
	return slices.MaxFunc(options, func(a, b Option) int {
		if l == Greedy {
			return cmp.Compare(a.Score, b.Score)
		}
		return cmp.Or(cmp.Compare(a.Margin, b.Margin), cmp.Compare(a.Score, b.Score))
	})
}

// Best returns Perfect's pick. The game must not be over.
func (g Game) Best() Option { return Perfect.Choose(g.Options(), nil) }
