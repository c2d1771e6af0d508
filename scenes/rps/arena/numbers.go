package arena

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"quartet/engine/rps/nash"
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

// Signed is Short with a plus before a gain.
func Signed(x *big.Rat) string {
	text := Short(x)
	if x.Sign() > 0 && !strings.HasPrefix(text, "≈") {
		return "+" + text
	}
	return text
}

// Percent writes a share to the nearest one, but never rounds it to none or to all.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "<1%"
	case share > 0.99 && share < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// ByMove reads out a number for each move of a side.
func ByMove(game nash.Game, side int, numbers []*big.Rat) string {
	words := make([]string, len(numbers))
	for move, number := range numbers {
		words[move] = game.Called(side, move) + " " + Short(number)
	}
	return strings.Join(words, ", ")
}

// twoPlaces writes an average with its sign.
func twoPlaces(average float64) string {
	if math.Abs(average) >= 1e4 {
		return fmt.Sprintf("%+.3g", average)
	}
	return strings.NewReplacer("+0.00", "0.00", "-0.00", "0.00", "-", "−").Replace(fmt.Sprintf("%+.2f", average))
}
