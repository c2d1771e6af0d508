package review

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// Mistake is a line that did worse than best play, and the facts that explain it.
type Mistake struct {
	// Before is the game up to the line.
	Before triangles.Game
	// Punishment is the line and best play after it. Remedy is the same for a better line. Both go to the end of the game.
	Punishment, Remedy []triangles.Move

	Cause         Cause
	Size, Instead int

	// counts holds the whole count of the Punishment and of the Remedy, by its first line.
	counts map[triangles.Line]Count
}

// Played returns the line that was drawn.
func (m Mistake) Played() triangles.Line { return m.Punishment[0].Line }

// Better returns a best line.
func (m Mistake) Better() triangles.Line { return m.Remedy[0].Line }

// Player returns who made the mistake.
func (m Mistake) Player() triangles.Player { return m.Before.Board().Turn() }

// Scores returns the player's final score with best play: after the mistake, and after the better line.
func (m Mistake) Scores() (punished, best int) {
	final := func(moves []triangles.Move) int { return moves[len(moves)-1].After.Score(m.Player()) }
	return final(m.Punishment), final(m.Remedy)
}

// Lost returns how many triangles the mistake gave away.
func (m Mistake) Lost() int {
	punished, best := m.Scores()
	return best - punished
}

// Seen reports whether a person could have seen the mistake: it is a triangle or a gift in plain view, or came after the opening.
func (m Mistake) Seen() bool {
	inPlainView := m.Cause == Untaken || m.Cause == Gift && m.Instead == 0
	return inPlainView || !InOpening(m.Before.Board())
}

// Count returns as many turns of the Punishment or the Remedy as show the cause.
func (m Mistake) Count(moves []triangles.Move) Count {
	count := m.counts[moves[0].Line]
	if m.IsFailedSacrifice() {
		return count.ToFirstLong()
	}
	switch m.Cause {
	case Untaken, Gift:
		return count[:min(1, len(count))]
	case TookAll, Order, WrongEnd, LongChain:
		return count.ToFirstLong()
	}
	return count
}

// Later returns the turns that come after a Count.
func (m Mistake) Later(moves []triangles.Move) Count {
	return m.counts[moves[0].Line][len(m.Count(moves)):]
}

// Point returns as much of the Punishment or the Remedy as shows the cause: its Count, and the taking of what that ends by giving.
func (m Mistake) Point(moves []triangles.Move) []triangles.Move {
	p := play{m.Before.Board(), moves}
	turns := len(m.Count(moves))
	lastCounted, end := p.endOfTurn(turns-1), p.endOfTurn(turns)
	if m.Cause == Untaken && len(moves[0].Closed) > 0 {
		lastCounted, end = 0, p.endOfTurn(0)
	}
	// It stops at the last triangle, and not at the line that has to be drawn after it.
	for end > 0 && len(moves[end].Closed) == 0 && HandsBack(p.before(end), moves[end].Line) == 0 {
		end--
	}
	return moves[:max(end, lastCounted)+1]
}

// Judge explains a legal line in a position that the solver can finish. The Mistake is nil for a best line. It fails only when ctx ends.
func Judge(ctx context.Context, search *solver.Solver, before triangles.Game, line triangles.Line) (*Mistake, error) {
	b := before.Board()
	after, _, _ := b.Draw(line)
	was, err := search.Value(ctx, b)
	if err != nil {
		return nil, err
	}
	if now, err := search.Value(ctx, after); err != nil || Lead(after, now) == Lead(b, was) {
		return nil, err
	}
	better, err := Plainest(ctx, search, b)
	if err != nil {
		return nil, err
	}
	m := &Mistake{Before: before}
	if m.Punishment, err = PlayOut(ctx, search, before, line); err != nil {
		return nil, err
	}
	if m.Remedy, err = PlayOut(ctx, search, before, better); err != nil {
		return nil, err
	}
	m.counts = map[triangles.Line]Count{line: countOf(b, m.Punishment), better: countOf(b, m.Remedy)}
	m.Cause, m.Size, m.Instead = m.diagnose()
	return m, nil
}
