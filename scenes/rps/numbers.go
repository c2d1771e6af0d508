package rps

import (
	"fmt"
	"math/big"
	"strings"
)

// exact writes a number as a decimal if it is one, and otherwise as a fraction.
func exact(x *big.Rat) string {
	if places, ends := x.FloatPrec(); ends {
		return x.FloatString(places)
	}
	return x.RatString()
}

// short writes a number exactly if that is brief. Otherwise it gives four figures, marked if they are not all.
func short(x *big.Rat) string {
	const longest = 7
	text := exact(x)
	if len(text) > longest && len(x.RatString()) <= longest {
		text = x.RatString()
	}
	if approximate, _ := x.Float64(); len(text) > longest {
		text = fmt.Sprintf("%.4g", approximate)
		if shown, _ := new(big.Rat).SetString(text); shown == nil || shown.Cmp(x) != 0 {
			text = "≈" + text
		}
	}
	return strings.Replace(text, "-", "−", 1)
}
