package course_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// A fact describes a position, or what follows from it after some lines.
type fact func(t *testing.T, game triangles.Game) string

var judge solver.Solver

func after(lines string, f fact) fact {
	return func(t *testing.T, game triangles.Game) string {
		game, err := triangles.ParseGame(game.String() + "," + lines)
		if err != nil {
			t.Fatal(err)
		}
		return f(t, game)
	}
}

func names[T any](all []T) string { return strings.Trim(fmt.Sprint(all), "[]") }

func best(t *testing.T, game triangles.Game) string {
	analysis, _ := judge.Analyse(t.Context(), game.Board(), 0)
	return names(analysis.Best())
}

func safe(_ *testing.T, game triangles.Game) string { return names(chains.Safe(game.Board())) }

func mover(_ *testing.T, game triangles.Game) string { return game.Board().Turn().String() }

func offered(_ *testing.T, game triangles.Game) string {
	return fmt.Sprint(solver.OnOffer(game.Board()))
}

func offeredByBest(t *testing.T, game triangles.Game) string {
	var sizes []string
	for line := range strings.FieldsSeq(best(t, game)) {
		sizes = append(sizes, after(line, offered)(t, game))
	}
	return names(sizes)
}

func closed(_ *testing.T, game triangles.Game) string {
	return fmt.Sprint(len(game.Moves()[game.Len()-1].Closed))
}

// shown lists the chains that the board draws, shortest first.
func shown(_ *testing.T, game triangles.Game) string {
	all := chains.Of(game.Board())
	slices.SortStableFunc(all, func(a, b chains.Chain) int { return len(a.Triangles) - len(b.Triangles) })
	var words []string
	for _, chain := range all {
		word := fmt.Sprint(len(chain.Triangles))
		if chain.Loop {
			word += "-loop"
		} else if chain.Open {
			word += "-open"
		}
		words = append(words, word)
	}
	return names(words)
}

// bestPlay is the last line that was drawn, and best play after it.
func bestPlay(t *testing.T, game triangles.Game) []triangles.Move {
	moves, err := review.PlayOut(t.Context(), &judge, game.Until(game.Len()-1), game.Moves()[game.Len()-1].Line)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// gifts lists what each turn leaves to be taken, from the turn of the last line on. So the learner's are the first, the third and so on.
func gifts(t *testing.T, game triangles.Game) string {
	var sizes []int
	for _, move := range bestPlay(t, game) {
		if len(move.Closed) == 0 {
			sizes = append(sizes, solver.OnOffer(move.After))
		}
	}
	return names(sizes)
}

// score is the final one with best play, with that of the last line's player first.
func score(t *testing.T, game triangles.Game) string {
	moves := bestPlay(t, game)
	return scoreFor(moves[0].Player, moves[len(moves)-1].After)
}

func scoreFor(p triangles.Player, b triangles.Board) string {
	return fmt.Sprintf("%d–%d", b.Score(p), b.Score(p.Other()))
}

// claim is some of a step's words, and the fact behind them.
type claim struct {
	step  int
	words string
	fact  fact
	is    string
}

var claims = map[string][]claim{
	"closing": {
		{1, "It is yours", after("1001", closed), "1"},
		{2, "two triangles with one line", after("0011", closed), "2"},
		{3, "all six", shown, "6-open"},
		{3, "this game is yours", after("1122", score), "7–1"},
	},
	"diagonals": {
		{1, "closes the top right corner", best, "0112"},
		{1, "The other would have closed nothing", after("1102", closed), "0"},
		{2, "a triangle that the diagonal did make", best, "0111 1011"},
		{3, "either way", best, "1021 2011"},
		{3, "closes one triangle", after("1021", closed), "1"},
		{3, "leaves the other a line short", after("2011", offered), "1"},
	},
	"safe-lines": {
		{1, "three safe lines", safe, "1122 2112 2122"},
		{2, "the only safe line", safe, "0212"},
		{2, "no safe line left", after("0212", safe), ""},
		{3, "the last safe line", safe, "2030"},
		{3, "makes the other give first", after("2030", safe), ""},
	},
	"chains": {
		{1, "every open chain", shown, "3-open 4-open"},
		{2, "No safe line is left", safe, ""},
		{2, "took one, and then had to open the long chain", after("1020", gifts), "1 6"},
	},
	"smallest-gift": {
		{1, "No safe line is left", safe, ""},
		{1, "a long one has been opened for you", after("2333", gifts), "1 6 2 7"},
		{2, "The corner was a chain of one", after("0203", offered), "1"},
		{3, "in its middle", best, "0212"},
		{3, "take both, and then open the long chain", after("0212", gifts), "2 7"},
		{3, "can hand it back", after("0102", gifts), "2 2 7"},
	},
	"last-two": {
		{1, "Two given, five gained", after("1323", gifts), "2 5"},
		{1, "draw again and open the chain of five", after("1213", gifts), "5"},
		{2, "the chain of seven", after("1011", gifts), "2 7"},
		{3, "Each long chain but the last cost you two", after("0001", gifts), "2 3 2 5"},
	},
	"loops": {
		{1, "the loop or the chain", shown, "4-loop 5"},
		{1, "but not both", after("0111", gifts), "4 4 5"},
		{2, "Four given, nine gained", after("1112", gifts), "4 9"},
		{3, "leaving four would gain you only three", shown, "3 4-open"},
	},
	"two-chains": {
		{1, "Two chains are open, and a long one is waiting", shown, "1-open 2-open 6"},
		{1, "Take the single triangle", best, "0313"},
		{1, "then leave the pair", after("0313", gifts), "2 6"},
		{2, "Two pairs are open", shown, "2-open 2-open 6"},
		{2, "the pair that cannot be left", best, "1011"},
		{2, "lacks only the line in its middle", after("1011", closed), "2"},
		{2, "leave the other", after("1011", gifts), "2 6"},
		{3, "A loop and a pair are both open", shown, "2-open 4-open 6"},
		{3, "Loop first", best, "0111 1121"},
		{3, "keeps control for two", after("0111", gifts), "2 6"},
		{3, "costs four in the loop", after("0212", gifts), "4 6"},
		{3, "loses 8–10", after("0212", score), "8–10"},
	},
	"control": {
		{1, "You gave the last short chain", after("0001", gifts), "1 3 2 4"},
		{2, "can be drawn in three ways", safe, "1223 1323 2213"},
		{2, "Two small gifts", after("1223", gifts), "0 1 1 5 2 5 2 6"},
		{2, "Either other line left three", after("1323", gifts), "0 1 1 2 5 2 9"},
		{2, "Either other line left three", after("2213", gifts), "0 1 1 2 5 2 9"},
		{3, "the only safe line", safe, "2122"},
		{3, "leaves you to open the first long chain", after("2122", gifts), "0 1 1 1 9"},
		{3, "one triangle for control", after("1121", gifts), "1 5 1 2 3"},
	},
	"counting": {
		{1, "No safe line is left", safe, ""},
		{1, "Three short chains", shown, "1 1 2 8"},
		{1, "the fourth opened the eight", after("0203", gifts), "1 1 2 8"},
		{2, "four safe lines", safe, "0102 0112 1102 1112"},
		{2, "A diagonal used up all four", after("0112", safe), ""},
		{2, "A diagonal used up all four", after("1102", safe), ""},
		{2, "A side leaves the other side safe", after("0102", safe), "1112"},
		{2, "A side leaves the other side safe", after("1112", safe), "0102"},
		{2, "the long chain to you", after("0102", gifts), "0 0 6 2 6"},
		{3, "the top middle cell", safe, "0102 0112 1102 1112"},
		{3, "only the two corner chains will be short", after("0112", shown), "1 1 3 3 3 3 4"},
		{3, "only the two corner chains will be short", after("0102,1112", shown), "1 1 4 6 6"},
		{3, "one from them, one from you", after("1102", gifts), "0 1 1 3 2 3 2 4 2 6"},
		{4, "your safe line", safe, "2122"},
		{4, "their small gift, and you open a long chain", after("2122", gifts), "0 1 5 2 6"},
		{4, "the bottom middle cell", best, "1121 2112"},
		{4, "Two turns became one", after("2112", gifts), "1 3 2 3 2 5"},
	},
	"long-chains": {
		{1, "You started", mover, "Player 1"},
		{1, "there is one so far", shown, "1 1 1 1 1 11"},
		{1, "at the top left", best, "1001"},
		{1, "Two is even", after("1001", shown), "1 1 1 1 3 11"},
		{2, "your opponent started", mover, "Player 2"},
		{2, "two long chains so far", shown, "1 1 2 6 6"},
		{2, "the safe line", best, "2031"},
		{2, "makes it three", after("2031", shown), "1 2 3 6 6"},
		{3, "You started", mover, "Player 1"},
		{3, "the safe line", best, "2031"},
		{3, "Two long chains", after("2031", shown), "1 1 1 1 3 4-loop 7"},
		{3, "The loop cost you four", after("2031", gifts), "0 1 1 1 1 3 2 4 4 7"},
		{4, "You started", mover, "Player 1"},
		{4, "have your two", shown, "1 1 2 5 6"},
		{4, "the bottom left cell", best, "3021"},
		{4, "could no longer change", after("3021", safe), "0313"},
		{4, "could no longer change", after("3021,0313", shown), "2 2 2 6 6"},
		{4, "Every other safe line", safe, "0313 2030 2031 3021 3031"},
		{4, "make it odd", after("0313", gifts), "0 0 1 2 3 2 6 2 6"},
		{4, "make it odd", after("2031", gifts), "0 0 1 2 3 2 6 2 6"},
		{4, "make it odd", after("2030", gifts), "0 1 0 2 3 2 6 2 6"},
		{4, "make it odd", after("3031", gifts), "0 1 0 2 3 2 6 2 6"},
	},
	"price": {
		{1, "Give one triangle in that cell", best, "0112 1112"},
		{1, "One chain of eight, with nothing to pay", after("0112", gifts), "1 8"},
		{1, "one long chain or two", after("1102", gifts), "1 4 2 4"},
		{2, "draw down between the last two cells", best, "2232 2233 3122"},
		{2, "in which they paid four", after("2232", gifts), "2 1 8 4 5"},
		{2, "the smallest gift ends 4–14", after("0203", score), "4–14"},
		{3, "one of thirteen", after("2030", gifts), "1 1 1 1 13"},
		{3, "Open the chain of seven", offeredByBest, "7 7 7 7 7 7 7 7 7"},
		{3, "keeps them apart", after("0212", gifts), "7 4 1 2 3"},
		{3, "the smallest gift ends 3–15", after("2030", score), "3–15"},
	},
}

func TestWhatTheLessonsSayIsTrue(t *testing.T) {
	for _, lesson := range course.Triangles.Lessons() {
		for i, step := range lesson.Steps {
			ofStep := slices.DeleteFunc(slices.Clone(claims[lesson.ID]), func(c claim) bool { return c.step != i+1 })
			if len(ofStep) == 0 {
				t.Errorf("nothing that %s says in step %d is checked", lesson.ID, i+1)
			}
			for _, c := range ofStep {
				is := c.fact(t, step.Begin("").(course.Attempt).Start)
				if is != c.is || !strings.Contains(step.Say+step.Do+step.Right, c.words) {
					t.Errorf("%s, step %d, should say %q of %q; the board has %q", lesson.ID, i+1, c.words, c.is, is)
				}
			}
		}
	}
}

var firstScore = regexp.MustCompile(`\d+–\d+`)

// solveFrom answers with a line, and then as the hints say.
func solveFrom(t *testing.T, attempt course.Attempt, line string) course.Attempt {
	for {
		next, err := challenge.Answer(t.Context(), attempt, line)
		if err != nil {
			t.Fatal(err)
		}
		if next.Verdict().Standing != challenge.Open {
			return next
		}
		hint, _ := next.Hint(t.Context(), 1)
		attempt, line = next, hint.Answer
	}
}

func TestAScoreInTheWordsIsTheOneOnTheBoard(t *testing.T) {
	for _, unit := range slices.Concat(course.Triangles.Lessons(), course.Triangles.Puzzles()) {
		for _, step := range unit.Steps {
			begun, said := step.Begin("").(course.Attempt), firstScore.FindString(step.Right)
			if said == "" && !begun.Finish && begun.Until != course.UntilPoint {
				continue
			}
			for line := range strings.FieldsSeq(best(t, begun.Start)) {
				end := solveFrom(t, begun, line).Game.Board()
				if got := scoreFor(begun.Player(), end); !end.Over() || got != said {
					t.Errorf("%s says %q, and after %s stops at %s", unit.ID, step.Right, line, got)
				}
			}
		}
	}
}
