package kinds

import (
	"maps"
	"slices"
	"testing"

	"quartet/engine/rps/duel"
	"quartet/engine/timeline"
)

func TestWhatIsPublicKeepsTheComputersMovesSecretUntilTheEnd(t *testing.T) {
	for book, want := range map[*Rulebook][]string{
		Machine:    {"rounds"},
		Strategies: {"human", "only-one", "rounds", "strategies"},
		Champion:   {"rounds"},
		Friend:     {"rounds"},
	} {
		record := book.First(t.Context(), 7)
		record.Terms[duel.RoundsTerm], record.Moves = "2", "rp"
		if book == Strategies {
			maps.Copy(record.Terms, timeline.Terms{"human": "0,-1,2;1,0,-1;-1,1,0", "strategies": "random,habit", "only-one": "yes"})
		}
		game, err := book.Load(t.Context(), record, nil)
		if err == nil && book == Friend {
			err = game.PlayAs(1, "s") // half a round
		}
		if err != nil {
			t.Fatal(err)
		}
		public := game.Public()
		if terms := slices.Sorted(maps.Keys(public.Terms)); !slices.Equal(terms, want) || public.Seed != 0 || public.Moves != "rp" {
			t.Errorf("%s: everyone sees %+v", book.ID, public)
		}
		if err := game.PlayAs(0, "r"); err != nil {
			t.Fatal(err)
		}
		if public := game.Public(); !maps.Equal(public.Terms, record.Terms) || public.Seed != record.Seed {
			t.Errorf("%s: at the end everyone sees only %+v", book.ID, public)
		}
	}
}

func TestAMatchOnATableIsWonByUtilities(t *testing.T) {
	record := StrategiesMatch(timeline.Terms{"human": "0,-1,5;1,0,-1;-1,1,0", "rounds": "3"}, 1)
	record.Moves = "rs,rp,rp"
	game, err := Strategies.Load(t.Context(), record, nil)
	if err != nil {
		t.Fatal(err)
	}
	if result := game.ResultOf(0); !result.Over || result.Leader != 0 || result.Scores[0].RatString() != "3" {
		t.Errorf("one win worth 5 and two losses give %+v", result)
	}
}
