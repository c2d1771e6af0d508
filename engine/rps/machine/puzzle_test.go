package machine

import (
	"testing"

	"quartet/engine/library/daily"
)

func TestTheWeeksPuzzlesGrowHarder(t *testing.T) {
	for seed := range uint64(20) {
		last := 0
		for level := daily.Level(1); level <= daily.Hardest; level++ {
			hard := Puzzle(10*seed+uint64(level), level).Par()
			if hard <= last {
				t.Errorf("seed %d: level %d measures %d, after %d", seed, level, hard, last)
			}
			last = hard
		}
	}
}
