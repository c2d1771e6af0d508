package draft

import (
	"testing"

	"quartet/engine/library/daily"
)

func TestTheWeeksPuzzlesGrowHarder(t *testing.T) {
	for seed := range uint64(4) {
		last := 0
		for level := daily.Level(1); level <= daily.Hardest; level++ {
			game, err := Puzzle(t.Context(), 10*seed+uint64(level), level)
			if err != nil || len(game.Winners()) != 1 {
				t.Fatalf("%v has the winning picks %v: %v", game.deal, game.Winners(), err)
			}
			hard := game.odds()
			if hard <= last {
				t.Errorf("seed %d: level %d measures %d, after %d", seed, level, hard, last)
			}
			last = hard
		}
	}
}
