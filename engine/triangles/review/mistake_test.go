package review

import (
	"flag"
	"fmt"
	"maps"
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

// untrue returns the first claim of a mistake's reason that does not hold.
func untrue(m Mistake) string {
	b, played, better := m.Before.Board(), m.Punishment[0], m.Remedy[0]
	why := m.Why("Ann", "Bo")
	says := func(format string, args ...any) bool { return strings.Contains(why, fmt.Sprintf(format, args...)) }
	now, then := recount(b, m.Punishment), recount(b, m.Remedy)
	claims := map[string]bool{
		"so many are given up":    !says("Giving away") || says("away %d triangle", takeable(better.After)),
		"the count is the play's": strings.HasPrefix(strings.Join(now.turns, ", "), m.Count(m.Punishment).String()),
		"so is the better count":  strings.HasPrefix(strings.Join(then.turns, ", "), m.Count(m.Remedy).String()),
	}
	switch m.Cause {
	case Untaken:
		claims["they could be taken"] = takeable(b) > 0 && says("leaves %d triangle", takeable(b)) && len(better.Closed) > 0
		claims["the other can take them"] = len(played.Closed) == 0 && takeable(played.After) >= takeable(b)
		claims["so many more"] = says("%d more to Bo", takeable(played.After)-takeable(b)) == (takeable(played.After) > takeable(b))
	case Gift:
		given, needed := takeable(played.After), takeable(better.After)
		claims["so many are given"] = played.After.Turn() != m.Player() && (says("of %d for Bo", given) || says("offers %d triangle", given))
		claims["fewer would do"] = better.After.Turn() != m.Player() && needed < given && (says("giving %d was", needed) || needed == 0 && says("a safe line"))
		claims["the long chain falls to the mover"] = !says("It also leaves Ann") || now.long[0].by == m.Player() && then.long[0].by != m.Player()
		claims["a loop has at least four"] = !says("loop") || given >= 4 && given%2 == 0
	case TookAll:
		before, after, rest := turnEnds(b, m.Remedy)
		claims["best play leaves so many"] = takeable(before) == takeable(after) && says("last %s ", spelled(takeable(after)))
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
	case Order:
		before, after, _ := turnEnds(b, m.Remedy)
		claims["best play leaves so many"] = takeable(before) == takeable(after) && says("last %s ", spelled(takeable(after)))
		claims["both lines take"] = len(played.Closed) > 0 && len(better.Closed) > 0
		claims["those are what the line takes from"] = played.After.Has(played.Line) && !before.Has(played.Line)
	case Overpaid:
		before, _, _ := turnEnds(b, m.Remedy)
		back := takeable(played.After) - m.Lost()
		claims["so many are left"] = takeable(b) == takeable(played.After) && says("last %s.", spelled(takeable(b)))
		claims["best play takes them"] = takeable(before) == 0
		claims["so many come back"] = says("only %d back", back) || back <= 0 && says("nothing back")
	case LoopFirst:
		claims["so many are given"] = says("chain of %d ", takeable(played.After))
		claims["a loop takes a line fewer"] = linesToTake(better.After) == takeable(better.After)-1 && linesToTake(played.After) == takeable(played.After)
	case Deep:
		punished, best := m.Scores()
		claims["those are the scores"] = says("Ann falls from %d to %d.", best, punished)
		claims["nothing is given yet"] = !says("gives nothing") || takeable(played.After) == 0
	}
	maps.Copy(claims, countedClaims(m, now, then, says))
	for claim, holds := range claims {
		if !holds {
			return claim
		}
	}
	return ""
}

// countedClaims are those of the reasons that compare the count now with the one after the better line.
func countedClaims(m Mistake, now, then recounted, says func(string, ...any) bool) map[string]bool {
	numbers := numbersIn(strings.Replace(m.Reason("Ann", "Bo"), m.betterLine(), "", 1))
	claims := map[string]bool{}
	switch m.Cause {
	case LongChain:
		first, instead := now.long[0], then.long[0]
		claims["it falls to the mover"] = first.by == m.Player() && says("of %d.", first.size) && says("Ann must") == first.forced
		claims["or else to the other"] = instead.by != m.Player() && says("that to Bo")
		safe := len(slices.DeleteFunc(slices.Clone(now.turns[:first.turn]), func(turn string) bool { return turn != "safe" }))
		claims["so many are long"] = !says("end with") || says("end with %d long", then.chains) && says("and not %d", now.chains)
		claims["so many are safe"] = strings.HasPrefix(m.Reason("Ann", "Bo"), fmt.Sprint("After ", safe, " safe line")) == (safe > 0)
		claims["those are the turns"] = first.turn >= 10 || says("on: %s. ", strings.Join(now.turns[:first.turn], ", "))
	case LastChain:
		claims["it falls to the mover"] = now.last().by == m.Player() && says("Ann must open it: %d for Bo", now.last().size)
		claims["or else to the other"] = then.last().by != m.Player() && says("that to Bo")
		claims["it is taken whole"] = !slices.ContainsFunc(now.turns[now.last().turn:], func(turn string) bool { return strings.HasPrefix(turn, "leave") })
	case Price, ChainSize:
		taker := now.last().by.Other()
		name := map[bool]string{true: "Ann", false: "Bo"}[taker == m.Player()]
		claims["the same player gets it"] = then.last().by == now.last().by && says("goes to %s either", name)
		want := []int{now.last().size, then.last().size}
		if m.Cause == Price {
			want = slices.DeleteFunc([]int{now.paid[taker], then.paid[taker]}, func(paid int) bool { return paid == 0 })
		}
		claims["those are the numbers"] = slices.Equal(numbers, want)
	case ShortGifts:
		giver := m.Player()
		if says("Bo now has to give Ann") {
			giver = giver.Other()
		}
		want := slices.DeleteFunc([]int{now.short[giver], then.short[giver]}, func(given int) bool { return given == 0 })
		claims["those are the gifts"] = slices.Equal(numbers, want)
	}
	return claims
}

var reasons = flag.Int("reasons", 700, "mistakes whose reasons are checked")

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
			for _, line := range linesToJudge(b, next, chance) {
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
				if judged%10 == 0 { // their captions are slow to make
					expectSteps(t, *m)
				}
				if claim := untrue(*m); claim != "" {
					t.Fatalf("after %v, %v: %q, but it is not so that %s", game, line, m.Why("Ann", "Bo"), claim)
				}
			}
			game, _ = game.Play(next)
		}
	}
	t.Log("by cause:", causes)
	for _, cause := range []Cause{Untaken, Gift, TookAll, Order, Overpaid, WrongEnd, LoopFirst, LongChain, LastChain, Price, ChainSize, ShortGifts, Deep} {
		if causes[cause] < 3 {
			t.Errorf("cause %s was given only %d times", cause, causes[cause])
		}
	}
}

// linesToJudge are Greedy's line, any line, and one that would hand triangles back, which chance seldom finds.
func linesToJudge(b triangles.Board, greedy triangles.Line, chance *rand.Rand) []triangles.Line {
	legal := b.Legal()
	lines := []triangles.Line{greedy}
	if chance.IntN(4) == 0 {
		lines = append(lines, legal[chance.IntN(len(legal))])
	}
	if i := slices.IndexFunc(legal, func(line triangles.Line) bool { return HandsBack(b, line) > 0 }); i >= 0 {
		lines = append(lines, legal[i])
	}
	return lines
}

// expectSteps checks that the steps go forward to the end of the point, and that each tells truly who took how many.
func expectSteps(t *testing.T, m Mistake) {
	t.Helper()
	for _, moves := range [][]triangles.Move{m.Punishment, m.Remedy} {
		steps := m.Steps(moves, names)
		for i, step := range steps[1:] {
			drawn := moves[steps[i].Lines:step.Lines]
			who, taken := names[drawn[0].Player], len(closedBy(drawn))
			oneTurn := drawn[0].Player == drawn[len(drawn)-1].Player
			if !oneTurn || !strings.HasPrefix(step.Caption, who) || strings.HasPrefix(step.Caption, fmt.Sprint(who, " takes ", taken)) != (taken > 0) {
				t.Fatalf("after %v, %v: step %d says %q", m.Before, m.Played(), i+1, step.Caption)
			}
		}
		if steps[len(steps)-1].Lines != len(m.Point(moves)) {
			t.Fatalf("after %v, %v: the steps stop short", m.Before, m.Played())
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
