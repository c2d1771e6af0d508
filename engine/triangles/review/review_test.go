package review

import (
	"math/rand/v2"
	"strings"
	"testing"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

func TestExplanations(t *testing.T) {
	for text, want := range map[string]string{
		"0011":           "gives nothing away",
		"0001,0010":      "gives up 1 triangle now",
		"0001,0010,1001": "closes 1 triangle and keeps the move",

		"0001,1011,0010,0111":          "hands over 2 triangles on purpose",
		"3x3:1001,0112,1021,2112,0001": "offers 1 triangle, since no safe line is left",
	} {
		game, _ := triangles.ParseGame(text)
		if got := Explain(game.Until(game.Len()-1).Board(), game.Moves()[game.Len()-1].Line); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestWhatIsGivenAwayAccountsForTheScore(t *testing.T) {
	var search solver.Solver
	rng := rand.New(rand.NewPCG(3, 0))
	for range 10 {
		var game triangles.Game
		for legal := game.Board().Legal(); len(legal) > 0; legal = game.Board().Legal() {
			game, _ = game.Play(legal[rng.IntN(len(legal))])
		}
		given, err := GivenAway(t.Context(), &search, game)
		if got := game.Board().Score(triangles.First); err != nil || got != 10-given[0]+given[1] {
			t.Errorf("%v: the first player scored %d, with %v given away", game, got, given)
		}
	}
}
