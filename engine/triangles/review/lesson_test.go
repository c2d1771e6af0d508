package review

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
)

var names = [2]string{"Ann", "Bo"}

func duel(t testing.TB, size triangles.Size, search *solver.Solver, chance *rand.Rand, levels ...bots.Level) triangles.Game {
	game, _ := triangles.NewGame(size)
	for !game.Board().Over() {
		line, _ := bots.Bot{Level: levels[game.Board().Turn()], Chance: chance, Solver: search}.Choose(t.Context(), game)
		game, _ = game.Play(line)
	}
	return game
}

// lateReview skips the opening, which is slow to judge.
func lateReview(t *testing.T, search *solver.Solver, game triangles.Game) Review {
	r := Review{Game: game, From: game.Len() + 1, Margins: make([]int, game.Len()+1), Mistakes: make([]*Mistake, game.Len())}
	for !InOpening(game.Until(r.From - 1).Board()) {
		_ = r.reachBack(t.Context(), search)
	}
	return r
}

func TestNineLessonsInTenHaveAReason(t *testing.T) {
	var search solver.Solver
	chance := rand.New(rand.NewPCG(3, 0))
	lessons, explained := 0, 0
	for i := range *reasons / 15 {
		learner, levels := triangles.Player(i%2), []bots.Level{bots.Strong, bots.Strong}
		levels[learner] = bots.Greedy
		r := lateReview(t, &search, duel(t, triangles.Standard(), &search, chance, levels...))
		index, found := r.Lesson(learner)
		if !found {
			continue
		}
		lessons++
		if r.Mistakes[index].Cause != Deep {
			explained++
		}
		for _, other := range r.Mistakes {
			if other != nil && other.Player() == learner && other.Lost() > r.Mistakes[index].Lost() {
				t.Errorf("%v: line %d cost more than line %d", r.Game, other.Before.Len()+1, index+1)
			}
		}
	}
	t.Logf("%d of %d lessons have a reason", explained, lessons)
	if lessons == 0 || 10*explained < 9*lessons {
		t.Fail()
	}
}

func TestOnlyWhatAPersonCouldSeeIsALesson(t *testing.T) {
	var search solver.Solver
	for _, c := range []struct{ game, want string }{
		{"0001", "This is still the opening: too many safe lines are left to count."},
		{"0011,2233,0001", "For Ann, the line to learn from is line 3: it cost"},
	} {
		game, _ := triangles.ParseGame(c.game)
		r, _ := Of(t.Context(), &search, game)
		if got := r.Summary(triangles.First, names); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %s", c.game, got)
		}
	}
}

func TestAGameLostInTheOpeningWasOtherwisePlayedWell(t *testing.T) {
	var search solver.Solver
	chance := rand.New(rand.NewPCG(1, 0))
	for range 20 {
		game := duel(t, triangles.Standard(), &search, chance, bots.Strong, bots.Strong)
		if winner, won := game.Board().Leader(); won && winner == triangles.Second {
			r, _ := Of(t.Context(), &search, game)
			if got := r.Summary(triangles.First, names); !strings.Contains(got, "opening alone") || !strings.Contains(got, "Ann played the rest well") {
				t.Errorf("%v: %s", game, got)
			}
			if InOpening(game.Until(r.Opening).Board()) || !InOpening(game.Until(r.Opening-1).Board()) || len(r.Forecast) == 0 {
				t.Errorf("%v: the opening is %d lines, and then comes %v", game, r.Opening, r.Forecast)
			}
			return
		}
	}
	t.Error("the second player never won")
}

func TestALargeBoardIsJudgedFromWhereItsEndingIsExact(t *testing.T) {
	for _, size := range []triangles.Size{{Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}} {
		game := duel(t, size, nil, rand.New(rand.NewPCG(1, 0)), bots.Greedy, bots.Greedy)
		r, err := Of(t.Context(), new(solver.Solver), game)
		if err != nil || r.From == 0 || r.From > 2*game.Len()/3 || r.Opening < r.From {
			t.Fatalf("%v: exact from %d of %d (%v)", size, r.From, game.Len(), err)
		}
		if value, _ := new(solver.Solver).Value(t.Context(), game.Until(r.From+4).Board()); r.Margins[r.From+4] != Lead(game.Until(r.From+4).Board(), value) {
			t.Errorf("%v: the margins are %v", size, r.Margins)
		}
		if got := r.Summary(triangles.First, names); !strings.HasPrefix(got, fmt.Sprint("The ending is exact after line ", r.From)) {
			t.Errorf("%v: %s", size, got)
		}
	}
}

// BenchmarkLargeReview reviews Greedy's games, each with a new solver.
func BenchmarkLargeReview(b *testing.B) {
	for _, side := range []int{5, 6, 7} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			chance, exact, lines := rand.New(rand.NewPCG(1, 0)), 0, 0
			for b.Loop() {
				game := duel(b, triangles.Size{Rows: side, Cols: side}, nil, chance, bots.Greedy, bots.Greedy)
				r, _ := Of(b.Context(), new(solver.Solver), game)
				exact, lines = exact+game.Len()-r.From, lines+game.Len()
			}
			b.ReportMetric(100*float64(exact)/float64(lines), "%-exact")
		})
	}
}

func TestWhatTheCoachSaysOfHardCases(t *testing.T) {
	var search solver.Solver
	for _, c := range []struct{ game, reason, better string }{
		{"2232,2011,3021,0112,2333,1122,1323,1001,1203,0001,0010,2131,3031,1223,0313", "hand-back, Ann must open a long chain", "Ann takes"},
		{"1112,1021,1001,0203,2223,2131,1222", "It also leaves Ann to open the first long chain.", "and must open a long chain of 3"},
		{"2030,1112,0001,2213,2132,2233,1021,1203,0102,0010", "end with 3 long chains and not 2", "Long chains now: 3, 5, 5."},
	} {
		game, _ := triangles.ParseGame(c.game)
		last := game.Moves()[game.Len()-1]
		m, _ := Judge(t.Context(), &search, game.Until(game.Len()-1), last.Line)
		var called [2]string
		called[last.Player], called[last.Player.Other()] = "Ann", "Bo"
		reason, steps := m.Reason("Ann", "Bo"), fmt.Sprint(m.Steps(m.Remedy, called))
		if !strings.Contains(reason, c.reason) || !strings.Contains(steps, c.better) {
			t.Errorf("%s: %s\n%s", c.game, reason, steps)
		}
	}
}
