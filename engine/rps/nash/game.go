package nash

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"quartet/engine/rps"
	"quartet/engine/text/textfile"
)

// The limits of a Game.
const (
	// MinMoves is the fewest rows, and the fewest columns.
	MinMoves = 2
	// LongestName and LongestTitle are in characters.
	LongestName  = 24
	LongestTitle = 60
)

// Game is a table that can be played: each side has MinMoves to MaxMoves moves, and each move has a name.
// Side 0 has the rows. Copies share their slices, so never change them.
type Game struct {
	Table
	// Title may be empty: see Name.
	Title string
	Moves [2][]string
}

// StandardGame returns plain Rock paper scissors.
func StandardGame() Game { return Unnamed(Standard()) }

// Unnamed gives a table's moves the usual names: the hands if it is 3x3, and otherwise letters.
func Unnamed(t Table) Game {
	if len(t.Human) == 3 && t.Human.columns() == 3 {
		return Game{Table: t, Moves: [2][]string{handNames, handNames}}
	}
	return Lettered(t)
}

// Lettered names a table's moves A, B and so on.
func Lettered(t Table) Game {
	return Game{Table: t, Moves: [2][]string{Letters(len(t.Human)), Letters(t.Human.columns())}}
}

var handNames = []string{"Rock", "Paper", "Scissors"}

// Letters names so many moves A, B and so on.
func Letters(count int) []string { return strings.Split("ABCDEF"[:count], "") }

// Name returns the title, or words that stand in for one.
func (g Game) Name() string {
	switch {
	case g.Title != "":
		return g.Title
	case g.HasHands():
		return "Rock paper scissors"
	}
	return fmt.Sprintf("A %dx%d table", len(g.Moves[0]), len(g.Moves[1]))
}

// HasHands reports whether both sides' moves are rock, paper and scissors, which beat each other.
func (g Game) HasHands() bool {
	return slices.EqualFunc(g.Moves[0], handNames, strings.EqualFold) && slices.EqualFunc(g.Moves[1], handNames, strings.EqualFold)
}

// Symmetric reports whether it makes no difference which side one has: the moves and their utilities are the same.
func (g Game) Symmetric() bool {
	return slices.Equal(g.Moves[0], g.Moves[1]) && g.CPU.String() == g.Human.Transposed().String()
}

// SameAs reports whether two games have the same moves and utilities, whatever their titles.
func (g Game) SameAs(other Game) bool {
	return slices.Equal(g.Moves[0], other.Moves[0]) && slices.Equal(g.Moves[1], other.Moves[1]) && g.Equal(other.Table)
}

// Equal reports whether two tables have the same utilities.
func (t Table) Equal(other Table) bool {
	return t.Human.String() == other.Human.String() && t.CPU.String() == other.CPU.String()
}

// ZeroSum reports whether the CPU's utilities are the opposites of the human's.
func (t Table) ZeroSum() bool { return t.CPU.String() == t.Human.Negated().String() }

// Utilities returns what each side gets when a row meets a column.
func (t Table) Utilities(row, column int) [2]*big.Rat {
	return [2]*big.Rat{t.Human[row][column], t.CPU[row][column]}
}

// Check fails unless the game is within its limits, and each side's moves have names that tell them apart.
func (g Game) Check() error {
	if err := g.Table.Check(); err != nil {
		return err
	}
	sizes := [2]int{len(g.Human), g.Human.columns()}
	if min(sizes[0], sizes[1]) < MinMoves {
		return fmt.Errorf("the table is %dx%d; give each player at least %d moves", sizes[0], sizes[1], MinMoves)
	}
	if utf8.RuneCountInString(g.Title) > LongestTitle {
		return fmt.Errorf("the title is over the limit of %d characters", LongestTitle)
	}
	for side, line := range [2]string{"row", "column"} {
		if len(g.Moves[side]) != sizes[side] {
			return fmt.Errorf("the %ss need %d names, not %d; part them with commas", line, sizes[side], len(g.Moves[side]))
		}
		for move, name := range g.Moves[side] {
			if err := checkName(name, g.Moves[side][:move]); err != nil {
				return fmt.Errorf("%s %d %w", line, move+1, err)
			}
		}
	}
	return nil
}

// checkName's message follows the words for a row or column.
func checkName(name string, others []string) error {
	switch {
	case name == "":
		return fmt.Errorf("needs a name of 1 to %d characters", LongestName)
	case utf8.RuneCountInString(name) > LongestName:
		return fmt.Errorf("has a name over the limit of %d characters", LongestName)
	case slices.Contains(others, name):
		return fmt.Errorf("is called %s, as another is; give each its own name", textfile.Quote(name))
	}
	return nil
}

// Swapped returns the game as the side with the columns sees it: that side then has the rows.
func (g Game) Swapped() Game {
	g.Table = Table{Human: g.CPU.Transposed(), CPU: g.Human.Transposed()}
	g.Moves = [2][]string{g.Moves[1], g.Moves[0]}
	return g
}

// Called returns a move's name as it stands within a sentence.
func (g Game) Called(side, move int) string {
	if g.HasHands() {
		return rps.Move(move).String()
	}
	return g.Moves[side][move]
}
