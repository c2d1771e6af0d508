package review

import (
	"cmp"
	"context"
	"fmt"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// Review is the verdict on every line of a game.
type Review struct {
	Game triangles.Game
	// Margins holds the first player's final margin with best play: at the start, and then after each line.
	Margins []int
	// Mistakes has an entry for each line, which is nil for a best one.
	Mistakes []*Mistake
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

// Of reviews a game on a solved board. It fails only when ctx ends.
func Of(ctx context.Context, search *solver.Solver, game triangles.Game) (r Review, err error) {
	r = Review{Game: game, Mistakes: make([]*Mistake, game.Len())}
	r.Margins, err = Margins(ctx, search, game)
	for i := game.Len() - 1; i >= 0 && err == nil; i-- {
		r.Mistakes[i], err = Judge(ctx, search, game.Until(i), game.Moves()[i].Line)
	}
	return r, err
}

// Decisive counts from 1 to the last line that changed the result with best play. It is 0 if none did.
func (r Review) Decisive() int { return r.lastSwing(r.Game.Len()) }

func (r Review) lastSwing(lines int) int {
	for lines > 0 && cmp.Compare(r.Margins[lines], 0) == cmp.Compare(r.Margins[lines-1], 0) {
		lines--
	}
	return lines
}

// Story says who should have won, and which line decided the game. names are by player.
func (r Review) Story(names [2]string) string {
	n, decided := r.Decisive(), "decided it"
	if n == 0 {
		return r.Prospects(names)
	}
	if !r.Game.Board().Over() {
		decided = "has decided it so far"
	}
	mistake := r.Mistakes[n-1]
	return fmt.Sprintf("%s Line %d %s: %s turned %s.", r.Prospects(names), n, decided, names[mistake.Player()], mistake.Swing())
}

// Prospects is the story's first sentence: who should have won, and what had become of that before the decisive line.
func (r Review) Prospects(names [2]string) string {
	start, n := "With best play from the start, "+r.Outcome(0, names), r.Decisive()
	switch {
	case r.Game.Len() > 0 && n == 0:
		return start + ", and no line changed that result."
	case n > 0 && cmp.Compare(r.Margins[n-1], 0) != cmp.Compare(r.Margins[0], 0):
		earlier := r.lastSwing(n - 1)
		return fmt.Sprintf("%s, but after line %d %s.", start, earlier, r.Outcome(earlier, names))
	}
	return start + "."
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

// Swing says what a mistake did to its player's result, as in "a tie into a loss". It is empty if that stayed the same.
func (m Mistake) Swing() string {
	result := func(score int) string {
		return [...]string{"a loss", "a tie", "a win"}[1+cmp.Compare(2*score, m.Before.Board().Size().Triangles())]
	}
	punished, best := m.Scores()
	if result(punished) == result(best) {
		return ""
	}
	return result(best) + " into " + result(punished)
}
