package nash

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// Mix is the probability of rock, paper and scissors.
type Mix [3]*big.Rat

// Strings returns the probabilities in lowest terms.
func (m Mix) Strings() [3]string {
	return [3]string{m[0].RatString(), m[1].RatString(), m[2].RatString()}
}

// Floats returns the nearest float64s.
func (m Mix) Floats() (floats [3]float64) {
	for i, p := range m {
		floats[i], _ = p.Float64()
	}
	return floats
}

// support has a bit for each move that is played.
func (m Mix) support() (moves uint) {
	for i, p := range m {
		moves |= uint(p.Sign()) << i
	}
	return moves
}

func dot(a, b [3]*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for i := range a {
		sum.Add(sum, new(big.Rat).Mul(a[i], b[i]))
	}
	return sum
}

func (u Utilities) against(columns Mix) [3]*big.Rat {
	return [3]*big.Rat{dot(u[0], columns), dot(u[1], columns), dot(u[2], columns)}
}

// HumanExpects returns the expected utility of each of the human's moves against a mix of the CPU's.
func (t Table) HumanExpects(cpu Mix) [3]*big.Rat { return t.Human.against(cpu) }

// CPUExpects returns the expected utility of each of the CPU's moves against a mix of the human's.
func (t Table) CPUExpects(human Mix) [3]*big.Rat { return t.CPU.transposed().against(human) }

// Equilibrium is a pair of mixes from which neither player gains by departing alone.
type Equilibrium struct{ Human, CPU Mix }

// Equilibria returns every extreme equilibrium; there is always one. The first is the one that the CPU
// plays: it mixes the most moves, then is best for it, then has the most rock, then paper.
func (t Table) Equilibria() []Equilibrium {
	var all []Equilibrium
	cpuCorners := corners(t.Human)
	for _, human := range corners(t.CPU.transposed()) {
		for _, cpu := range cpuCorners {
			if human.mix.support()&^cpu.bestReplies == 0 && cpu.mix.support()&^human.bestReplies == 0 {
				all = append(all, Equilibrium{human.mix, cpu.mix})
			}
		}
	}
	worth := func(e Equilibrium) *big.Rat { return dot(t.CPUExpects(e.Human), e.CPU) }
	slices.SortFunc(all, func(a, b Equilibrium) int {
		return cmp.Or(
			bits.OnesCount(b.CPU.support())-bits.OnesCount(a.CPU.support()), worth(b).Cmp(worth(a)),
			b.CPU[0].Cmp(a.CPU[0]), b.CPU[1].Cmp(a.CPU[1]), b.Human[0].Cmp(a.Human[0]), b.Human[1].Cmp(a.Human[1]),
		)
	})
	return all
}

// corner is a mix at which the opponent's best replies change, and those replies as bits.
type corner struct {
	mix         Mix
	bestReplies uint
}

// corners returns the vertices of the best-reply regions, given the utilities of the player who replies,
// with that player's moves as rows. Each lies where two lines cross: an edge of the probability
// triangle, or a line on which two replies are equally good.
func corners(replier Utilities) []corner {
	one, zero := big.NewRat(1, 1), new(big.Rat)
	lines := [][3]*big.Rat{{one, zero, zero}, {zero, one, zero}, {zero, zero, one}}
	for i, row := range replier {
		next := replier[(i+1)%3]
		lines = append(lines, [3]*big.Rat{new(big.Rat).Sub(row[0], next[0]), new(big.Rat).Sub(row[1], next[1]), new(big.Rat).Sub(row[2], next[2])})
	}
	var found []corner
	for a := range lines {
		for b := range a {
			mix, inside := crossing(lines[a], lines[b])
			if !inside {
				continue
			}
			c, expected := corner{mix: mix}, replier.against(mix)
			best := slices.MaxFunc(expected[:], (*big.Rat).Cmp)
			for i, value := range expected {
				if value.Cmp(best) == 0 {
					c.bestReplies |= 1 << i
				}
			}
			// A line between two replies counts only where they are the best ones.
			counts := func(line int) bool { return line < 3 || c.bestReplies>>(line-3)&1 == 1 }
			if counts(a) && counts(b) && !slices.ContainsFunc(found, func(f corner) bool { return f.mix.Strings() == mix.Strings() }) {
				found = append(found, c)
			}
		}
	}
	return found
}

// crossing returns the one mix at which both linear forms are zero, if there is just one.
func crossing(a, b [3]*big.Rat) (mix Mix, exists bool) {
	total := new(big.Rat)
	for i := range mix {
		j, k := (i+1)%3, (i+2)%3
		mix[i] = new(big.Rat).Sub(new(big.Rat).Mul(a[j], b[k]), new(big.Rat).Mul(a[k], b[j]))
		total.Add(total, mix[i])
	}
	if total.Sign() == 0 {
		return mix, false
	}
	for _, p := range mix {
		if p.Quo(p, total).Sign() < 0 {
			return mix, false
		}
	}
	return mix, true
}
