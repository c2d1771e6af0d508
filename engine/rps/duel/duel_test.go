package duel_test

import (
	"context"
	"crypto/sha256"
	"errors"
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

// copier repeats the last move that it saw, so it would tie every round if it saw moves early.
type copier struct{ seen rps.Move }

func (c *copier) Choose() rps.Move          { return c.seen }
func (c *copier) Observe(_, other rps.Move) { c.seen = other }

func TestAMatchLocksTheOpponentsMoveFirst(t *testing.T) {
	match, _ := duel.New(&copier{}, 4)
	for round, move := range []rps.Move{rps.Paper, rps.Scissors, rps.Scissors, rps.Paper} {
		seal, hands := match.Seal(), match.Against(move)
		var err error
		match, err = match.Play(hands)
		if note := match.Note(round); err != nil || note.Seal() != seal || !strings.HasPrefix(note.Secret, hands[1].String()) {
			t.Fatalf("%+v was sealed as %s, and played as %v, %v", note, seal, hands[1], err)
		}
	}
	if got := match.Tally; got != (rps.Tally{Wins: 2, Ties: 1, Losses: 1}) || got.Result() != rps.Win {
		t.Errorf("tally %+v", got)
	}
	if _, err := match.Play(match.Against(rps.Rock)); !errors.Is(err, timeline.ErrOver) {
		t.Errorf("a fifth round: %v", err)
	}
}

func Example_friends() {
	match, _ := load(against(timeline.Person, nil, ""))
	_ = match.PlayAs(1, "p")
	fmt.Printf("%q %v\n", match.Record().Moves, match.View(0).HasChosen(1))
	_ = match.PlayAs(0, "s")
	hands := match.Move(0)
	fmt.Printf("%q %s: %v\n", match.Record().Moves, rps.Describe(hands[0], hands[1]), hands.Result())
	// Output:
	// "" true
	// "sp" Scissors cut paper: win
}

func TestOnlyItsOwnSeatSeesAPendingHand(t *testing.T) {
	for side := range 2 {
		match, _ := load(against(timeline.Person, nil, "rp"))
		for _, viewer := range []int{0, 1, timeline.Watcher} {
			views := map[duel.State]bool{}
			for _, hand := range []string{"r", "p", "s"} {
				if err := match.PlayAs(side, hand); err != nil || match.Record().Moves != "rp" {
					t.Fatalf("%s gave %q, %v", hand, match.Record().Moves, err)
				}
				views[match.View(viewer)] = true
			}
			if (len(views) > 1) != (viewer == side) {
				t.Errorf("%d has %d views of the hands of %d", viewer, len(views), side)
			}
		}
		match.Seek(timeline.Place{})
		match.Seek(match.End(0))
		if match.State().HasChosen(side) {
			t.Error("a hand outlived a look back")
		}
	}
}

func TestASeatGivesOnlyItsOwnHand(t *testing.T) {
	match, _ := load(against(duel.Machine, timeline.Terms{duel.MachineTerm: "0;s0,0,0", duel.RoundsTerm: "1"}, ""))
	if match.PlayAs(1, "r") == nil || match.PlayAs(timeline.Watcher, "r") == nil || match.PlayAs(0, "rp") == nil {
		t.Error("a hand that is not the seat's own was taken")
	}
	if err := match.PlayAs(0, "r"); err != nil || match.Record().Moves != "rs" {
		t.Errorf("got %q, %v", match.Record().Moves, err)
	}
	if err := match.PlayAs(0, "r"); !errors.Is(err, timeline.ErrOver) {
		t.Errorf("a second round: %v", err)
	}
}

func TestScoresAreTheSumsOfUtilities(t *testing.T) {
	terms := timeline.Terms{nash.HumanTerm: "0,-1,2.5;1,0,-1;-1,1,0", nash.CPUTerm: "1/3,0,0;0,0,0;0,0,7"}
	match, _ := load(against(duel.Strategies, terms, "rs,rr,rs,ss"))
	if got := fmt.Sprint(match.State().Scores(), match.State().Played(0), match.State().Played(1)); got != "[5/1 22/3] [3 0 1] [1 0 3]" {
		t.Error(got)
	}
}

func TestEveryUtilityThatIsAcceptedCanBeSaved(t *testing.T) {
	for _, text := range []string{
		"0." + strings.Repeat("3", 50), "." + strings.Repeat("7", 99), strings.Repeat("9", 100), "0." + strings.Repeat("0", 94) + "1/7",
	} {
		lab := duel.Lab{Game: nash.StandardGame()}
		value, err := nash.ParseUtility(text)
		if err != nil {
			t.Fatal(err)
		}
		lab.Human[0][0] = value
		lab.CPU = lab.Human.Negated()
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

func TestNoSeatSeesInsideAMachineUntilTheMatchIsOver(t *testing.T) {
	setup := timeline.Setup{Terms: timeline.Terms{"machine": "1;s1,1,1;p0,0,0", "rounds": "1"}, Seats: [2]timeline.Seat{timeline.Person, "machine"}}
	match, err := timeline.Load(t.Context(), duel.Rules{}, timeline.Record{Setup: setup}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if view := match.View(0); len(view.Machine.States) > 0 || view.MachineState != 0 {
		t.Errorf("the player sees %+v in state %d", view.Machine, view.MachineState)
	}
	if err := match.PlayAs(0, "r"); err != nil || len(match.View(timeline.Watcher).Machine.States) != 2 {
		t.Errorf("it is still covered at the end (%v)", err)
	}
}
