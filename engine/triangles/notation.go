package triangles

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"quartet/engine/text/textfile"
)

// String returns the line's four digits.
func (l Line) String() string {
	return fmt.Sprintf("%d%d%d%d", l.From.Row, l.From.Col, l.To.Row, l.To.Col)
}

// ParseLine reads four digits. Whether the line is legal is for Board.Check to say.
func ParseLine(text string) (Line, error) {
	if len(text) != 4 || strings.Trim(text, "0123456789") != "" {
		return Line{}, fmt.Errorf("%s %w", textfile.Quote(text), ErrMalformed)
	}
	digit := func(i int) int { return int(text[i] - '0') }
	return Line{Point{digit(0), digit(1)}, Point{digit(2), digit(3)}}, nil
}

// String returns the lines in the order drawn, joined by commas, or "-" for none. A board that is
// not the standard one comes first, as in "5x6:0001,0010".
func (g Game) String() string {
	names := make([]string, len(g.moves))
	for i, move := range g.moves {
		names[i] = move.Line.String()
	}
	text := cmp.Or(strings.Join(names, ","), "-")
	if size := g.Board().Size(); size != Standard() {
		return size.String() + ":" + text
	}
	return text
}

// ParseGame reads what Game.String writes. Spaces, semicolons and quotes may stand among the lines.
func ParseGame(text string) (Game, error) {
	var game Game
	if prefix, rest, sized := strings.Cut(text, ":"); sized {
		if err := textfile.CheckDecoded(prefix); err != nil {
			return Game{}, err
		}
		size, err := ParseSize(strings.TrimFunc(prefix, isSeparator))
		if err != nil {
			return Game{}, err
		}
		game, text = Game{size: size}, rest
	}
	if strings.TrimFunc(text, isSeparator) == "-" {
		return game, nil
	}
	return game.extend(text)
}

func (g Game) extend(text string) (Game, error) {
	for name := range strings.FieldsFuncSeq(text, isSeparator) {
		line, err := ParseLine(name)
		if err == nil {
			g, err = g.Play(line)
		}
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", g.Len()+1, cmp.Or(textfile.CheckDecoded(name), err))
		}
	}
	return g, nil
}

// ParseSize reads the rows and columns of points, as in "5x6".
func ParseSize(text string) (Size, error) {
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text), "x")
	var size Size
	var errRows, errCols error
	size.Rows, errRows = strconv.Atoi(rows)
	size.Cols, errCols = strconv.Atoi(cols)
	if errRows != nil || errCols != nil {
		return Size{}, fmt.Errorf("%s is not a board's size; write rows and columns, like 5x6", textfile.Quote(text))
	}
	_, err := NewBoard(size)
	return size, err
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"`, r) }

// ParseRecord reads a game from a file, where it may run over several lines, and # starts a remark.
// Its errors are *textfile.Error.
func ParseRecord(file textfile.File) (Game, error) {
	var game Game
	found := false
	for i, line := range file.Lines() {
		line, _, _ = strings.Cut(line, "#")
		if strings.TrimSpace(line) == "" {
			continue
		}
		var err error
		if found {
			game, err = game.extend(line)
		} else {
			game, err = ParseGame(line)
		}
		if err != nil {
			return Game{}, file.Errorf(i+1, "%v", err)
		}
		found = true
	}
	if !found {
		return Game{}, file.Errorf(1, "it is empty")
	}
	return game, nil
}
