package triangles

import "slices"

// Move is a line as it was played.
type Move struct {
	Line   Line
	Player Player
	Closed []Triangle
	// After is the position that the line left.
	After Board
}

// Game is a board size and the lines drawn on it, in order. It is a value: Play returns a new one.
// The zero Game is a standard game that has not begun.
type Game struct {
	size  Size
	moves []Move
}

// NewGame returns a game with no lines drawn.
func NewGame(size Size) (Game, error) {
	if _, err := NewBoard(size); err != nil {
		return Game{}, err
	}
	return Game{size: size}, nil
}

// Board returns the present position.
func (g Game) Board() Board {
	switch {
	case len(g.moves) > 0:
		return g.moves[len(g.moves)-1].After
	case g.size == Size{}:
		return Board{size: Standard()}
	}
	return Board{size: g.size}
}

// Len returns how many lines are drawn.
func (g Game) Len() int { return len(g.moves) }

// Moves returns the moves in order. The caller must not change them.
func (g Game) Moves() []Move { return g.moves }

// Until returns the game as it stood after n lines, or all of it if it has fewer.
func (g Game) Until(n int) Game { return Game{g.size, slices.Clip(g.moves[:max(0, min(n, g.Len()))])} }

// Play returns the game with l drawn by the player to move.
func (g Game) Play(l Line) (Game, error) {
	before := g.Board()
	after, closed, err := before.Draw(l)
	if err != nil {
		return g, err
	}
	g.moves = append(slices.Clip(g.moves), Move{Line: l, Player: before.turn, Closed: closed, After: after})
	return g, nil
}
