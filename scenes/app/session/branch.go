package session

import "quartet/engine/timeline"

// TakeOver lets some seats play on from the place shown. Unless the game is still theirs to play, that
// is in a branch, so the game stays as it was. The branch goes into Your games with its first move.
func (g *Game[State, Move]) TakeOver(seats [2]timeline.Seat) {
	theirs := g.Label().PlayedHere() && seats == g.Setup().Seats && !g.loaded.Finished()
	if !theirs {
		g.branch(seats)
	}
}

// isHistory reports whether no move may be added: the game is finished, or was played on two devices.
func (g *Game[State, Move]) isHistory() bool {
	return g.loaded.Finished() || g.Label().Origin == timeline.Apart
}

// retry prepares for a move that would change a game that is history, unless the move is refused.
func (g *Game[State, Move]) retry(move Move) error {
	if _, over := g.Mover(); over {
		return timeline.ErrOver
	}
	if g.loaded.Final() {
		return timeline.ErrFinal
	}
	if _, err := g.book.Rules.Apply(g.After(g.Shown()), move); err != nil {
		return err
	}
	notice := "This is a second try. The finished game stays in Your games."
	if !g.loaded.Finished() {
		notice = "This is a copy, for this screen. The game on two devices stays in Your games."
	}
	g.branch(g.Setup().Seats)
	g.env.Notify(notice)
	return nil
}

func (g *Game[State, Move]) branch(seats [2]timeline.Seat) {
	trunk := g.ID()
	g.hold("", 0, g.loaded.Branch(seats), restored)
	g.branchOf = trunk
	g.changed(false)
}

// IsTryAt reports whether this is an unfinished branch of the game in another tab.
func (g *Game[State, Move]) IsTryAt(other *Game[State, Move]) bool {
	return g.branchOf != "" && g.branchOf == other.id && !g.loaded.Finished()
}
