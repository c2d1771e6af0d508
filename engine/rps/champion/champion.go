// Package champion is a Rock paper scissors opponent that learns. Many predictors guess the next move,
// several judges each decide whom to believe, and the judge with the best record plays.
package champion

import (
	"math"
	"math/rand/v2"

	"quartet/engine/rps"
)

// Champion is an rps.Opponent and an rps.Explainer. Its time and memory do not grow with the match.
type Champion struct {
	chance   *rand.Rand
	history  history
	counters []*counter
	matchers [3]matcher

	// For the coming round: each predictor's probabilities and guesses, and each judge's move.
	forecasts []forecast
	guesses   []uint8
	advice    []uint8
	move      int
	// gambled is set when no judge was ahead, and the move was left to chance.
	gambled bool

	panels     []panel
	blenders   []blender
	bookmakers []bookmaker
	// The judges' own records, overall and lately.
	overall, lately panel
	likelihoods     []float32
}

// New returns a champion that knows nothing yet.
func New(chance *rand.Rand) *Champion {
	c := &Champion{chance: chance, counters: newCounters(), matchers: newMatchers()}
	c.predict()
	for _, keep := range []float32{1, 0.99, 0.96, 0.88, 0.7} {
		c.panels = append(c.panels, panel{keep: keep, records: make([]record, len(c.guesses))})
	}
	for _, rate := range []float32{0.004, 0.02, 0.1} {
		c.blenders = append(c.blenders, blender{rate: rate, weights: make([]forecast, len(c.forecasts))})
	}
	for _, keep := range []float32{1, 0.97} {
		c.bookmakers = append(c.bookmakers, bookmaker{keep, make([]float32, len(c.forecasts))})
	}
	judges := 2*len(c.panels) + len(c.blenders) + len(c.bookmakers)
	c.overall = panel{keep: 0.998, records: make([]record, judges)}
	c.lately = panel{keep: 0.93, records: make([]record, judges)}
	return c
}

// guessesPerCounter is the likeliest move, the move that is best guarded against, and the least likely.
const guessesPerCounter = 3

// predict asks every counter and matcher about the coming round.
func (c *Champion) predict() {
	c.forecasts, c.guesses = c.forecasts[:0], c.guesses[:0]
	smoothed := func(counts forecast, prior float32) forecast {
		return counts.plus(forecast{prior, prior, prior}).scaled(1 / (counts.total() + 3*prior))
	}
	for _, counter := range c.counters {
		counts := counter.look(&c.history)
		c.forecasts = append(c.forecasts, smoothed(counts, 0.6))
		c.guesses = append(c.guesses, uint8(counts.likeliest()), uint8(counts.payoffs().likeliest()), uint8(counts.scaled(-1).likeliest()))
	}
	for i := range c.matchers {
		for _, r := range reaches {
			distance, length := c.matchers[i].longest(r)
			for player := range 2 {
				var sure forecast
				move := c.history.ago(player, distance)
				sure[move] = float32(min(length, 12))
				c.forecasts = append(c.forecasts, smoothed(sure, 2))
				c.guesses = append(c.guesses, uint8(move))
			}
		}
		for _, votes := range c.matchers[i].vote(&c.history) {
			c.forecasts = append(c.forecasts, smoothed(votes, 8))
			c.guesses = append(c.guesses, uint8(votes.likeliest()))
		}
	}
}

// Choose implements rps.Opponent.
func (c *Champion) Choose() rps.Move {
	c.predict()
	c.advice = c.advice[:0]
	for i := range c.panels {
		best, voted := c.panels[i].advise(c.guesses)
		c.advice = append(c.advice, uint8(best), uint8(voted))
	}
	for i := range c.blenders {
		c.advice = append(c.advice, uint8(c.blenders[i].advise(c.forecasts)))
	}
	for i := range c.bookmakers {
		c.advice = append(c.advice, uint8(c.bookmakers[i].advise(c.forecasts)))
	}

	// A judge must be ahead to be followed, and wrong by a margin to be second-guessed.
	const secondGuessMargin = 6
	var most float32
	c.move, c.gambled = c.chance.IntN(3), true
	for i, advice := range c.advice {
		nets := c.overall.records[i].plus(c.lately.records[i]).payoffs()
		for turn, net := range nets.plus(forecast{0, -secondGuessMargin, -secondGuessMargin}) {
			if net > most {
				most, c.move, c.gambled = net, (int(advice)+turn)%3, false
			}
		}
	}
	return rps.Move(c.move)
}

// Observe implements rps.Opponent.
func (c *Champion) Observe(own, other rps.Move) {
	played := int(other)
	round := [2]uint8{them: uint8(other), us: uint8(own)}
	for i := range c.panels {
		c.panels[i].learn(c.guesses, played)
	}
	for i := range c.blenders {
		c.blenders[i].learn(c.forecasts, played)
	}
	c.likelihoods = c.likelihoods[:0]
	for _, f := range c.forecasts {
		c.likelihoods = append(c.likelihoods, float32(math.Log(float64(f[played]))))
	}
	for i := range c.bookmakers {
		c.bookmakers[i].learn(c.likelihoods)
	}
	c.overall.learn(c.advice, played)
	c.lately.learn(c.advice, played)
	for _, counter := range c.counters {
		counter.learn(round)
	}
	c.history.add(round)
	for i := range c.matchers {
		c.matchers[i].learn(&c.history)
	}
}
