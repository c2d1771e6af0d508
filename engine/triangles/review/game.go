package review

import (
	"cmp"
	"context"
	"fmt"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// Review is the verdict on every line of a game. On a board that is not solved, it covers only the ending.
type Review struct {
	Game triangles.Game
	// From is how many lines are drawn in the first position that has a verdict. It is past the end if none has.
	From int
	// Opening is how many lines were drawn while too many safe ones were left to count, or before From.
	Opening int
	// Margins holds the first player's final margin with best play: at the start, and then after each line. Those before From are 0.
	Margins []int
	// Mistakes has an entry for each line, which is nil for a best one, and before From.
	Mistakes []*Mistake
	// Forecast counts best play from the end of the opening.
	Forecast Count
}

// Margins returns a Review's Margins alone, which is quicker. It fails only when ctx ends.
func Margins(ctx context.Context, search *solver.Solver, game triangles.Game) ([]int, error) {
	margins := make([]int, game.Len()+1)
	for n := game.Len(); n >= 0; n-- { // from the end, where each position helps with the one before
		board := game.Until(n).Board()
		value, err := search.Value(ctx, board)
		if err != nil {
			return nil, err
		}
		margins[n] = Lead(board, value)
	}
	return margins, nil
}

// mostSearched limits the review of a board that is not solved, in positions, so that it takes about as long as any other.
const mostSearched = 100_000

// Of reviews a game. It fails only when ctx ends.
func Of(ctx context.Context, search *solver.Solver, game triangles.Game) (Review, error) {
	r := Review{Game: game, From: game.Len() + 1, Margins: make([]int, game.Len()+1), Mistakes: make([]*Mistake, game.Len())}
	limited := ctx
	if !solver.Solved(game.Board().Size()) {
		var release func()
		limited, release = search.Within(ctx, mostSearched)
		defer release()
	}
	for r.From > 0 { // from the end, where each position helps with the one before
		if err := r.reachBack(limited, search); err != nil {
			break
		}
	}
	r.Opening = min(r.From, game.Len())
	for r.Opening < game.Len() && InOpening(game.Until(r.Opening).Board()) {
		r.Opening++
	}
	if r.Opening < game.Len() {
		r.Forecast = forecast(ctx, search, game.Until(r.Opening))
	}
	return r, ctx.Err()
}

// reachBack adds the verdict on one earlier position, and on the line that was drawn in it.
func (r *Review) reachBack(ctx context.Context, search *solver.Solver) error {
	lines := r.From - 1
	before := r.Game.Until(lines)
	value, err := search.Value(ctx, before.Board())
	if err == nil && lines < r.Game.Len() {
		r.Mistakes[lines], err = Judge(ctx, search, before, r.Game.Moves()[lines].Line)
	}
	if err == nil {
		r.From, r.Margins[lines] = lines, Lead(before.Board(), value)
	}
	return err
}

// forecast is empty if ctx ends.
func forecast(ctx context.Context, search *solver.Solver, game triangles.Game) Count {
	line, err := Plainest(ctx, search, game.Board())
	if err != nil {
		return nil
	}
	moves, err := PlayOut(ctx, search, game, line)
	if err != nil {
		return nil
	}
	return countOf(game.Board(), moves)
}

// Until returns the review of the game's first lines.
func (r Review) Until(lines int) Review {
	r.Game, r.Margins, r.Mistakes = r.Game.Until(lines), r.Margins[:lines+1], r.Mistakes[:lines]
	r.Opening = min(r.Opening, lines)
	if r.Opening == lines {
		r.Forecast = nil
	}
	return r
}

// Knows reports whether the position after some lines has a verdict, and so the next line too.
func (r Review) Knows(lines int) bool { return lines >= r.From }

// Decisive counts from 1 to the last line that changed the result with best play. It is 0 if none did.
func (r Review) Decisive() int { return r.lastSwing(r.Game.Len()) }

func (r Review) lastSwing(lines int) int {
	for ; lines > r.From; lines-- {
		if cmp.Compare(r.Margins[lines], 0) != cmp.Compare(r.Margins[lines-1], 0) {
			return lines
		}
	}
	return 0
}

// Outcome says how the game ends with best play after some lines, as in "Ann wins 10–8".
func (r Review) Outcome(lines int, names [2]string) string {
	return Outcome(r.Game.Board().Size(), r.Margins[lines], names)
}

// Outcome says how a game ends in which the first player is ahead by some margin.
func Outcome(size triangles.Size, margin int, names [2]string) string {
	first, second := (size.Triangles()+margin)/2, (size.Triangles()-margin)/2
	switch {
	case margin > 0:
		return fmt.Sprintf("%s wins %d–%d", names[triangles.First], first, second)
	case margin < 0:
		return fmt.Sprintf("%s wins %d–%d", names[triangles.Second], second, first)
	}
	return fmt.Sprintf("it is a tie, %d–%d", first, second)
}
