package kinds

import (
	"testing"

	"quartet/engine/boxes/draft"
	"quartet/engine/timeline"
)

func TestAWinByAFractionCounts(t *testing.T) {
	setup := timeline.Setup{Seats: [2]timeline.Seat{timeline.Person, draft.Fox.Seat()}}
	chance := timeline.Chance(1)
	for range 100_000 {
		game, _ := draft.New([]int{1, 1, 2, 2, 3, 1 + chance.IntN(4)})
		for _, index := range chance.Perm(6) {
			game, _ = game.Pick(index)
		}
		scores := game.Table().Scores
		if lead := scores[0].Sub(scores[1]).Float(); lead > 0 && lead < 0.5 {
			if claim, _ := claimMargin(game, setup); claim != bestMargin.Claim("Fox", 1) {
				t.Errorf("a win by %v claims %+v", lead, claim)
			}
			return
		}
	}
	t.Fatal("no game was won so narrowly")
}
