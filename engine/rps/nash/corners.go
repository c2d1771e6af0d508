package nash

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"
)

// set has a bit for each of some moves, rows or columns.
type set uint

func (s set) size() int             { return bits.OnesCount(uint(s)) }
func (s set) with(i int) set        { return s | 1<<i }
func (s set) without(i int) set     { return s &^ (1 << i) }
func (s set) within(other set) bool { return s&^other == 0 }
func (s set) first() int            { return bits.TrailingZeros(uint(s)) }

func (s set) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest = rest.without(rest.first())
		}
	}
}

// corner is one player's mix at a vertex of the regions in which the other's best replies stay the same.
type corner struct {
	mix                 []*big.Rat
	played, bestReplies set
	// replyValue is what a best reply to the mix expects.
	replyValue *big.Rat
}

// corners returns every corner, given the utilities of the player who replies, with the replies as rows.
// A corner that plays k moves is fixed by k replies that are equally good, so it tries every such
// choice: 923 of them for a 6x6 table. Where more replies tie, several choices give the same corner.
func corners(replier Matrix) []corner {
	limits := newLimits(replier)
	var found []corner
	for played := set(1); played < 1<<replier.columns(); played++ {
		for tied := set(1); tied < 1<<len(replier); tied++ {
			covers := func(c corner) bool { return c.played == played && tied.within(c.bestReplies) }
			if tied.size() != played.size() || slices.ContainsFunc(found, covers) {
				continue
			}
			point, isMix := limits.meet(tied, played)
			if !isMix {
				continue
			}
			if best, unbeaten := limits.reached(point); unbeaten {
				mix, value := limits.unscaled(point)
				found = append(found, corner{mix: mix, played: played, bestReplies: best, replyValue: value})
			}
		}
	}
	return found
}

// limits says that no reply expects more than the value. A point is a weight for each move and then
// the value, all to one scale, and it is within a reply's limit if its product with that row is at
// most zero. The rows are whole numbers, since reducing fractions at every step would take most of the time.
type limits struct {
	rows [][]*big.Int
	// lift was added to every utility. That changes no best reply, and makes every value positive.
	lift *big.Rat
	// minors holds the determinants found so far, by their rows and columns.
	minors map[[2]set]*big.Int
}

func newLimits(replier Matrix) limits {
	least := slices.MinFunc(slices.Concat(replier...), (*big.Rat).Cmp)
	floor := new(big.Int).Div(least.Num(), least.Denom())
	lift := new(big.Rat).Sub(big.NewRat(1, 1), new(big.Rat).SetInt(floor))
	l := limits{lift: lift, minors: map[[2]set]*big.Int{}}
	for _, utilities := range replier {
		var row []*big.Rat
		for _, utility := range utilities {
			row = append(row, new(big.Rat).Add(utility, lift))
		}
		l.rows = append(l.rows, wholeMultiple(append(row, big.NewRat(-1, 1))))
	}
	return l
}

// wholeMultiple multiplies fractions by their least common denominator.
func wholeMultiple(fractions []*big.Rat) []*big.Int {
	common := big.NewInt(1)
	for _, f := range fractions {
		shared := new(big.Int).GCD(nil, nil, common, f.Denom())
		common.Mul(common, f.Denom()).Quo(common, shared)
	}
	whole := make([]*big.Int, len(fractions))
	for i, f := range fractions {
		factor := new(big.Int).Quo(common, f.Denom())
		whole[i] = factor.Mul(factor, f.Num())
	}
	return whole
}

// meet finds, by Cramer's rule, the point at which the tied replies all expect the value. It fails
// unless there is just one, with a positive weight on each move that is played.
func (l limits) meet(tied, played set) (point []*big.Int, isMix bool) {
	point = make([]*big.Int, len(l.rows[0]))
	for i := range point {
		point[i] = new(big.Int)
	}
	unknowns := played.with(len(point) - 1)
	// The solution is these minors with alternating signs, so they must alternate for it to be positive.
	previousSign := 0
	for column := range unknowns.members() {
		minor := l.minor(tied, unknowns.without(column))
		if minor.Sign() == 0 || minor.Sign() == previousSign {
			return nil, false
		}
		previousSign = minor.Sign()
		point[column].Abs(minor)
	}
	return point, true
}

// minor returns the determinant of some rows and columns, expanded along the first row.
func (l limits) minor(rows, columns set) *big.Int {
	if rows == 0 {
		return big.NewInt(1)
	}
	key := [2]set{rows, columns}
	if known := l.minors[key]; known != nil {
		return known
	}
	top := rows.first()
	sum, term := new(big.Int), new(big.Int)
	negative := false
	for column := range columns.members() {
		term.Mul(l.rows[top][column], l.minor(rows.without(top), columns.without(column)))
		if negative {
			term.Neg(term)
		}
		sum.Add(sum, term)
		negative = !negative
	}
	l.minors[key] = sum
	return sum
}

// reached returns the replies that expect a point's value. It fails if one expects more.
func (l limits) reached(point []*big.Int) (replies set, unbeaten bool) {
	for reply, row := range l.rows {
		excess, term := new(big.Int), new(big.Int)
		for i := range row {
			excess.Add(excess, term.Mul(row[i], point[i]))
		}
		switch excess.Sign() {
		case 1:
			return 0, false
		case 0:
			replies = replies.with(reply)
		}
	}
	return replies, true
}

// unscaled returns a point's probabilities, and its value in the table's own utilities.
func (l limits) unscaled(point []*big.Int) (mix []*big.Rat, value *big.Rat) {
	last := len(point) - 1
	total := new(big.Int)
	for _, weight := range point[:last] {
		total.Add(total, weight)
	}
	for _, weight := range point[:last] {
		mix = append(mix, new(big.Rat).SetFrac(weight, total))
	}
	value = new(big.Rat).SetFrac(point[last], total)
	return mix, value.Sub(value, l.lift)
}
