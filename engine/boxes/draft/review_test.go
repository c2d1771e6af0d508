package draft

import (
	"math"
	"math/rand/v2"
	"testing"

	"quartet/engine/library/daily"
)

func TestWhatThePicksLostAccountsForTheScore(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for seed := range uint64(40) {
		game, _ := Puzzle(t.Context(), seed, daily.Ungraded)
		if len(game.Winners()) != 1 {
			t.Fatalf("%v has the winning picks %v", game.Deal(), game.Winners())
		}
		for !game.Over() {
			game, _ = game.Pick(Random.Choose(game.Options(), chance).Index)
		}
		review, scores := game.Review(), game.Table().Scores
		margin, final := review[0].Best.Margin, scores[0].Sub(scores[1]).Float()
		for n, verdict := range review {
			margin -= verdict.Lost() * float64(1-2*(n%2))
			if settled := margin > 0 == (final > 0) && margin < 0 == (final < 0); n+1 >= review.Decisive() && !settled {
				t.Errorf("%v, %v: the result changes after pick %d", game.Deal(), game.Picks(), review.Decisive())
			}
		}
		if math.Abs(margin-final) > 1e-9 || final <= 0 && review.Decisive() == 0 {
			t.Errorf("%v, %v: the review ends at %v, and the game at %v", game.Deal(), game.Picks(), margin, final)
		}
	}
}
