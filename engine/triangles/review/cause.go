package review

import (
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Cause is the simplest true reason for which a line was a mistake. Its value is its name in JSON.
type Cause string

// The causes. Size and Instead are a Mistake's.
const (
	// Untaken left Size triangles that could have been taken.
	Untaken Cause = "untaken"
	// Gift offered Size triangles, where the better line offers only Instead.
	Gift Cause = "gift"
	// TookAll went on taking, where best play leaves the last Instead and keeps control.
	TookAll Cause = "took-all"
	// Order took from the open chain in which the last Instead should be left, while another was still to be taken.
	Order Cause = "order"
	// Overpaid left the last Size, and wins back fewer than that.
	Overpaid Cause = "overpaid"
	// WrongEnd opened a pair so that it can be handed back, where the better line splits it.
	WrongEnd Cause = "wrong-end"
	// LoopFirst opened a chain of Size, where the better line opens a loop of Instead.
	LoopFirst Cause = "loop-first"
	// LongChain leaves its player to open the first long chain, of Size, where the better line leaves that to the other.
	LongChain Cause = "long-chain"
	// LastChain is the same for the last long chain, which is taken whole.
	LastChain Cause = "last-chain"
	// Price lets the other player keep control for Size triangles rather than Instead, or makes its own player pay that.
	Price Cause = "price"
	// ChainSize makes the last long chain Size long rather than Instead, to its player's cost.
	ChainSize Cause = "chain-size"
	// ShortGifts has its player get fewer in short chains, or give more in them: Size rather than Instead.
	ShortGifts Cause = "short-gifts"
	// Deep is a mistake for which none of the others holds.
	Deep Cause = "deep"
)

// countable is the most safe lines with which a person can count a game out.
const countable = 4

// InOpening reports whether too many safe lines are left for a person to count, once all that is on offer has been taken.
func InOpening(b triangles.Board) bool { return solver.SafeLines(b) > countable }

// CouldBeSeen reports, with no search, whether a legal line is one at which a person could have seen a mistake:
// it comes after the opening, or leaves triangles to be taken.
func CouldBeSeen(b triangles.Board, line triangles.Line) bool {
	after, closed, _ := b.Draw(line)
	return len(closed) == 0 && solver.OnOffer(after) > 0 || !InOpening(b)
}

// diagnose tries the causes, the plainest first.
func (m Mistake) diagnose() (cause Cause, size, instead int) {
	b, played, better := m.Before.Board(), m.Punishment[0], m.Remedy[0]
	punishment, remedy := play{b, m.Punishment}, play{b, m.Remedy}
	takes, betterTakes := len(played.Closed) > 0, len(better.Closed) > 0
	gives, betterGives := solver.OnOffer(played.After), solver.OnOffer(better.After)
	leavesNeedlessly := HandsBack(b, played.Line) > 0 && gives < b.Open() && betterTakes && remedy.takesAll() && !InOpening(b)
	switch {
	case leavesNeedlessly && m.LosesTheCount():
		return LongChain, m.counts[played.Line].firstLong().Size(), 0
	case leavesNeedlessly:
		return Overpaid, gives, 0
	case !takes && betterTakes:
		return Untaken, solver.OnOffer(b), 0
	case takes && betterTakes && m.takesInTheWrongOrder():
		return Order, 0, remedy.handedBack(0)
	case takes && remedy.handedBack(0) > 0 && punishment.takesAll():
		return TookAll, 0, remedy.handedBack(0)
	case takes:
		return Deep, 0, 0
	case gives > betterGives:
		return Gift, gives, betterGives
	case gives == 2 && m.splitsTheSamePair() && punishment.handedBack(1) == 2:
		return WrongEnd, 2, 2
	}
	return m.compareCounts(m.counts[played.Line], m.counts[better.Line])
}

// LosesTheCount reports whether the line leaves its player to open the first long chain, and the better line the opponent.
func (m Mistake) LosesTheCount() bool {
	return m.counts[m.Played()].firstLong().opensLongFor(m.Player().Other()) && m.counts[m.Better()].firstLong().opensLongFor(m.Player())
}

// IsFailedSacrifice reports whether a Gift was a short one, late in the game, whose real cost is that it loses the count.
func (m Mistake) IsFailedSacrifice() bool {
	return m.Cause == Gift && m.Size > 0 && m.Size < 3 && m.LosesTheCount() && !InOpening(m.Before.Board())
}

// compareCounts finds where the count after the line differs from the one after the better line.
func (m Mistake) compareCounts(now, better Count) (cause Cause, size, instead int) {
	mover, other := m.Player(), m.Player().Other()
	last, lastInstead := now.lastLong(), better.lastLong()
	switch {
	case m.LosesTheCount():
		return LongChain, now.firstLong().Size(), 0
	case InOpening(m.Before.Board()):
		return Deep, 0, 0
	case now[0].OpensLong() && !now[0].Chain.Loop && better[0].Chain.Loop:
		return LoopFirst, now[0].Size(), better[0].Size()
	case last.opensLongFor(other) && lastInstead.opensLongFor(mover):
		return LastChain, last.Size(), 0
	}
	defends := last.opensLongFor(other) && lastInstead.opensLongFor(other)
	controls := last.opensLongFor(mover) && lastInstead.opensLongFor(mover)
	switch {
	case defends && now.paid(other) < better.paid(other):
		return Price, now.paid(other), better.paid(other)
	case controls && now.paid(mover) > better.paid(mover):
		return Price, now.paid(mover), better.paid(mover)
	case defends && last.Size() > lastInstead.Size(), controls && last.Size() < lastInstead.Size():
		return ChainSize, last.Size(), lastInstead.Size()
	case now.shortGifts(other) < better.shortGifts(other):
		return ShortGifts, now.shortGifts(other), better.shortGifts(other)
	case !defends && now.shortGifts(mover) > better.shortGifts(mover):
		return ShortGifts, now.shortGifts(mover), better.shortGifts(mover)
	}
	return Deep, 0, 0
}

// takesInTheWrongOrder reports whether several chains are open, and the line spoils the ending that best play leaves.
func (m Mistake) takesInTheWrongOrder() bool {
	b := m.Before.Board()
	open := slices.DeleteFunc(chains.Of(b), func(chain chains.Chain) bool { return !chain.Open })
	left, leftNow := play{b, m.Remedy}.handedBack(0), play{b, m.Punishment}.handedBack(0)
	return len(open) > 1 && left > 0 && leftNow != left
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
