package tableform

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/ui"
)

// link is how the column player's utilities follow from the row player's.
type link int

// The links, in the order that they are offered.
const (
	separate link = iota
	zeroSum
	symmetric
)

// draft is a table that is being edited. It holds all 6x6 cells of both players, so that a change of size or of link loses none.
type draft struct {
	from  nash.Game
	title string
	size  [2]int
	link  link
	names [2][nash.MaxMoves]string
	cells [2][nash.MaxMoves][nash.MaxMoves]big.Rat
}

func newDraft(game nash.Game) *draft {
	d := &draft{from: game, title: game.Title, size: [2]int{len(game.Moves[0]), len(game.Moves[1])}}
	switch {
	case game.ZeroSum():
		d.link = zeroSum
	case game.Symmetric():
		d.link = symmetric
	}
	for side, utilities := range [2]nash.Matrix{game.Human, game.CPU} {
		for move := range nash.MaxMoves {
			d.names[side][move] = fmt.Sprint("Move ", move+1)
		}
		copy(d.names[side][:], game.Moves[side])
		for row := range utilities {
			for column, utility := range utilities[row] {
				d.cells[side][row][column].Set(utility)
			}
		}
	}
	return d
}

// columns returns how many the table has.
func (d *draft) columns() int { return ui.Either(d.link == symmetric, d.size[0], d.size[1]) }

func (d *draft) matrix(side int) nash.Matrix {
	utilities := make(nash.Matrix, d.size[0])
	for row := range utilities {
		for column := range d.columns() {
			utilities[row] = append(utilities[row], new(big.Rat).Set(&d.cells[side][row][column]))
		}
	}
	return utilities
}

func (d *draft) game() (nash.Game, error) {
	game := nash.Game{Title: d.title, Table: nash.Table{Human: d.matrix(0), CPU: d.matrix(1)}}
	game.Moves = [2][]string{slices.Clone(d.names[0][:d.size[0]]), slices.Clone(d.names[1][:d.size[1]])}
	switch d.link {
	case zeroSum:
		game.CPU = game.Human.Negated()
	case symmetric:
		game.CPU, game.Moves[1] = game.Human.Transposed(), game.Moves[0]
	}
	if d.title == d.from.Title {
		game = game.Retitled()
	}
	return game, game.Check()
}
