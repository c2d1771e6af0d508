package contract

import (
	"math"
	"testing"
)

func TestOnlyACloseEndingIsTense(t *testing.T) {
	for name, c := range map[string]struct{ shareLeft, lead, catchable, want float64 }{
		"the opening":      {0.9, 0, 9, 0},
		"level, later":     {0.35, 0, 4, 0.5},
		"level at the end": {0.1, 0, 1, 1},
		"just catchable":   {0.1, -2, 2, 0.5},
		"decided":          {0.1, -3, 2, 0},
		"no score yet":     {0.1, 0, 0, 1},
		"over":             {0, 0, 0, 0},
	} {
		if got := CloseEnding(c.shareLeft, c.lead, c.catchable); !(math.Abs(got-c.want) < 1e-9) {
			t.Errorf("%s: %v, not %v", name, got, c.want)
		}
	}
}
