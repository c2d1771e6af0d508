package chains

import "quartet/engine/triangles"

// Turn is what a player did with the lines that they drew in a row.
type Turn struct {
	// Handed is the chain that the line before the turn opened, and Taken how many triangles the player closed.
	Handed Chain
	Taken  int
	// Missed is set if the turn ended with a line that closed nothing, when another would have.
	Missed bool
	// Opened is the chain that the turn's last line opened. Needless is set if another line would have offered fewer.
	// Neither is set where a triangle was missed.
	Opened   Chain
	Needless bool
}

// LastTurn describes the turn in which a game's last line was drawn, as far as it has gone.
func LastTurn(game triangles.Game) (turn Turn) {
	moves := game.Moves()
	if len(moves) == 0 {
		return turn
	}
	last, start := moves[len(moves)-1], len(moves)
	for start > 0 && moves[start-1].Player == last.Player {
		start--
		turn.Taken += len(moves[start].Closed)
	}
	if start > 0 {
		turn.Handed = OpenedBy(game.Until(start-1).Board(), moves[start-1].Line)
	}
	if len(last.Closed) > 0 {
		return turn
	}
	before := game.Until(len(moves) - 1).Board()
	if _, free := TakeAll(before); len(free) > 0 {
		turn.Missed = true
		return turn
	}
	turn.Opened = OpenedBy(before, last.Line)
	for _, other := range before.Legal() {
		turn.Needless = turn.Needless || len(OpenedBy(before, other).Triangles) < len(turn.Opened.Triangles)
	}
	return turn
}
