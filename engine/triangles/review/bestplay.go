package review

import (
	"cmp"
	"context"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// Plainest returns the best line that is easiest to learn from: one that closes the most, or else offers
// the least. The game must not be over. It fails only when ctx ends.
func Plainest(ctx context.Context, search *solver.Solver, b triangles.Board) (triangles.Line, error) {
	lines, merit := b.Legal(), map[triangles.Line]int{}
	for _, line := range lines {
		after, closed, _ := b.Draw(line)
		merit[line] = cmp.Or(len(closed), -solver.OnOffer(after))
	}
	slices.SortStableFunc(lines, func(a, b triangles.Line) int { return merit[b] - merit[a] })
	return search.FirstBest(ctx, b, lines)
}

// PlayOut returns a legal line's move, and then best play to the end of the game. It fails only when ctx ends.
func PlayOut(ctx context.Context, search *solver.Solver, game triangles.Game, line triangles.Line) ([]triangles.Move, error) {
	start := game.Len()
	game, err := game.Play(line)
	for err == nil && !game.Board().Over() {
		if line, err = Plainest(ctx, search, game.Board()); err == nil {
			game, err = game.Play(line)
		}
	}
	return game.Moves()[start:], err
}

// play is some moves, and the position before them.
type play struct {
	start triangles.Board
	moves []triangles.Move
}

func (p play) before(i int) triangles.Board {
	if i == 0 {
		return p.start
	}
	return p.moves[i-1].After
}

// endOfTurn returns the index of the move with which a turn ends, counting turns from 0.
func (p play) endOfTurn(turn int) int {
	for i, move := range p.moves {
		if len(move.Closed) == 0 {
			turn--
			if turn < 0 {
				return i
			}
		}
	}
	return len(p.moves) - 1
}

// handedBack returns how many triangles a turn ends by leaving on purpose, or 0 if it took all that it could.
func (p play) handedBack(turn int) int {
	end := p.endOfTurn(turn)
	if turn > 0 && end == p.endOfTurn(turn-1) {
		return 0 // the game ended sooner
	}
	return HandsBack(p.before(end), p.moves[end].Line)
}

// HandsBack returns how many triangles a legal line leaves on purpose, to keep control: the last two of
// a chain or four of a loop. They then fall in pairs, and nothing else is opened. For any other line it is 0.
func HandsBack(b triangles.Board, line triangles.Line) int {
	after, closed, _ := b.Draw(line)
	left := solver.OnOffer(after)
	if len(closed) > 0 || left != solver.OnOffer(b) {
		return 0
	}
	inPairs := 2*closers(after, 2) == left
	if !inPairs {
		return 0
	}
	return left
}

// closers counts the lines that close so many triangles. A cell's two diagonals count as one.
func closers(b triangles.Board, each int) int {
	found := map[triangles.Line]bool{}
	for _, line := range b.Legal() {
		if _, closed, _ := b.Draw(line); len(closed) == each && (!line.Diagonal() || !found[line.Crossing()]) {
			found[line] = true
		}
	}
	return len(found)
}
