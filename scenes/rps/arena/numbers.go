package arena

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"quartet/engine/rps"
)

// Exact writes a number as a decimal if it is one, and otherwise as a fraction.
func Exact(x *big.Rat) string {
	if places, ends := x.FloatPrec(); ends {
		return x.FloatString(places)
	}
	return x.RatString()
}

// Short writes a number exactly if that is brief. Otherwise it gives four figures, marked if they are not all.
func Short(x *big.Rat) string {
	const longest = 7
	text := Exact(x)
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

// ByMove reads out a number for each move.
func ByMove(numbers []*big.Rat) string {
	return fmt.Sprintf("rock %s, paper %s, scissors %s", Short(numbers[rps.Rock]), Short(numbers[rps.Paper]), Short(numbers[rps.Scissors]))
}

// twoPlaces writes an average with its sign.
func twoPlaces(average float64) string {
	if math.Abs(average) >= 1e4 {
		return fmt.Sprintf("%+.3g", average)
	}
	return strings.NewReplacer("+0.00", "0.00", "-0.00", "0.00", "-", "−").Replace(fmt.Sprintf("%+.2f", average))
}
