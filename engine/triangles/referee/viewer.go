package referee

import (
	"fmt"
	"net"

	"quartet/engine/triangles"
)

// Viewer is a connection that only listens. A whole game fits in its buffer, so it cannot hold the
// match up; and if it leaves, the match goes on without it.
type Viewer struct{ Conn net.Conn }

// Show reports the game's last line.
func (v Viewer) Show(game triangles.Game) {
	move := game.Moves()[game.Len()-1]
	fmt.Fprintf(v.Conn, "1,%d,%d,%v\n", move.Player+1, move.After.Score(move.Player), move.Line)
}

// Finish reports the result, and closes the connection.
func (v Viewer) Finish(result Result) {
	board := result.Game.Board()
	if foul := result.Foul; foul != nil {
		line := ""
		if foul.Kind == Illegal { // anything else that was sent could break the viewer's format
			line = foul.Sent
		}
		fmt.Fprintf(v.Conn, "0,%d,%d,%s\n", board.Turn()+1, board.Score(board.Turn()), line)
	}
	hangUp(v.Conn, fmt.Sprintf("4,%d,%d,\n", board.Score(triangles.First), board.Score(triangles.Second)))
}
