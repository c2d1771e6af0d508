package review

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/internal/cases"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
)

func TestReviewsAgreeWithAnotherSolver(t *testing.T) {
	type reviewed struct {
		Game     string
		Margins  []int
		Decisive int
	}
	var search solver.Solver
	for _, want := range cases.Load[reviewed](t, "testdata/games.jsonl") {
		game, _ := triangles.ParseGame(want.Game)
		got, err := Of(t.Context(), &search, game)
		if err != nil || !slices.Equal(got.Margins[1:], want.Margins) || got.Decisive() != want.Decisive {
			t.Fatalf("%v: margins %v, decided by %d (%v)", game, got.Margins, got.Decisive(), err)
		}
		for i, mistake := range got.Mistakes {
			if changed := got.Margins[i] != got.Margins[i+1]; changed != (mistake != nil) {
				t.Errorf("%v: line %d has the verdict %v", game, i+1, mistake)
			}
		}
	}
}

func TestStories(t *testing.T) {
	var search solver.Solver
	for text, want := range map[string]string{
		"-":    "With best play from the start, Ann wins 10–8.",
		"0011": "With best play from the start, Ann wins 10–8, and no line changed that result.",
		"0001": "With best play from the start, Ann wins 10–8. Line 1 has decided it so far: Ann turned a win into a tie.",

		"0011,0313,3021,3122,0112": "With best play from the start, Ann wins 10–8, but after line 3 it is a tie, 9–9. Line 5 has decided it so far: Ann turned a tie into a loss.",
	} {
		game, _ := triangles.ParseGame(text)
		if r, _ := Of(t.Context(), &search, game); r.Story([2]string{"Ann", "Bo"}) != want {
			t.Errorf("%s: %s", text, r.Story([2]string{"Ann", "Bo"}))
		}
	}
}

// takeable counts by the rules alone, so that the coach's facts are not checked by the code that found them.
func takeable(b triangles.Board) int {
	for _, line := range b.Legal() {
		if after, closed, _ := b.Draw(line); len(closed) > 0 {
			return len(closed) + takeable(after)
		}
	}
	return 0
}

func hasSafeLine(b triangles.Board) bool {
	return slices.ContainsFunc(b.Legal(), func(line triangles.Line) bool {
		after, _, _ := b.Draw(line)
		return takeable(after) == 0
	})
}

// turnEnds returns the positions before and after the line that ends the first turn of some moves, and the moves that follow.
func turnEnds(b triangles.Board, moves []triangles.Move) (before, after triangles.Board, rest []triangles.Move) {
	for i, move := range moves {
		if len(move.Closed) == 0 {
			return b, move.After, moves[i+1:]
		}
		b = move.After
	}
	return b, b, nil
}

func longChainOpener(b triangles.Board, moves []triangles.Move) (opener triangles.Player, size int, forced bool) {
	for _, move := range moves {
		if takeable(b) == 0 && takeable(move.After) >= 3 {
			return move.Player, takeable(move.After), !hasSafeLine(b)
		}
		b = move.After
	}
	return 0, 0, false
}

// untrue returns the first claim of a mistake's reason that does not hold.
func untrue(m Mistake) string {
	b, played, better := m.Before.Board(), m.Punishment[0], m.Remedy[0]
	why := m.Why("Ann", "Bo")
	says := func(format string, args ...any) bool { return strings.Contains(why, fmt.Sprintf(format, args...)) }
	claims := map[string]bool{}
	switch m.Cause {
	case Untaken:
		claims["they could be taken"] = takeable(b) > 0 && says("leaves %d triangle", takeable(b)) && len(better.Closed) > 0
		claims["the other can take them"] = len(played.Closed) == 0 && takeable(played.After) >= takeable(b)
		claims["so many more"] = says("Bo %d more", takeable(played.After)-takeable(b)) == (takeable(played.After) > takeable(b))
	case Gift:
		given, needed := takeable(played.After), takeable(better.After)
		claims["so many are given"] = played.After.Turn() != m.Player() && (says("of %d for Bo", given) || says("Bo %d triangle", given))
		claims["fewer would do"] = better.After.Turn() != m.Player() && needed < given && (says("giving %d was", needed) || needed == 0 && says("a safe line"))
		claims["a loop has at least four"] = !says("loop") || given >= 4 && given%2 == 0
	case TookAll:
		before, after, rest := turnEnds(b, m.Remedy)
		claims["best play leaves so many"] = takeable(before) == takeable(after) && says("last %s ", map[int]string{2: "two", 4: "four"}[takeable(after)])
		next, _, _ := turnEnds(after, rest)
		claims["the other moves after them"] = next.Turn() != m.Player() && !next.Over()
		claims["and opens a chain"] = !says("open the next") || !hasSafeLine(next)
		before, _, _ = turnEnds(b, m.Punishment)
		claims["all were taken"] = len(played.Closed) > 0 && takeable(before) == 0
	case WrongEnd:
		before, after, _ := turnEnds(played.After, m.Punishment[1:])
		claims["the pair is handed back"] = before == played.After && takeable(before) == 2 && takeable(after) == 2
		claims["the better line offers two"] = takeable(better.After) == 2
		for _, line := range better.After.Legal() {
			claims["which cannot be handed back by "+line.String()] = HandsBack(better.After, line) == 0
		}
	case LongChain:
		opener, size, forced := longChainOpener(b, m.Punishment)
		claims["it falls to the mover"] = opener == m.Player() && size == m.Size && forced && says("falls to Ann")
		opener, _, forced = longChainOpener(b, m.Remedy)
		claims["or else to the other"] = opener != m.Player() && forced && says("that to Bo")
		_, earlier, _ := longChainOpener(m.Before.Until(0).Board(), m.Before.Moves())
		claims["it is the first"] = says("first long") == (earlier == 0)
		claims["so many are given up"] = !says("Giving away") || says("away %d triangle", takeable(better.After))
	case Deep:
		punished, best := m.Scores()
		claims["those are the scores"] = says("Ann falls from %d to %d.", best, punished)
		claims["nothing is given yet"] = !says("gives nothing") || takeable(played.After) == 0
	}
	for claim, holds := range claims {
		if !holds {
			return claim
		}
	}
	return ""
}

var reasons = flag.Int("reasons", 1500, "mistakes whose reasons are checked")

func TestEveryFactInAReasonIsTrue(t *testing.T) {
	var search solver.Solver
	chance := rand.New(rand.NewPCG(7, 0))
	causes, judged := map[Cause]int{}, 0
	for games := 0; judged < *reasons; games++ {
		var game triangles.Game
		for !game.Board().Over() {
			b := game.Board()
			player := bots.Bot{Level: bots.Greedy, Chance: chance}
			next, _ := player.Choose(t.Context(), game)
			for _, line := range []triangles.Line{next, b.Legal()[chance.IntN(len(b.Legal()))]} {
				if game.Len() < 8 && games >= *reasons/400 { // openings are slow to judge
					break
				}
				m, _ := Judge(t.Context(), &search, game, line)
				if m == nil {
					continue
				}
				judged++
				causes[m.Cause]++
				expectBestPlay(t, &search, *m)
				if claim := untrue(*m); claim != "" {
					t.Fatalf("after %v, %v: %q, but it is not so that %s", game, line, m.Why("Ann", "Bo"), claim)
				}
			}
			game, _ = game.Play(next)
		}
	}
	t.Log("by cause:", causes)
	for cause := Deep; cause <= LongChain; cause++ {
		if causes[cause] < 10 {
			t.Errorf("cause %d was given only %d times", cause, causes[cause])
		}
	}
}

// expectBestPlay checks that the two continuations end with the solver's values, which only best play does all the way.
func expectBestPlay(t *testing.T, search *solver.Solver, m Mistake) {
	t.Helper()
	lead := func(b triangles.Board) int {
		value, _ := search.Value(t.Context(), b)
		return Lead(b, value)
	}
	for start, moves := range map[triangles.Board][]triangles.Move{m.Before.Board(): m.Remedy, m.Punishment[0].After: m.Punishment} {
		for _, move := range moves {
			if lead(move.After) != lead(start) {
				t.Fatalf("after %v, %v is not best play", m.Before, move.Line)
			}
		}
		if !moves[len(moves)-1].After.Over() || len(m.Point(moves)) == 0 || m.Lost() <= 0 {
			t.Fatalf("after %v, %v is not played out, or loses nothing", m.Before, m.Played())
		}
	}
}

// BenchmarkReview reviews games of random lines, which have the most mistakes, each with a new solver.
func BenchmarkReview(b *testing.B) {
	for _, level := range []bots.Level{bots.Random, bots.Greedy} {
		b.Run(level.String(), func(b *testing.B) {
			player, slowest := bots.Bot{Level: level, Chance: rand.New(rand.NewPCG(1, 0))}, 0.0
			for b.Loop() {
				var game triangles.Game
				for !game.Board().Over() {
					line, _ := player.Choose(b.Context(), game)
					game, _ = game.Play(line)
				}
				start := time.Now()
				_, _ = Of(b.Context(), new(solver.Solver), game)
				slowest = max(slowest, time.Since(start).Seconds())
			}
			b.ReportMetric(1000*slowest, "slowest-ms")
		})
	}
}
