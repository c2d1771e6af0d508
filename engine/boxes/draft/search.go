package draft

import "math"

// scale makes every score whole: a green box's is a square over 1, 4 or 9.
const scale = 36

// table is boxes.Table for whole tokens, in integers, which a search needs for speed. Weights are in tenths.
type table [4]struct {
	weight, count int32
	tokens        [3]int32 // a green box's last three, or a blue one's least and greatest
}

func (t *table) drop(token int32) (score int) {
	lightest := 0
	for i := 1; i < len(t); i++ {
		if t[i].weight < t[lightest].weight {
			lightest = i
		}
	}
	box := &t[lightest]
	box.weight += 10 * token
	box.count++
	if lightest < 2 { // the first two boxes are green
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

// margin returns by how much the mover outscores the other from here, if that lies between low and high.
func (t table) margin(deal []int, taken uint, low, high int) int {
	if taken == 1<<len(deal)-1 {
		return 0
	}
	best := math.MinInt / 2
	for i := len(deal) - 1; i >= 0 && best < high; i-- { // deals are in order, and large tokens tend to be best
		if taken>>i&1 == 0 {
			next := t
			score := next.drop(int32(deal[i]))
			best = max(best, score-next.margin(deal, taken|1<<i, score-high, score-max(low, best)))
		}
	}
	return best
}

// Option is a token that can be picked.
type Option struct {
	Index int
	// Score is what it earns at once, and Margin by how much the mover ends ahead with best play after it.
	Score, Margin float64
}

// Options values every token on the table, exactly.
func (g Game) Options() []Option {
	t := table{{}, {weight: 1}, {weight: 2}, {weight: 3}}
	taken := uint(0) // a bit for each token
	lead := 0        // that of the player to move
	for _, index := range g.picks {
		taken |= 1 << index
		lead = -lead - t.drop(int32(g.deal[index]))
	}
	var options []Option
	for index, token := range g.deal {
		if !g.Taken(index) {
			next := t
			score := next.drop(int32(token))
			margin := lead + score - next.margin(g.deal, taken|1<<index, math.MinInt/2, math.MaxInt/2)
			options = append(options, Option{index, float64(score) / scale, float64(margin) / scale})
		}
	}
	return options
}
