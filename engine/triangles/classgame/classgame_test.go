package classgame

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

func TestReadTerms(t *testing.T) {
	for _, c := range []struct {
		written timeline.Terms
		want    string
	}{
		{nil, "{4x4 {120 3}} <nil>"},
		{timeline.Terms{"size": "3x5", "seconds": "45", "increment": "0"}, "{3x5 {45 0}} <nil>"},
		{timeline.Terms{"size": "40x4"}, "points a side"},
		{timeline.Terms{"seconds": "0"}, "seconds must be a whole number from 10 to 3600"},
		{timeline.Terms{"seconds": "soon"}, "seconds must be"},
		{timeline.Terms{"increment": "-1"}, "increment must be a whole number from 0 to 60"},
	} {
		terms, err := ReadTerms(c.written)
		if got := fmt.Sprint(terms, err); !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s, not %s", c.written, got, c.want)
		}
		if again, err := ReadTerms(terms.Write()); again != terms || err != nil {
			t.Errorf("%v comes back as %v, %v", terms, again, err)
		}
	}
}

func TestReplayStopsBeforeAnIllegalMove(t *testing.T) {
	for _, bad := range []string{"0001", "nonsense", "7778"} {
		if game := Replay(nil, []string{"0001", bad, "0102"}); game.String() != "0001" {
			t.Errorf("with %s it is %v", bad, game)
		}
	}
}

// roundOf has pairs of students play whole games at a level.
func roundOf(size string, games int, level bots.Level) room.Round {
	round := room.Round{Terms: timeline.Terms{"size": size}}
	bot := bots.Bot{Level: level, Chance: timeline.Chance(1)}
	for i := range games {
		group := room.Group{Places: []room.Place{{Student: 2*i + 1}, {Student: 2*i + 2}}}
		for game := Replay(round.Terms, nil); !game.Board().Over(); {
			line, _ := bot.Choose(context.Background(), game)
			game, _ = game.Play(line)
			group.Moves = append(group.Moves, line.String())
		}
		round.Groups = append(round.Groups, group)
	}
	return round
}

func tallyOf(t testing.TB, round room.Round) Tally {
	t.Helper()
	done := 0.0
	tally, err := TallyOf(t.Context(), round, func(share float64) { done = share })
	if err != nil || done != 1 {
		t.Fatalf("it stopped at %v: %v", done, err)
	}
	return tally
}

func TestATallyAgreesWithTheCoach(t *testing.T) {
	round, want := roundOf("3x4", 6, bots.Mole), map[review.Cause]map[int]bool{}
	for _, group := range round.Groups {
		reviewed, _ := review.Of(t.Context(), new(solver.Solver), Replay(round.Terms, group.Moves))
		for seat, place := range group.Places {
			for _, mistake := range reviewed.Moments(triangles.Player(seat)) {
				if want[mistake.Cause] == nil {
					want[mistake.Cause] = map[int]bool{}
				}
				want[mistake.Cause][place.Student] = true
			}
		}
	}
	delete(want, review.Deep)
	tally := tallyOf(t, round)
	habits := Commonest([]Tally{tally, tally})
	if len(habits) != len(want) || len(habits) < 2 {
		t.Fatalf("there are %d habits, and the coach finds %d", len(habits), len(want))
	}
	for i, habit := range habits {
		cause := habit.Example.Cause
		if !maps.Equal(habit.Students, want[cause]) || habit.Times != 2*tally[cause].Times {
			t.Errorf("%s: %v did it %d times, and the coach names %v", cause, habit.Students, habit.Times, want[cause])
		}
		if i > 0 && len(habit.Students) > len(habits[i-1].Students) {
			t.Errorf("%s comes after a rarer habit", cause)
		}
	}
}

func TestTheComputersLinesAreNobodysMistakes(t *testing.T) {
	round := roundOf("3x3", 1, bots.Random)
	if len(tallyOf(t, round)) == 0 {
		t.Fatal("the game has no mistakes to leave out")
	}
	group := &round.Groups[0]
	group.Places[1].Student = 0
	for i, move := range Replay(round.Terms, group.Moves).Moves() {
		if move.Player == triangles.First {
			group.MadeFor = append(group.MadeFor, i)
		}
	}
	if tally := tallyOf(t, round); len(tally) != 0 {
		t.Errorf("it finds %v", tally)
	}
}

func TestTheEndingOfALargeBoardIsJudged(t *testing.T) {
	if len(tallyOf(t, roundOf("5x5", 2, bots.Hare))) == 0 {
		t.Error("it finds no mistake")
	}
}

func TestATallyCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	_, err := TallyOf(ctx, roundOf("3x3", 5, bots.Random), func(float64) {
		reports++
		cancel()
	})
	if err == nil || reports != 1 {
		t.Errorf("it went on for %d games: %v", reports, err)
	}
}

func BenchmarkTallyOf30Students(b *testing.B) {
	for _, size := range []string{"4x4", "5x5"} {
		b.Run(size, func(b *testing.B) {
			round := roundOf(size, 15, bots.Mole)
			for b.Loop() {
				tallyOf(b, round)
			}
		})
	}
}
