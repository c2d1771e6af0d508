package solver

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/triangles"
)

var games = flag.Int("games", 60, "random games for each board in the comparisons with an unpruned search")

// unpruned is plain minimax over every legal line. It knows none of the solver's rules.
type unpruned struct {
	grid  grid
	known map[lines]int
}

func (u unpruned) value(p lines) int {
	best, known := u.known[p]
	if known {
		return best
	}
	for line := range u.grid.legal(p).each {
		if value := u.after(p, line); !known || value > best {
			best, known = value, true
		}
	}
	u.known[p] = best
	return best
}

func (u unpruned) after(p, line lines) int {
	if closes := p.with(line).closed() - p.closed(); closes > 0 {
		return closes + u.value(p.with(line))
	}
	return -u.value(p.with(line))
}

// randomPosition plays until few lines are left. Careful games make chains and loops; careless ones
// leave many triangles on offer at once.
func randomPosition(size triangles.Size, linesLeft int, rng *rand.Rand) triangles.Board {
	board, _ := triangles.NewBoard(size)
	care := rng.IntN(3) * 20
	for legal := board.Legal(); len(legal) > linesLeft; legal = board.Legal() {
		next, _, _ := board.Draw(legal[rng.IntN(len(legal))])
		for range care {
			if other, _, _ := board.Draw(legal[rng.IntN(len(legal))]); OnOffer(other) < OnOffer(next) {
				next = other
			}
		}
		board = next
	}
	return board
}

func TestAgainstAnUnprunedSearch(t *testing.T) {
	var s Solver
	rng, leaves := rand.New(rand.NewPCG(1, 2)), map[int]int{}
	for _, size := range []triangles.Size{{Rows: 3, Cols: 3}, {Rows: 3, Cols: 5}, {Rows: 4, Cols: 4}, {Rows: 7, Cols: 6}} {
		for range *games {
			board, u := randomPosition(size, 10+rng.IntN(7), rng), unpruned{gridOf(size), map[lines]int{}}
			checkEveryLine(t, &s, board, u)
			checkEachPruningRule(t, size, u, leaves)
		}
	}
	if len(leaves) != 3 {
		t.Errorf("the positions lack a kind of offer: %v", leaves)
	}
}

func checkEveryLine(t *testing.T, s *Solver, board triangles.Board, u unpruned) {
	p := positionOf(board)
	rated, _ := s.Moves(t.Context(), board)
	for _, r := range rated {
		if want := u.after(p, lineOf(r.Line)); r.Value != want {
			t.Fatalf("%v %x: %v is worth %d, not %d", board.Size(), p, r.Line, want, r.Value)
		}
	}
	best, _ := s.Best(t.Context(), board)
	if want := slices.DeleteFunc(rated, func(r Rated) bool { return r.Value < u.value(p) }); !slices.Equal(best, want) {
		t.Fatalf("%v %x: the best lines are %v, not %v", board.Size(), p, want, best)
	}
	if value, _ := s.Value(t.Context(), board); value != u.value(p) {
		t.Fatalf("%v %x is worth %d, not %d", board.Size(), p, u.value(p), value)
	}
}

// checkEachPruningRule tries each rule alone, on every position that the unpruned search has passed through.
func checkEachPruningRule(t *testing.T, size triangles.Size, u unpruned, leaves map[int]int) {
	g, values := u.grid, map[uint64]int{}
	for p, value := range u.known {
		if g.captures(p) != (lines{}) {
			if hash(p)%32 != 0 { // there are too many to check them all quickly
				continue
			}
			if o := g.offerIn(p); worth(o, u.value(o.quiet)) != value {
				t.Fatalf("two plans: %x is worth %d, but offers %+v", p, value, o)
			}
			continue
		}
		key := hash(p)
		if size == triangles.Standard() {
			key = standardImages().key(p)
		}
		if twin, seen := values[key]; seen && twin != value {
			t.Fatalf("keys: %x is worth %d, and its twin %d", p, value, twin)
		}
		values[key] = value
		checkOffers(t, u, p, leaves)
	}
}

// checkOffers tries each line of a quiet position, and counts the kinds of offer.
func checkOffers(t *testing.T, u unpruned, p lines, leaves map[int]int) {
	g := u.grid
	for line := range g.legal(p).each {
		o := g.offerAfter(p, line)
		leaves[o.leave]++
		if safe := line.without(g.safe(p)) == (lines{}); safe != (o.count == 0) {
			t.Fatalf("safe lines: %x in %x offers %d", line, p, o.count)
		}
		if got := u.value(p.with(line)); worth(o, u.value(o.quiet)) != got || o.leave > 0 && got < o.count-o.leave {
			t.Fatalf("counting runs: %x in %x is worth %d, but offers %+v", line, p, got, o)
		}
	}
}

func TestIndependentlySolvedPositions(t *testing.T) { checkSolvedPositions(t, &Solver{}) }

// These share one solver, since searching the opening is most of the work of each.
func TestWithoutTheBook(t *testing.T) {
	s := &Solver{NoBook: true}
	t.Run("a cancelled search leaves no wrong values", func(t *testing.T) { checkCancelling(t, s) })
	t.Run("independently solved positions", func(t *testing.T) { checkSolvedPositions(t, s) })
	t.Run("the book is whole and agrees with the search", func(t *testing.T) { checkBook(t, s) })
}

func checkSolvedPositions(t *testing.T, s *Solver) {
	data, err := os.ReadFile("testdata/positions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		columns := strings.Fields(row)
		game, _ := triangles.ParseGame(columns[0])
		rated, _ := s.Moves(t.Context(), game.Board())
		want := strings.Split(columns[2], ",")
		slices.Sort(want)
		got := make([]string, len(rated))
		for i, r := range rated {
			got[i] = fmt.Sprintf("%v=%d", r.Line, r.Value)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", columns[0], got, want)
		}
	}
}

func checkBook(t *testing.T, s *Solver) {
	keys, values := openedBook()
	positions := bookPositions()
	if len(book) > 500_000 || len(keys) != len(positions) {
		t.Fatalf("the book has %d bytes and %d of %d positions; run go generate", len(book), len(keys), len(positions))
	}
	s.begin(t.Context(), triangles.Standard())
	for i := 0; i < len(keys); i += 401 {
		if want := s.quietValue(positions[keys[i]]); int(values[i]) != want {
			t.Errorf("%x is listed as %d, not %d", positions[keys[i]], values[i], want)
		}
	}
}

// checkCancelling needs a solver that has searched nothing yet.
func checkCancelling(t *testing.T, s *Solver) {
	ctx, cancel := context.WithCancel(t.Context())
	s.Progress = func(int64) { cancel() }
	if _, err := s.Value(ctx, triangles.Game{}.Board()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if value, err := s.Value(t.Context(), triangles.Game{}.Board()); value != 2 || err != nil {
		t.Errorf("then got %d, %v", value, err)
	}
}

func TestLargeBoardsAreEstimatedAndThenExact(t *testing.T) {
	var s Solver
	game, _ := triangles.ParseGame("7x7:0001,0010")
	early, err := s.Analyse(t.Context(), game.Board(), 20*time.Millisecond)
	if err != nil || early.Exact || len(early.Moves) != 154 {
		t.Errorf("the opening: exact %v, %d moves, %v", early.Exact, len(early.Moves), err)
	}
	if late, _ := s.Analyse(t.Context(), randomPosition(game.Board().Size(), 30, rand.New(rand.NewPCG(1, 1))), time.Minute); !late.Exact {
		t.Error("the ending is an estimate")
	}
}

func BenchmarkEmptyBoardWithoutBook(b *testing.B) {
	for b.Loop() {
		s := Solver{NoBook: true}
		if _, err := s.Value(b.Context(), triangles.Game{}.Board()); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(s.Searched()), "positions")
	}
}

// It plays the largest board against itself, and reports how many triangles are open when values become exact.
func BenchmarkExactEndingOn7x7(b *testing.B) {
	var s Solver
	for b.Loop() {
		board, _ := triangles.NewBoard(triangles.Size{Rows: 7, Cols: 7})
		for {
			analysis, _ := s.Analyse(b.Context(), board, time.Second)
			if analysis.Exact {
				b.ReportMetric(float64(board.Open()), "open")
				break
			}
			board, _, _ = board.Draw(analysis.Moves[0].Line)
		}
	}
}
