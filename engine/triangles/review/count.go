package review

import (
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Ending is how a player ends a turn.
type Ending int

// The ways to end a turn.
const (
	// Safely gives nothing away.
	Safely Ending = iota
	// Giving opens a chain or a loop.
	Giving
	// Leaving hands back the last two of a chain or four of a loop, to keep control.
	Leaving
)

// Turn is one step of a Count: the line with which a player passes the move.
type Turn struct {
	triangles.Move
	// Before is the position in which the line is drawn, and Index its place among the moves that were counted.
	Before triangles.Board
	Index  int
	Ending Ending
	// Chain is what the other player may then take.
	Chain chains.Chain
}

// Size returns how many triangles the turn offers.
func (t Turn) Size() int { return len(t.Chain.Triangles) }

// OpensLong reports whether the turn opens a long chain or a loop.
func (t Turn) OpensLong() bool { return t.Ending == Giving && t.Chain.Long() }

// Forced reports whether no other line would have offered less.
func (t Turn) Forced() bool {
	return !slices.ContainsFunc(t.Before.Legal(), func(line triangles.Line) bool {
		after, _, _ := t.Before.Draw(line)
		return solver.OnOffer(after) < t.Size()
	})
}

// Count is turns in order, as a player counts them: safe lines, short gifts, and then the long chains.
type Count []Turn

// countOf counts the turns of some moves that end a game.
func countOf(start triangles.Board, moves []triangles.Move) (count Count) {
	before := start
	for i, move := range moves {
		if len(move.Closed) == 0 {
			turn := Turn{Move: move, Before: before, Index: i, Ending: Giving}
			offered := solver.OnOffer(move.After)
			// The triangles are those that really fall, since a cell's diagonal may be drawn either way.
			turn.Chain.Triangles = closedBy(moves[i+1:])[:offered]
			switch {
			case offered == 0:
				turn.Ending = Safely
			case HandsBack(before, move.Line) > 0:
				turn.Ending = Leaving
			case solver.OnOffer(before) == 0:
				turn.Chain.Loop = chains.OpenedBy(before, move.Line).Loop
			}
			count = append(count, turn)
		}
		before = move.After
	}
	return count
}

func closedBy(moves []triangles.Move) (closed []triangles.Triangle) {
	for _, move := range moves {
		closed = append(closed, move.Closed...)
	}
	return closed
}

// ToFirstLong returns the turns up to the one that opens the first long chain, or all if none does.
func (c Count) ToFirstLong() Count {
	if i := slices.IndexFunc(c, Turn.OpensLong); i >= 0 {
		return c[:i+1]
	}
	return c
}

// firstLong and lastLong return a turn that opens a long chain. It has no Size if there is none.
func (c Count) firstLong() Turn {
	for _, turn := range c {
		if turn.OpensLong() {
			return turn
		}
	}
	return Turn{}
}

func (c Count) lastLong() Turn {
	backwards := slices.Clone(c)
	slices.Reverse(backwards)
	return backwards.firstLong()
}

// longChains counts the long chains that are opened, loops aside.
func (c Count) longChains() (found int) {
	for _, turn := range c {
		if turn.OpensLong() && !turn.Chain.Loop {
			found++
		}
	}
	return found
}

// paid returns how many triangles a player leaves to keep control.
func (c Count) paid(player triangles.Player) (sum int) {
	for _, turn := range c {
		if turn.Player == player && turn.Ending == Leaving {
			sum += turn.Size()
		}
	}
	return sum
}

// shortGifts returns how many triangles a player gives in short chains.
func (c Count) shortGifts(player triangles.Player) (sum int) {
	for _, turn := range c {
		if turn.Player == player && turn.Ending == Giving && !turn.OpensLong() {
			sum += turn.Size()
		}
	}
	return sum
}

// opensLongFor reports whether the turn opens a long chain for a player to take.
func (t Turn) opensLongFor(player triangles.Player) bool {
	return t.OpensLong() && t.Player == player.Other()
}
