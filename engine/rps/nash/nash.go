package nash

import "math/big"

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
func (t Table) CPUExpects(human Mix) [3]*big.Rat {
	return utilitiesOf(t.CPU.matrix().transposed()).against(human)
}

// Equilibrium is a pair of mixes from which neither player gains by departing alone.
type Equilibrium struct{ Human, CPU Mix }

// Equilibria returns every extreme equilibrium; there is always one. The first is the one that the CPU
// plays: it mixes the most moves, then is best for it, then has the most rock, then paper.
func (t Table) Equilibria() []Equilibrium {
	var all []Equilibrium
	for _, s := range solve(t.Human.matrix(), t.CPU.matrix()) {
		all = append(all, Equilibrium{Mix(s.Human), Mix(s.CPU)})
	}
	return all
}
