package boxes

import (
	"math/big"
	"strings"
)

// Number is an exact, unchanging rational. The zero Number is 0.
type Number struct{ value *big.Rat }

// Whole returns n as a Number.
func Whole(n int64) Number { return Number{big.NewRat(n, 1)} }

func (n Number) rat() *big.Rat {
	if n.value == nil {
		return new(big.Rat)
	}
	return n.value
}

// Add returns n + m.
func (n Number) Add(m Number) Number { return Number{new(big.Rat).Add(n.rat(), m.rat())} }

// Sub returns n - m.
func (n Number) Sub(m Number) Number { return Number{new(big.Rat).Sub(n.rat(), m.rat())} }

func (n Number) times(m Number) Number { return Number{new(big.Rat).Mul(n.rat(), m.rat())} }

func (n Number) over(divisor int) Number { return n.times(Number{big.NewRat(1, int64(divisor))}) }

// Cmp returns -1, 0 or 1 as n is less than, equal to or greater than m.
func (n Number) Cmp(m Number) int { return n.rat().Cmp(m.rat()) }

// Rat returns a copy of the exact value.
func (n Number) Rat() *big.Rat { return new(big.Rat).Set(n.rat()) }

// Float returns the nearest float64.
func (n Number) Float() float64 {
	f, _ := n.rat().Float64()
	return f
}

// Exact returns a whole number or a fraction in lowest terms, such as "1465/4".
func (n Number) Exact() string { return n.rat().RatString() }

// MarshalText writes the Exact form.
func (n Number) MarshalText() ([]byte, error) { return []byte(n.Exact()), nil }

// Rounded returns a decimal with at most the given places, and whether it is exact.
func (n Number) Rounded(places int) (string, bool) {
	needed, finite := n.rat().FloatPrec()
	text := n.rat().FloatString(places)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text, finite && needed <= places
}

// Brief rounds to two places, and starts with ≈ if that changed the number.
func (n Number) Brief() string {
	text, exact := n.Rounded(2)
	if exact {
		return text
	}
	return "≈" + text
}

// String returns the whole decimal when it ends, and otherwise rounds it to four places.
func (n Number) String() string {
	if places, finite := n.rat().FloatPrec(); finite {
		return n.rat().FloatString(places)
	}
	text, _ := n.Rounded(4)
	return text
}
