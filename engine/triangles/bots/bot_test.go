package bots

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

func play(t testing.TB, search *solver.Solver, levels [2]Level, seed uint64) triangles.Game {
	var game triangles.Game
	chance := rand.New(rand.NewPCG(seed, 0))
	for !game.Board().Over() {
		line, err := Bot{levels[game.Board().Turn()], chance, search}.Choose(t.Context(), game)
		if err == nil {
			game, err = game.Play(line)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestPerfectVariesAndAlwaysEndsTenEight(t *testing.T) {
	var search solver.Solver
	games := map[string]bool{}
	for seed := range uint64(12) {
		game := play(t, &search, [2]Level{Perfect, Perfect}, seed)
		games[game.Until(5).String()] = true
		if game.Board().Score(triangles.First) != 10 {
			t.Errorf("%v did not end 10-8", game)
		}
	}
	if len(games) < 10 {
		t.Errorf("only %d openings", len(games))
	}
}

func TestPerfectSetsTrapsWhenBehind(t *testing.T) {
	var search solver.Solver
	game := play(t, &search, [2]Level{Perfect, Perfect}, 1)
	wrongReplies := func(b triangles.Board, line triangles.Line) int {
		after, _, _ := b.Draw(line)
		right, _ := search.Best(t.Context(), after)
		return len(after.Legal()) - len(right)
	}
	for i, move := range game.Moves() {
		if before := game.Until(i).Board(); i >= 5 && move.Player == triangles.Second && solver.OnOffer(before) == 0 {
			best, _ := search.Best(t.Context(), before)
			if slices.ContainsFunc(best, func(r solver.Rated) bool { return wrongReplies(before, r.Line) > wrongReplies(before, move.Line) }) {
				t.Errorf("line %d of %v is not the trickiest", i+1, game)
			}
		}
	}
}

func TestStrongErrsOnlyEarlyAndNeverByAGift(t *testing.T) {
	var search solver.Solver
	mistakes := 0
	for seed := range uint64(10) {
		game := play(t, &search, [2]Level{Strong, Strong}, seed)
		for i, move := range game.Moves() {
			analysis, _ := search.Analyse(t.Context(), game.Until(i).Board(), 0)
			if analysis.GivesAway(move.Line) > 0 {
				mistakes++
				if i > 12 || solver.OnOffer(move.After) > 0 {
					t.Errorf("line %d of %v is a blunder", i+1, game)
				}
			}
		}
	}
	if mistakes == 0 {
		t.Error("it never erred")
	}
}

// Each answer starts from an empty table, which is the worst case.
func BenchmarkPerfectsSlowestAnswer(b *testing.B) {
	var slowest time.Duration
	var seed uint64
	for b.Loop() {
		seed++
		game := play(b, nil, [2]Level{Greedy, [...]Level{Random, Greedy, Greedy}[seed%3]}, seed)
		for i := range 14 {
			start := time.Now()
			if _, err := (Bot{Perfect, rand.New(rand.NewPCG(seed, 0)), new(solver.Solver)}).Choose(b.Context(), game.Until(i)); err != nil {
				b.Fatal(err)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
}
