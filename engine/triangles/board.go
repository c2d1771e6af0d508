package triangles

import (
	"errors"
	"fmt"
	"slices"
)

// Player is a side: First draws the first line.
type Player int

// The two sides. They index arrays.
const (
	First Player = iota
	Second
)

// Other returns the opponent.
func (p Player) Other() Player { return 1 - p }

func (p Player) String() string { return fmt.Sprintf("Player %d", int(p)+1) }

// The reasons for which a line is refused. Each reads on from the line's name.
var (
	ErrMalformed     = errors.New("is not four digits (row, column, row, column)")
	ErrOffBoard      = errors.New("is off the board")
	ErrNotNeighbours = errors.New("does not join two neighbouring points")
	ErrBackwards     = errors.New("is written backwards (the left end comes first, or the top end of a vertical line)")
	ErrDrawn         = errors.New("is drawn already")
	ErrCrosses       = errors.New("crosses the other diagonal of its cell")
)

// Board is a position. It is a value: Draw returns a new one.
type Board struct {
	size  Size
	drawn [len(directions)]uint64 // a bit for each first end, by direction
	score [2]int
	turn  Player
}

// NewBoard returns an empty board.
func NewBoard(size Size) (Board, error) {
	if min(size.Rows, size.Cols) < MinSide || max(size.Rows, size.Cols) > MaxSide {
		return Board{}, fmt.Errorf("a board has %d to %d points a side, not %v", MinSide, MaxSide, size)
	}
	return Board{size: size}, nil
}

// Size returns the board's size.
func (b Board) Size() Size { return b.size }

// Turn returns the player to move.
func (b Board) Turn() Player { return b.turn }

// Score returns how many triangles p has closed.
func (b Board) Score(p Player) int { return b.score[p] }

// Open returns how many triangles are still to be closed.
func (b Board) Open() int { return b.size.Triangles() - b.score[First] - b.score[Second] }

// Over reports whether the game has ended.
func (b Board) Over() bool { return b.Open() == 0 }

// Leader returns the player with more triangles, or false when they are level.
func (b Board) Leader() (Player, bool) {
	if b.score[Second] > b.score[First] {
		return Second, true
	}
	return First, b.score[First] > b.score[Second]
}

// Has reports whether l is drawn.
func (b Board) Has(l Line) bool {
	direction := l.direction()
	return direction >= 0 && b.size.Contains(l.From) && b.drawn[direction]&bit(l.From) != 0
}

func bit(p Point) uint64 { return 1 << (p.Row*MaxSide + p.Col) }

// Check returns nil when l may be drawn, and otherwise the Err value that says why not.
func (b Board) Check(l Line) error {
	switch {
	case !b.size.Contains(l.From) || !b.size.Contains(l.To):
		return ErrOffBoard
	case Join(l.From, l.To).direction() < 0:
		return ErrNotNeighbours
	case l.direction() < 0:
		return ErrBackwards
	case b.Has(l):
		return ErrDrawn
	case l.Diagonal() && b.Has(l.Crossing()):
		return ErrCrosses
	}
	return nil
}

// Legal returns the lines that may be drawn, in notation order.
func (b Board) Legal() []Line {
	return slices.DeleteFunc(b.size.Lines(), func(l Line) bool { return b.Check(l) != nil })
}

// Draw returns the board after the player to move draws l, and the triangles that l closed.
// Its error wraps the one from Check.
func (b Board) Draw(l Line) (Board, []Triangle, error) {
	if err := b.Check(l); err != nil {
		return b, nil, fmt.Errorf("%v %w", l, err)
	}
	b.drawn[l.direction()] |= bit(l.From)
	var closed []Triangle
	for _, t := range b.size.TrianglesOn(l) {
		if sides := t.Sides(); b.Has(sides[0]) && b.Has(sides[1]) && b.Has(sides[2]) {
			closed = append(closed, t)
		}
	}
	b.score[b.turn] += len(closed)
	if len(closed) == 0 {
		b.turn = b.turn.Other()
	}
	return b, closed, nil
}
