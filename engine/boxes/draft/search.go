package draft

import (
	"cmp"
	"math"
	"slices"
)

// scale makes every score whole: a green box's is a square over 1, 4 or 9.
const scale = 36

// table is boxes.Table for whole tokens, in integers, which a search needs for speed. Weights are in tenths.
type table [4]struct {
	weight, count int32
	tokens        [3]int32 // a green box's last three, or a blue one's least and greatest
}

// greenBoxes is how many of a table's boxes, from the first, are green.
const greenBoxes = 2

func (t *table) lightest() int {
	lightest := 0
	for i := 1; i < len(t); i++ {
		if t[i].weight < t[lightest].weight {
			lightest = i
		}
	}
	return lightest
}

func (t *table) drop(token int32) (score int) {
	lightest := t.lightest()
	box := &t[lightest]
	box.weight += 10 * token
	box.count++
	if lightest < greenBoxes {
		box.tokens = [3]int32{box.tokens[1], box.tokens[2], token}
		sum, count := int(box.tokens[0]+box.tokens[1]+token), int(min(3, box.count))
		return scale * sum * sum / (count * count)
	}
	if box.count == 1 {
		box.tokens[0] = token
	}
	box.tokens[0], box.tokens[1] = min(box.tokens[0], token), max(box.tokens[1], token)
	sum := int(box.tokens[0] + box.tokens[1])
	return scale * (sum*(sum+1)/2 + int(box.tokens[1]))
}

// margin returns by how much the mover outscores the other over the next picks, if that lies between low and high.
func (t table) margin(deal []int, taken uint, picks, low, high int) int {
	if picks == 0 || taken == 1<<len(deal)-1 {
		return 0
	}
	best := math.MinInt / 2
	for i := len(deal) - 1; i >= 0 && best < high; i-- { // deals are in order, and large tokens tend to be best
		if taken>>i&1 == 0 {
			next := t
			score := next.drop(int32(deal[i]))
			best = max(best, score-next.margin(deal, taken|1<<i, picks-1, score-high, score-max(low, best)))
		}
	}
	return best
}

// position is a Game in the form that is searched.
type position struct {
	table  table
	deal   [MaxTokens]int
	tokens int
	// taken has a bit for each token, and lead is that of the player to move.
	taken uint
	lead  int
}

func (g Game) position() position {
	p := position{table: table{{}, {weight: 1}, {weight: 2}, {weight: 3}}, tokens: len(g.deal)}
	copy(p.deal[:], g.deal)
	for _, index := range g.picks {
		p, _ = p.pick(index)
	}
	return p
}

func (p position) pick(index int) (after position, score int) {
	score = p.table.drop(int32(p.deal[index]))
	p.taken |= 1 << index
	p.lead = -p.lead - score
	return p, score
}

// leadAfter returns the mover's lead after some more picks, with best play for that lead on both sides.
func (p position) leadAfter(picks int) int {
	return p.lead + p.table.margin(p.deal[:p.tokens], p.taken, picks, math.MinInt/2, math.MaxInt/2)
}

// options returns the tokens on the table, without their margins.
func (p position) options() (options []Option) {
	for index, token := range p.deal[:p.tokens] {
		if p.taken>>index&1 == 0 {
			after, score := p.pick(index)
			options = append(options, Option{Index: index, Score: float64(score) / scale, token: token, after: after})
		}
	}
	return options
}

// bestPick returns Perfect's pick, without its margin. It is quicker than valuing every token, since
// the search of each stops once it is no better than an earlier one.
func (p position) bestPick() (best Option) {
	options := p.options()
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Score, a.Score) })
	least := math.MaxInt / 4 // of the other player's final lead
	for _, option := range options {
		next := option.after
		lead := next.lead + next.table.margin(next.deal[:next.tokens], next.taken, MaxTokens, math.MinInt/2, least-next.lead)
		if lead < least {
			best, least = option, lead
		}
	}
	return best
}

// Option is a token that can be picked.
type Option struct {
	Index int
	// Score is what it earns at once, and Margin by how much the mover ends ahead with best play after it.
	Score, Margin float64

	token int
	after position
}

// Options values every token on the table, exactly.
func (g Game) Options() []Option {
	options := g.position().options()
	for i := range options {
		options[i].Margin = float64(-options[i].after.leadAfter(MaxTokens)) / scale
	}
	return options
}
