package champion

import (
	"math"
	"slices"
)

// record is how a guesser has done: the fading weight of each step from its guess to the move played.
// That scores all three levels of second-guessing at once.
type record = forecast

// panel judges a list of guessers over one horizon.
type panel struct {
	keep    float32
	records []record
	// most is the best net in the last round.
	most float32
}

func (p *panel) learn(guesses []uint8, played int) {
	var steps [3]record
	for guess := range steps {
		steps[guess][step(guess, played)] = 1
	}
	keep := p.keep
	for i, guess := range guesses {
		r := &p.records[i]
		hit := &steps[guess]
		r[0], r[1], r[2] = keep*r[0]+hit[0], keep*r[1]+hit[1], keep*r[2]+hit[2]
	}
}

// advise returns the move of the best guesser, and the move that a vote weighted by merit prefers.
func (p *panel) advise(guesses []uint8) (best, voted int) {
	var votes forecast
	worthHearing := max(0, 0.6*p.most-1) // the rest could not sway the vote
	p.most = 0
	for i, guess := range guesses {
		r := &p.records[i]
		for turn, net := range [3]float32{r[2] - r[1], r[0] - r[2], r[1] - r[0]} {
			if net <= worthHearing {
				continue
			}
			move := (int(guess) + turn) % 3
			if net > p.most {
				p.most, best = net, move
			}
			net *= net
			votes[move] += net * net
		}
	}
	// A vote for a move is a forecast of the one that it beats.
	return best, votes.turned(2).payoffs().likeliest()
}

// blender learns to weigh all the forecasts, at all three levels, by online logistic regression.
type blender struct {
	rate    float32
	weights []forecast
	blend   forecast
}

func (b *blender) advise(forecasts []forecast) int {
	var rock, paper, scissors float32
	for i := range forecasts {
		f, w := &forecasts[i], &b.weights[i]
		rock += w[0]*f[0] + w[1]*f[2] + w[2]*f[1]
		paper += w[0]*f[1] + w[1]*f[0] + w[2]*f[2]
		scissors += w[0]*f[2] + w[1]*f[1] + w[2]*f[0]
	}
	logits := forecast{rock, paper, scissors}
	top := logits[logits.likeliest()]
	for move, logit := range logits {
		b.blend[move] = float32(math.Exp(float64(max(-30, logit-top))))
	}
	b.blend = b.blend.scaled(1 / b.blend.total())
	return b.blend.payoffs().likeliest()
}

func (b *blender) learn(forecasts []forecast, played int) {
	miss := b.blend.scaled(-b.rate)
	miss[played] += b.rate
	keep := 1 - b.rate/8
	for i := range forecasts {
		f, w := &forecasts[i], &b.weights[i]
		w[0] = keep*w[0] + miss[0]*f[0] + miss[1]*f[1] + miss[2]*f[2]
		w[1] = keep*w[1] + miss[0]*f[2] + miss[1]*f[0] + miss[2]*f[1]
		w[2] = keep*w[2] + miss[0]*f[1] + miss[1]*f[2] + miss[2]*f[0]
	}
}

// bookmaker trusts each forecast by how likely it made what happened. It finds a faint bias sooner than
// counting wins does.
type bookmaker struct {
	keep   float32
	scores []float32 // fading log-likelihoods
}

func (b *bookmaker) advise(forecasts []forecast) int {
	top := slices.Max(b.scores)
	var blend forecast
	for i, f := range forecasts {
		if behind := top - b.scores[i]; behind < 8 {
			blend = blend.plus(f.scaled(float32(math.Exp(float64(-behind)))))
		}
	}
	return blend.payoffs().likeliest()
}

func (b *bookmaker) learn(logLikelihoods []float32) {
	for i, l := range logLikelihoods {
		b.scores[i] = b.keep*b.scores[i] + l
	}
}
