package nash

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The terms that hold a Game.
const (
	// HumanTerm and CPUTerm are the utilities. Without the first they are the standard ones, and
	// without the second the game is zero-sum.
	HumanTerm = "human"
	CPUTerm   = "cpu"
	// TitleTerm is the title. In a link, "title" is that of the whole record.
	TitleTerm = "table"
	// RowsTerm and ColumnsTerm name the moves, with commas between them. A backslash goes before a comma or
	// a backslash in a name. Without the second, the columns of a square table are named as its rows are.
	RowsTerm    = "rows"
	ColumnsTerm = "columns"
)

// GameTerms lists the terms that hold a Game.
func GameTerms() []string { return []string{HumanTerm, CPUTerm, TitleTerm, RowsTerm, ColumnsTerm} }

// ParseGame reads a game from some terms, and passes over any others. With none it is the StandardGame.
func ParseGame(terms timeline.Terms) (Game, error) {
	human, err := ParseMatrix(cmp.Or(terms[HumanTerm], Standard().Human.String()))
	if err != nil {
		return Game{}, fmt.Errorf("the human's utilities: %w", err)
	}
	cpu, err := ParseMatrix(cmp.Or(terms[CPUTerm], human.Negated().String()))
	if err != nil {
		return Game{}, fmt.Errorf("the CPU's utilities: %w", err)
	}
	g := Unnamed(Table{human, cpu})
	g.Title = Tidy(terms[TitleTerm])
	if list := terms[RowsTerm]; list != "" {
		g.Moves[0] = splitNames(list)
	}
	g.Moves[1] = g.usualColumns()
	if list := terms[ColumnsTerm]; list != "" {
		g.Moves[1] = splitNames(list)
	}
	return g, g.Check()
}

// Terms writes what ParseGame reads, and leaves out what it would assume.
func (g Game) Terms() timeline.Terms {
	terms := timeline.Terms{}
	if g.Title != "" {
		terms[TitleTerm] = g.Title
	}
	if !slices.Equal(g.Moves[0], Unnamed(g.Table).Moves[0]) {
		terms[RowsTerm] = joinNames(g.Moves[0])
	}
	if !slices.Equal(g.Moves[1], g.usualColumns()) {
		terms[ColumnsTerm] = joinNames(g.Moves[1])
	}
	if !g.ZeroSum() {
		terms[CPUTerm] = g.CPU.String()
	}
	if len(terms) > 0 || !g.Equal(Standard()) {
		terms[HumanTerm] = g.Human.String()
	}
	return terms
}

// usualColumns returns the names of the columns where the terms give none.
func (g Game) usualColumns() []string {
	if len(g.Human) == g.Human.columns() {
		return g.Moves[0]
	}
	return Letters(g.Human.columns())
}

// Tidy makes a name or a title one line, with single spaces.
func Tidy(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return textfile.Plain(strings.Join(strings.FieldsFunc(text, isGap), " "))
}

var nameEscapes = strings.NewReplacer(`\`, `\\`, `,`, `\,`)

func joinNames(names []string) string {
	escaped := make([]string, len(names))
	for i, name := range names {
		escaped[i] = nameEscapes.Replace(name)
	}
	return strings.Join(escaped, ",")
}

func splitNames(list string) (names []string) {
	var name strings.Builder
	escaped := false
	for _, r := range list {
		switch {
		case !escaped && r == '\\':
			escaped = true
		case !escaped && r == ',':
			names = append(names, Tidy(name.String()))
			name.Reset()
		default:
			name.WriteRune(r)
			escaped = false
		}
	}
	return append(names, Tidy(name.String()))
}
