package duel_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
)

func load(record timeline.Record) (*timeline.Timeline[duel.State, duel.Hands], error) {
	return timeline.Load(context.Background(), duel.Rules{}, record, nil)
}

func against(seat timeline.Seat, terms timeline.Terms, moves string) timeline.Record {
	return timeline.Record{Setup: timeline.Setup{Terms: terms, Seed: 7, Seats: [2]timeline.Seat{timeline.Person, seat}}, Moves: moves}
}

func Example() {
	alwaysRock := timeline.Terms{duel.MachineTerm: "0;r0,0,0"}
	match, _ := load(against(duel.Machine, alwaysRock, ""))
	for _, move := range []rps.Move{rps.Paper, rps.Paper, rps.Scissors} {
		_ = match.Play(match.State().Against(move))
	}
	fmt.Printf("%s %+v\n", match.Record().Moves, match.State().Tally)
	// Output: pr,pr,sr {Wins:2 Ties:0 Losses:1}
}

func TestASealIsTheWholeHashAndOutlivesARestart(t *testing.T) {
	match, _ := load(against(duel.Champion, timeline.Terms{duel.KeyTerm: "k"}, ""))
	for round := range 30 {
		again, _ := load(match.Record())
		seal := match.State().Seal()
		_ = match.Play(match.State().Against(rps.Move(round % 2)))
		if want := fmt.Sprintf("%x", sha256.Sum256([]byte(match.State().Note(round).Secret))); seal != want || again.State().Seal() != want {
			t.Fatalf("round %d was sealed as %s, and after a restart %s, not %s", round, seal, again.State().Seal(), want)
		}
	}
}

func TestScoresAreTheSumsOfUtilities(t *testing.T) {
	terms := timeline.Terms{duel.HumanTerm: "0,-1,2.5;1,0,-1;-1,1,0", duel.CPUTerm: "1/3,0,0;0,0,0;0,0,7"}
	match, _ := load(against(duel.Strategies, terms, "rs,rr,rs,ss"))
	if got := fmt.Sprint(match.State().Scores(), match.State().Played(0), match.State().Played(1)); got != "[5/1 22/3] [3 0 1] [1 0 3]" {
		t.Error(got)
	}
}

func TestEveryUtilityThatIsAcceptedCanBeSaved(t *testing.T) {
	for _, text := range []string{
		"0." + strings.Repeat("3", 50), "." + strings.Repeat("7", 99), strings.Repeat("9", 100), "0." + strings.Repeat("0", 94) + "1/7",
	} {
		lab := duel.Lab{Table: nash.Standard()}
		value, err := nash.ParseUtility(text)
		if err != nil {
			t.Fatal(err)
		}
		lab.Table.Human[0][0] = value
		lab.Table.CPU = lab.Table.Human.Negated()
		if again, err := duel.ParseLab(lab.Terms()); err != nil || again.Table.Human[0][0].Cmp(value) != 0 {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("machine", "champion", "1;r0,1,0;p1,1,0", "habit,none", "rp,ss")
	f.Fuzz(func(t *testing.T, second, first, machine, strategies, moves string) {
		record := against(timeline.Seat(second), timeline.Terms{duel.MachineTerm: machine, duel.StrategiesTerm: strategies}, moves)
		record.Seats[0] = timeline.Seat(first)
		if match, err := load(record); err == nil {
			if again, err := load(match.Record()); err != nil || again.State().Tally != match.State().Tally {
				t.Fatalf("%+v does not open again: %v", match.Record(), err)
			}
		}
	})
}
