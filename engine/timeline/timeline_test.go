package timeline_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quartet/engine/timeline"
)

// race is a game of counting to ten by ones, twos and threes.
type race struct{}

type count struct{ total, moves int }

func (race) Start(timeline.Setup) (count, error) { return count{}, nil }
func (race) Turn(c count) (int, bool)            { return c.moves % 2, c.total >= 10 }
func (race) Format(add int) string               { return strconv.Itoa(add) }
func (race) Parse(text string) (int, error)      { return strconv.Atoi(text) }
func (race) Final(setup timeline.Setup) bool     { return setup.Terms["final"] != "" }

func (race) Apply(c count, add int) (count, error) {
	if add < 1 || add > 3 {
		return c, errors.New("add 1, 2 or 3")
	}
	return count{c.total + add, c.moves + 1}, nil
}

type game = timeline.Timeline[count, int]

func load(t rapid.TB, record timeline.Record) *game {
	t.Helper()
	g, err := timeline.Load(context.Background(), race{}, record, nil)
	if err != nil {
		t.Fatalf("%+v: %v", record, err)
	}
	return g
}

func Example() {
	game, _ := timeline.Load(context.Background(), race{}, timeline.Record{Label: timeline.Label{Kind: "race"}, Moves: "3,3,3,1"}, nil)
	earlier, _ := game.Undo()
	game.Seek(earlier)
	_ = game.Play(2) // a variation: the finished game stays
	fmt.Println(game.Lines(), game.Record().Moves)
	fmt.Println(game.Excerpt().Fragment())
	// Output:
	// 2 3,3,3,1
	// game=race&moves=3,3,3,2
}

func TestASeatMovesOnlyInItsTurn(t *testing.T) {
	g := load(t, timeline.Record{Moves: "3,3,3"})
	for _, side := range []int{0, timeline.Watcher, 2} {
		if err := g.PlayAs(side, "1"); !errors.Is(err, timeline.ErrNotYourTurn) {
			t.Errorf("side %d: %v", side, err)
		}
	}
	if g.PlayAs(1, "x") == nil || g.PlayAs(1, "4") == nil {
		t.Error("an illegal move was taken")
	}
	if err := g.PlayAs(1, "1"); err != nil || g.View(timeline.Watcher).total != 10 {
		t.Errorf("got %+v, %v", g.State(), err)
	}
	if err := g.PlayAs(0, "1"); !errors.Is(err, timeline.ErrOver) {
		t.Errorf("after the end: %v", err)
	}
}

func everyLine(g *game) (lines []string) {
	defer g.Seek(g.Place())
	for line := range g.Lines() {
		g.Seek(g.End(line))
		lines = append(lines, g.Excerpt().Moves)
	}
	return lines
}

func TestNothingThatWasPlayedIsLostAndAllOfItIsSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := load(t, timeline.Record{})
		var played []string
		for range rapid.IntRange(0, 40).Draw(t, "actions") {
			if add := rapid.IntRange(-1, 4).Draw(t, "move"); add <= 0 {
				g.Seek(timeline.Place{Line: rapid.IntRange(-1, 5).Draw(t, "line"), Moves: rapid.IntRange(-1, 9).Draw(t, "moves")})
			} else if before := g.State(); g.Play(add) == nil && g.State().total != before.total+add {
				t.Fatalf("%d after %v gave %v", add, before, g.State())
			}
			played = append(played, g.Excerpt().Moves)
		}
		data, _ := json.Marshal(g.Record())
		saved := timeline.Record{Place: new(g.Place())}
		_ = json.Unmarshal(data, &saved)
		again := load(t, saved)
		if !reflect.DeepEqual(again.Record(), g.Record()) || again.State() != g.State() {
			t.Fatalf("%s opened as %+v", data, again.Record())
		}
		lines := "\n" + strings.Join(everyLine(again), "\n")
		for _, moves := range played {
			if !strings.Contains(lines, "\n"+moves) {
				t.Fatalf("%s is not among %q", moves, lines)
			}
		}
		linked, err := timeline.ParseLink("https://example.org/#" + g.Excerpt().Fragment()).Record()
		if err != nil || load(t, linked).State() != g.State() {
			t.Fatalf("the link %s: %v", g.Excerpt().Fragment(), err)
		}
	})
}

func TestUndoAndRedoStopAtAPersonsTurn(t *testing.T) {
	for _, c := range []struct {
		seats      [2]timeline.Seat
		undo, redo int
	}{
		{[2]timeline.Seat{"person", "person"}, 1, 3},
		{[2]timeline.Seat{"person", "bot"}, 0, 4},
		{[2]timeline.Seat{"bot", "bot"}, 1, 3},
	} {
		g := load(t, timeline.Record{Setup: timeline.Setup{Seats: c.seats}, Moves: "1,1,1,1,1", Place: &timeline.Place{Moves: 2}})
		undo, _ := g.Undo()
		redo, _ := g.Redo()
		if undo.Moves != c.undo || redo.Moves != c.redo {
			t.Errorf("%v: undo to %d, redo to %d", c.seats, undo.Moves, redo.Moves)
		}
	}
}

func TestAFinalGameIsReplayedButNotTakenBack(t *testing.T) {
	g := load(t, timeline.Record{Setup: timeline.Setup{Terms: timeline.Terms{"final": "yes"}}, Moves: "1,2"})
	_, canUndo := g.Undo()
	g.Seek(timeline.Place{Moves: 1})
	if err := g.Play(3); canUndo || !errors.Is(err, timeline.ErrFinal) || g.State().total != 1 {
		t.Errorf("undo: %v; another move: %v", canUndo, err)
	}
}

func TestTheMainLineIsTheFirstThatWasFinished(t *testing.T) {
	g := load(t, timeline.Record{Moves: "1"})
	for _, moves := range [][]int{{3, 3, 3, 3}, {2}} {
		g.Seek(timeline.Place{})
		for _, move := range moves {
			_ = g.Play(move)
		}
	}
	if resume, open := g.Resume(); g.Main() != 1 || !open || resume != (timeline.Place{Line: 2, Moves: 1}) {
		t.Errorf("the main line is %d, and play resumes at %v", g.Main(), resume)
	}
}

func TestABranchHasTheShownMovesAndLeavesTheGameAlone(t *testing.T) {
	g := load(t, timeline.Record{Moves: "1,1,1", Variations: []timeline.Variation{{After: 1, Moves: "2,2"}}, Place: &timeline.Place{Line: 1, Moves: 2}})
	before := g.Record()
	branch := g.Branch(timeline.Label{Origin: timeline.Retried}, g.Setup())
	if err := branch.Play(3); err != nil || branch.Record().Moves != "1,2,3" || branch.Lines() != 1 || !reflect.DeepEqual(g.Record(), before) {
		t.Errorf("the branch is %+v (%v), and the game %+v", branch.Record(), err, g.Record())
	}
}

func TestRecordsThatAreRefused(t *testing.T) {
	for want, record := range map[string]timeline.Record{
		"move 2: add 1, 2 or 3":      {Moves: "1,7"},
		"move 5: the game is over":   {Moves: "3,3,3,3,1"},
		"variation 1 does not leave": {Moves: "1,1", Variations: []timeline.Variation{{Of: 3, After: 1, Moves: "2"}}},
		"variation 1, move 2":        {Moves: "1,1", Variations: []timeline.Variation{{After: 1, Moves: "x"}}},
		"main line is missing":       {Main: 1},
	} {
		if _, err := timeline.Load(context.Background(), race{}, record, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALinkCarriesAnyTextAndIgnoresUnknownKeys(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script := rapid.StringN(1, -1, -1).Draw(t, "script")
		record := timeline.Record{Label: timeline.Label{Kind: "x", Title: "Week 3: A&B #1"}, Setup: timeline.Setup{Terms: timeline.Terms{"script": script}}}
		got, err := timeline.ParseLink("#utm=%zz&" + record.Fragment() + "&later").Record("script")
		if err != nil || got.Title != record.Title || !reflect.DeepEqual(got.Terms, record.Terms) {
			t.Fatalf("%s was read as %+v, %v", record.Fragment(), got, err)
		}
	})
}

func FuzzLink(f *testing.F) {
	f.Add("https://example.org/#game=race&title=a%0Ab&seats=person,bot&at=1&moves=1,2")
	f.Fuzz(func(t *testing.T, text string) {
		record, err := timeline.ParseLink(text).Record("final")
		if err != nil {
			return
		}
		if strings.ContainsAny(record.Title, "\n\x1b") || record.Origin != timeline.Linked {
			t.Fatalf("%+v", record)
		}
		if g, err := timeline.Load(context.Background(), race{}, record, nil); err == nil && g.Shown() > g.Len() {
			t.Fatalf("it shows %d of %d moves", g.Shown(), g.Len())
		}
	})
}

func TestALightenedGameKeepsItsMovesAndPlaysOn(t *testing.T) {
	g := load(t, timeline.Record{Moves: "1,2,1"})
	g.Lighten()
	if err := g.PlayAs(1, "2"); err != nil {
		t.Fatal(err)
	}
	if g.Excerpt().Moves != "1,2,1,2" || g.State() != (count{6, 4}) || g.After(2) != (count{}) {
		t.Errorf("it has %s, stands at %v, and stood at %v", g.Excerpt().Moves, g.State(), g.After(2))
	}
}
