package nash

import "math/big"

// Mix is the probability of each of a player's moves.
type Mix []*big.Rat

// Strings returns the probabilities in lowest terms.
func (m Mix) Strings() []string { return lowestTerms(m) }

func lowestTerms(numbers []*big.Rat) []string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = number.RatString()
	}
	return texts
}

// Floats returns the nearest float64s.
func (m Mix) Floats() []float64 {
	floats := make([]float64, len(m))
	for i, p := range m {
		floats[i], _ = p.Float64()
	}
	return floats
}

// against returns what each row expects against a mix of the columns.
func (m Matrix) against(columns Mix) []*big.Rat {
	expected := make([]*big.Rat, len(m))
	for i, row := range m {
		expected[i] = new(big.Rat)
		for j, utility := range row {
			expected[i].Add(expected[i], new(big.Rat).Mul(utility, columns[j]))
		}
	}
	return expected
}

// MixOf returns the mix in which each move has its count's share of them all. It is nil if all are zero.
func MixOf(counts []int) (mix Mix) {
	var sum int64
	for _, count := range counts {
		sum += int64(count)
	}
	if sum == 0 {
		return nil
	}
	for _, count := range counts {
		mix = append(mix, big.NewRat(int64(count), sum))
	}
	return mix
}
