// Package draft is Boxes with a choice: the tokens lie face up, and each player picks which goes next.
package draft

import (
	"fmt"
	"slices"

	"quartet/engine/boxes"
)

// Limits of a deal, within which every position is solved exactly.
const (
	MaxTokens = 10
	MaxToken  = 1000
)

// Game is a deal and the picks made from it. It is a value: Pick returns a new one.
type Game struct {
	deal  []int
	picks []int
	turns []boxes.Turn
}

// New starts a game with whole tokens.
func New(deal []int) (Game, error) {
	if len(deal) == 0 || len(deal) > MaxTokens || slices.Min(deal) < 0 || slices.Max(deal) > MaxToken {
		return Game{}, fmt.Errorf("a deal has 1 to %d tokens from 0 to %d", MaxTokens, MaxToken)
	}
	return Game{deal: slices.Clone(deal)}, nil
}

// Deal returns all the tokens, taken or not. The caller must not change them.
func (g Game) Deal() []int { return g.deal }

// Picks returns the indexes into Deal that were taken, in order. The caller must not change them.
func (g Game) Picks() []int { return g.picks }

// Turns returns what each pick did. The caller must not change them.
func (g Game) Turns() []boxes.Turn { return g.turns }

// Over reports whether all the tokens are taken.
func (g Game) Over() bool { return len(g.picks) == len(g.deal) }

// Taken reports whether the token at an index is gone.
func (g Game) Taken(index int) bool { return slices.Contains(g.picks, index) }

// Until returns the game as it stood after n picks, or all of it if it has fewer.
func (g Game) Until(n int) Game {
	n = max(0, min(n, len(g.picks)))
	return Game{g.deal, slices.Clip(g.picks[:n]), slices.Clip(g.turns[:n])}
}

// LastTurn returns what the latest pick did. There must have been one.
func (g Game) LastTurn() boxes.Turn { return g.turns[len(g.turns)-1] }

// Table returns the present position.
func (g Game) Table() boxes.Table {
	if len(g.turns) == 0 {
		return boxes.NewTable()
	}
	return g.LastTurn().After
}

// Pick drops the token at an index of the deal.
func (g Game) Pick(index int) (Game, error) {
	if index < 0 || index >= len(g.deal) || g.Taken(index) {
		return g, fmt.Errorf("token %d is not on the table", index+1)
	}
	turn := g.Table().Drop(boxes.Whole(int64(g.deal[index])))
	return Game{g.deal, append(slices.Clip(g.picks), index), append(slices.Clip(g.turns), turn)}, nil
}
