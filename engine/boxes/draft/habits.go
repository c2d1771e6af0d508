package draft

import (
	"math/rand/v2"
	"slices"
)

// habit is one way to choose among the tokens on the table.
type habit func(options []Option, chance *rand.Rand) Option

// highest returns the option with the most of some value. Among equals it is the first that scores the most now.
func highest(options []Option, value func(Option) float64) Option {
	top, most := options[0], value(options[0])
	for _, option := range options[1:] {
		worth := value(option)
		if worth > most || worth == most && option.Score > top.Score {
			top, most = option, worth
		}
	}
	return top
}

func anyToken(options []Option, chance *rand.Rand) Option { return options[chance.IntN(len(options))] }

func smallest(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 { return float64(-o.token) })
}

func biggest(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 { return float64(o.token) })
}

func eitherOfTheBiggest(options []Option, chance *rand.Rand) Option {
	first := biggest(options, nil)
	if len(options) == 1 || chance.IntN(2) == 0 {
		return first
	}
	return biggest(slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return o.Index == first.Index }), nil)
}

func mostNow(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 { return o.Score })
}

// trapAGrabber takes the token that ends best if every later pick is the one that scores the most at once.
func trapAGrabber(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 {
		end, sign := o.after, -1 // a position's lead is its mover's
		for left := end.options(); len(left) > 0; left = end.options() {
			end, sign = mostNow(left, nil).after, -sign
		}
		return float64(sign * end.lead)
	})
}

// keepBlueAway leaves a green box for the next pick, if any token does.
func keepBlueAway(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 {
		if o.after.table.lightest() < greenBoxes {
			return 1
		}
		return 0
	})
}

// fourPicksAhead plays as if the game ended three picks after this one.
func fourPicksAhead(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 { return float64(-o.after.leadAfter(3)) })
}

func best(options []Option, _ *rand.Rand) Option {
	return highest(options, func(o Option) float64 { return o.Margin })
}
