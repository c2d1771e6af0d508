package boxes

import "math/rand/v2"

// Fibonacci returns the first n Fibonacci numbers, or as many as are no larger than MaxToken.
func Fibonacci(n int) []Number {
	var tokens []Number
	for a, b := int64(1), int64(1); len(tokens) < n && a <= MaxToken; a, b = b, a+b {
		tokens = append(tokens, Whole(a))
	}
	return tokens
}

// RandomTokens returns n whole tokens from 1 to 20.
func RandomTokens(n int, rng *rand.Rand) []Number {
	tokens := make([]Number, n)
	for i := range tokens {
		tokens[i] = Whole(1 + rng.Int64N(20))
	}
	return tokens
}
