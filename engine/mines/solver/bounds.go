package solver

import (
	"math"
	"math/bits"
	"slices"

	"quartet/engine/mines"
	"quartet/engine/pace"
)

// bounds solves easier problems exactly, for every subset of some chosen mines and every cell. What is
// true of those mines alone is true of the whole field, so the answers bound the real search.
type bounds struct {
	chosen []int // indexes of the problem's mines, shallowest first
	xs, ys []int // the columns and rows that have sites
	cellOf []int // by site

	// By subset and then cell: the least cost with no deadlines and no caps; and the latest count of
	// moves at which the deadlines can be met, were any number of volleys allowed in a step.
	cost   []uint8
	latest []int8
	// By subset: the fewest volleys; and the last step after which they can all be fired in time.
	volleys  []uint8
	lastStep []int8
}

// mostEntries keeps the tables within 48 MB.
const mostEntries = 24 << 20

// newBounds covers up to most mines, or as many as there is room for.
func newBounds(p problem, most int, breather *pace.Breather) (*bounds, error) {
	b := &bounds{}
	for _, s := range p.sites {
		b.xs, b.ys = append(b.xs, s.at.X), append(b.ys, s.at.Y)
	}
	slices.Sort(b.xs)
	slices.Sort(b.ys)
	b.xs, b.ys = slices.Compact(b.xs), slices.Compact(b.ys)
	cells := len(b.xs) * len(b.ys)
	b.choose(p, min(most, len(p.mines), bits.Len(uint(mostEntries/cells))-1))

	type volley struct{ cell, hits int }
	var volleys []volley
	for _, s := range p.sites {
		cell := slices.Index(b.ys, s.at.Y)*len(b.xs) + slices.Index(b.xs, s.at.X)
		b.cellOf = append(b.cellOf, cell)
		for _, hit := range s.hits {
			if v := (volley{cell, b.subset(hit)}); v.hits != 0 && !slices.Contains(volleys, v) {
				volleys = append(volleys, v)
			}
		}
	}

	subsets := 1 << len(b.chosen)
	b.cost, b.latest = make([]uint8, subsets*cells), make([]int8, subsets*cells)
	b.volleys, b.lastStep = make([]uint8, subsets), make([]int8, subsets)
	b.lastStep[0] = mines.MaxDepth
	for cell := range cells {
		b.latest[cell] = mines.MaxDepth
	}
	cost, lateness := make([]int, cells), make([]int, cells)
	for subset := 1; subset < subsets; subset++ {
		if subset%256 == 0 {
			if err := breather.Breathe(); err != nil {
				return nil, err
			}
		}
		for cell := range cost {
			cost[cell], lateness[cell] = math.MaxUint8, 1
		}
		shallowest := bits.TrailingZeros(uint(subset))
		deadline, fewest := p.mines[b.chosen[shallowest]].Depth, math.MaxUint8
		for _, v := range volleys {
			if rest := subset &^ v.hits; rest != subset {
				cost[v.cell] = min(cost[v.cell], mines.VolleyCost+int(b.cost[rest*cells+v.cell]))
				lateness[v.cell] = min(lateness[v.cell], -min(deadline, int(b.latest[rest*cells+v.cell])))
				fewest = min(fewest, 1+int(b.volleys[rest]))
			}
		}
		b.spread(cost, mines.MoveCost)
		b.spread(lateness, 1)
		for cell := range cost {
			b.cost[subset*cells+cell] = uint8(cost[cell])
			b.latest[subset*cells+cell] = int8(-lateness[cell])
		}
		deepest := bits.Len(uint(subset)) - 1
		b.volleys[subset] = uint8(fewest)
		b.lastStep[subset] = min(b.lastStep[subset&^(1<<deepest)], int8(p.mines[b.chosen[deepest]].Depth-fewest))
	}
	return b, nil
}

// choose picks mines that are far apart and shallow, since those constrain a route the most.
func (b *bounds) choose(p problem, count int) {
	for len(b.chosen) < count {
		best, bestMerit := 0, math.MinInt
		for i, mine := range p.mines {
			apart := mine.At.Distance(p.sites[0].at) + 1
			for _, j := range b.chosen {
				apart = min(apart, mine.At.Distance(p.mines[j].At))
			}
			if merit := 8*apart - mine.Depth; apart > 0 && merit > bestMerit {
				best, bestMerit = i, merit
			}
		}
		b.chosen = append(b.chosen, best)
	}
	slices.Sort(b.chosen)
}

func (b *bounds) subset(s set) (subset int) {
	for bit, i := range b.chosen {
		subset |= int(s[i/64]>>(i%64)&1) << bit
	}
	return subset
}

// spread lowers each cell's value to that of any other, plus a price for each move between them.
func (b *bounds) spread(values []int, price int) {
	width := len(b.xs)
	for start := 0; start < len(values); start += width {
		row := values[start : start+width]
		for x := 1; x < width; x++ {
			row[x] = min(row[x], row[x-1]+price*(b.xs[x]-b.xs[x-1]))
		}
		for x := width - 2; x >= 0; x-- {
			row[x] = min(row[x], row[x+1]+price*(b.xs[x+1]-b.xs[x]))
		}
	}
	lower := func(to, from int) {
		step := price * max(b.ys[to]-b.ys[from], b.ys[from]-b.ys[to])
		source, row := values[from*width:][:width], values[to*width:][:width]
		for x, value := range source {
			row[x] = min(row[x], value+step)
		}
	}
	for y := 1; y < len(b.ys); y++ {
		lower(y, y-1)
	}
	for y := len(b.ys) - 2; y >= 0; y-- {
		lower(y, y+1)
	}
}
