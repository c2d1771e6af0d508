package review

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Cause is the simplest true reason for which a line was a mistake.
type Cause int

// The causes. Size and Instead are a Mistake's.
const (
	// Deep is a mistake for which none of the others holds.
	Deep Cause = iota
	// Untaken left Size triangles that could have been taken.
	Untaken
	// Gift offered Size triangles, where the better line offers only Instead.
	Gift
	// TookAll went on taking, where best play leaves the last Instead and keeps control.
	TookAll
	// WrongEnd opened a pair so that it can be handed back, where the better line splits it.
	WrongEnd
	// LongChain leaves its player to open a long chain of Size, where the better line leaves that to the other.
	LongChain
)

// Mistake is a line that did worse than best play, and the facts that explain it.
type Mistake struct {
	// Before is the game up to the line.
	Before triangles.Game
	// Punishment is the line and best play after it. Remedy is the same for a better line. Both go to the end of the game.
	Punishment, Remedy []triangles.Move

	Cause         Cause
	Size, Instead int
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

// Point returns as much of the Punishment or the Remedy as shows the cause.
func (m Mistake) Point(moves []triangles.Move) []triangles.Move {
	if m.Cause != Untaken && m.Cause != Gift {
		return moves
	}
	p := play{m.Before.Board(), moves}
	end := p.endOfTurn(1)
	if len(moves[0].Closed) > 0 {
		end = p.endOfTurn(0)
	}
	// It stops at the last triangle, and not at the line that has to be drawn after it.
	for end > 0 && len(moves[end].Closed) == 0 && HandsBack(p.before(end), moves[end].Line) == 0 {
		end--
	}
	return moves[:end+1]
}

// Judge explains a legal line on a solved board. The Mistake is nil for a best line. It fails only when ctx ends.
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
	m.Cause, m.Size, m.Instead = m.diagnose()
	return m, nil
}

// diagnose tries the causes, the plainest first.
func (m Mistake) diagnose() (cause Cause, size, instead int) {
	b := m.Before.Board()
	punishment, remedy := play{b, m.Punishment}, play{b, m.Remedy}
	takes, betterTakes := len(m.Punishment[0].Closed) > 0, len(m.Remedy[0].Closed) > 0
	gives, betterGives := solver.OnOffer(m.Punishment[0].After), solver.OnOffer(m.Remedy[0].After)
	switch {
	case !takes && betterTakes:
		return Untaken, solver.OnOffer(b), 0
	case takes && remedy.handedBack(0) > 0 && punishment.takesAll():
		return TookAll, 0, remedy.handedBack(0)
	case takes:
		return Deep, 0, 0
	case gives > betterGives:
		return Gift, gives, betterGives
	case gives == 2 && m.splitsTheSamePair() && punishment.handedBack(1) == 2:
		return WrongEnd, 2, 2
	}
	opened, openedInstead := punishment.firstLongChain(), remedy.firstLongChain()
	bothOpenOne := opened > 0 && openedInstead >= 0
	if bothOpenOne && m.Punishment[opened].Player == m.Player() && m.Remedy[openedInstead].Player != m.Player() {
		return LongChain, solver.OnOffer(m.Punishment[opened].After), 0
	}
	return Deep, 0, 0
}

// takesAll reports whether the first turn leaves nothing that it could have taken.
func (p play) takesAll() bool {
	end := p.endOfTurn(0)
	return p.moves[end].After.Over() || solver.OnOffer(p.before(end)) == 0
}

func (m Mistake) splitsTheSamePair() bool {
	taken, _ := chains.TakeAll(m.Punishment[0].After)
	return Splits(m.Before.Board(), m.Better()) && taken.Check(m.Better()) != nil
}

// Splits reports whether a legal line runs between the two triangles of a pair, so that neither can be handed back.
func Splits(b triangles.Board, line triangles.Line) bool {
	after, _, _ := b.Draw(line)
	return solver.OnOffer(b) == 0 && solver.OnOffer(after) == 2 && closers(after, 1) == 2
}
