package bots

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// eachChoice calls look with every line that a level might draw in some games against Greedy.
func eachChoice(t *testing.T, level Level, look func(game triangles.Game, line triangles.Line)) {
	var search solver.Solver
	watched := func(game triangles.Game) ([]triangles.Line, error) {
		lines, err := levelPlayer(t, level, &search)(game)
		for _, line := range lines {
			look(game, line)
		}
		return lines, err
	}
	duel(t, triangles.Standard(), watched, levelPlayer(t, Greedy, nil), 10)
}

func closes(b triangles.Board, line triangles.Line) bool {
	_, closed, _ := b.Draw(line)
	return len(closed) > 0
}

func TestBlindSpotsShowInPlay(t *testing.T) {
	t.Parallel()
	leaves := func(b triangles.Board, line triangles.Line) bool { return solver.OnOffer(b) > 0 && !closes(b, line) }
	givesMore := func(b triangles.Board, line triangles.Line) bool {
		return gift(b, line) > gift(b, Greediest(b, b.Legal())[0])
	}
	sacrifices := func(b triangles.Board, line triangles.Line) bool {
		return solver.OnOffer(b) == 0 && solver.SafeLines(b) > 0 && gift(b, line) > 0
	}
	earlyDiagonal := func(b triangles.Board, line triangles.Line) bool {
		return line.Diagonal() && solver.OnOffer(b) == 0 && solver.SafeLines(b) > openingUntil
	}
	for _, c := range []struct {
		what             string
		does             func(triangles.Board, triangles.Line) bool
		sometimes, never Level
	}{
		{"overlooks a triangle", leaves, Mole, Hare},
		{"opens a longer chain than it must", givesMore, Hare, Greedy},
		{"leaves the last two", leaves, Mouse, Bear},
		{"sacrifices before the ending", sacrifices, Fox, Otter},
		{"sacrifices", sacrifices, Raven, Badger},
		{"opens with a diagonal", earlyDiagonal, Badger, Raven},
	} {
		for level, want := range map[Level]bool{c.sometimes: true, c.never: false} {
			seen := false
			eachChoice(t, level, func(game triangles.Game, line triangles.Line) { seen = seen || c.does(game.Board(), line) })
			if seen != want {
				t.Errorf("%v %s: %v", level, c.what, seen)
			}
		}
	}
}

func TestEveryStyleFinishesOnAnyBoardAndRepeatsItself(t *testing.T) {
	t.Parallel()
	var used solver.Solver
	for _, level := range Levels() {
		if ladder[level].style == nil {
			continue
		}
		for _, size := range []triangles.Size{{Rows: 3, Cols: 3}, {Rows: 3, Cols: 5}} {
			with := func(search *solver.Solver) string {
				return playOut(t, size, [2]player{levelPlayer(t, level, search), levelPlayer(t, Greedy, nil)}, 1).String()
			}
			if with(&used) != with(new(solver.Solver)) {
				t.Errorf("%v plays two games from one seed on %v", level, size)
			}
		}
	}
}

func TestCountingOnTheLargestBoardEndsOrIsCancelled(t *testing.T) {
	t.Parallel()
	greedy := levelPlayer(t, Greedy, nil)
	game := playOut(t, triangles.Size{Rows: 7, Cols: 7}, [2]player{greedy, greedy}, 1)
	lines := 0
	for solver.SafeLines(game.Until(lines).Board()) > 0 {
		lines++
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, level := range []Level{Bear, Mouse, Otter, Fox, Badger, Raven} {
		bot := Bot{Level: level}
		if found, err := bot.Candidates(t.Context(), game.Until(lines-1)); err != nil || len(found) == 0 {
			t.Errorf("%v found %v: %v", level, found, err)
		}
		if _, err := bot.Candidates(stopped, game.Until(lines)); !errors.Is(err, context.Canceled) {
			t.Errorf("%v did not stop: %v", level, err)
		}
	}
}

func TestAHardChoiceTakesLonger(t *testing.T) {
	const ending = "3x4:2112,1323,1021,0112,1001,1203,2223,2213,0001,0010,2021,1020,0203,0212,1121"
	for _, c := range []struct {
		what, position string
		level          Level
		want           float64
	}{
		{"the first line", "-", Fox, aGlance},
		{"a triangle for nothing", "0001,0010", Fox, atOnce},
		{"the last safe line", "2031,2233,2122,1112,0011,0313,3132,0102,1021", Fox, longCount},
		{"a safe line that it does not count", "2031,2233,2122,1112,0011,0313,3132,0102,1021", Otter, aThought},
		{"the last four of a loop", ending + ",0102", Fox, longCount},
		{"the same, to one who takes everything", ending + ",0102", Bear, atOnce},
	} {
		game, err := triangles.ParseGame(c.position)
		if got := c.level.Pause(game.Board()); err != nil || got != c.want {
			t.Errorf("%s: %v s, %v", c.what, got, err)
		}
	}
}

func BenchmarkSlowestAnswerOn7x7(b *testing.B) {
	for _, level := range []Level{Bear, Fox, Badger, Raven} {
		b.Run(level.String(), func(b *testing.B) {
			var slowest time.Duration
			bot := Bot{Level: level, Chance: rand.New(rand.NewPCG(1, 0))}
			for b.Loop() {
				game, _ := triangles.NewGame(triangles.Size{Rows: 7, Cols: 7})
				for !game.Board().Over() {
					start := time.Now()
					line, err := bot.Choose(b.Context(), game)
					if err != nil {
						b.Fatal(err)
					}
					slowest = max(slowest, time.Since(start))
					game, _ = game.Play(line)
				}
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
		})
	}
}
