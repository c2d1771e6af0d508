package arena

import (
	"math/big"
	"testing"
)

func TestNumbersAreShownAsTheyAre(t *testing.T) {
	for text, want := range map[string]string{
		"2.5": "2.5", "-1.41": "−1.41", "1/3": "1/3", "0.125": "0.125", "1/1024": "1/1024", "0.000001": "1e−06", "0.12345678": "≈0.1235", "12345/9973": "≈1.238",
	} {
		if value, _ := new(big.Rat).SetString(text); Short(value) != want {
			t.Errorf("%s is shown as %s, not %s", text, Short(value), want)
		}
	}
}
