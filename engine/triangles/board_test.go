package triangles

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func play(lines string) (Game, error) {
	var game Game
	for text := range strings.FieldsSeq(lines) {
		line, err := ParseLine(text)
		if err != nil {
			return game, err
		}
		if game, err = game.Play(line); err != nil {
			return game, err
		}
	}
	return game, nil
}

func TestRefusals(t *testing.T) {
	for lines, want := range map[string]error{
		"0011 0011": ErrDrawn, "0011 1001": ErrCrosses, "1001 0011": ErrCrosses,
		"0100": ErrBackwards, "1000": ErrBackwards, "0110": ErrBackwards,
		"0002": ErrNotNeighbours, "2222": ErrNotNeighbours, "3344": ErrOffBoard,
		"001": ErrMalformed, "0a11": ErrMalformed, "00011": ErrMalformed,
	} {
		if _, err := play(lines); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", lines, err, want)
		}
	}
}

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		name, lines string
		score       [2]int
		turn        Player
	}{
		{"a plain line passes the turn", "0001", [2]int{0, 0}, Second},
		{"a triangle keeps it", "0001 0010 1001", [2]int{1, 0}, First},
		{"a diagonal closes two", "0001 0010 0111 1011 0011", [2]int{2, 0}, First},
		{"a side closes two", "0001 0011 0102 1102 2223 0111", [2]int{0, 2}, Second},
		{"a large triangle is nothing", "0001 0102 0011 1102", [2]int{0, 0}, First},
	} {
		game, err := play(c.lines)
		if b := game.Board(); err != nil || b.score != c.score || b.Turn() != c.turn {
			t.Errorf("%s: score %v, %v to move, %v", c.name, b.score, b.Turn(), err)
		}
	}
}

func TestBranchesOfAGameAreIndependent(t *testing.T) {
	game, _ := play("0001 0010 2223")
	branch, _ := game.Until(2).Play(Line{Point{3, 0}, Point{3, 1}})
	if got := game.Moves()[2].Line.String() + branch.Moves()[2].Line.String(); got != "22233031" {
		t.Errorf("third lines are %s", got)
	}
}

type drawFunc func(Board, Line) (Board, []Triangle, error)

// fullGame plays at random with draw, and returns the first property of a standard game that breaks.
func fullGame(draw drawFunc, seed uint64) error {
	rng, board, lines := rand.New(rand.NewPCG(seed, 0)), Game{}.Board(), 0
	for legal := board.Legal(); len(legal) > 0; legal = board.Legal() {
		next, closed, err := draw(board, legal[rng.IntN(len(legal))])
		if err != nil {
			return err
		}
		if again := next.Turn() == board.Turn(); again != (len(closed) > 0) {
			return fmt.Errorf("closed %d, moves again: %v", len(closed), again)
		}
		board, lines = next, lines+1
	}
	if points := board.Score(First) + board.Score(Second); lines != 33 || points != 18 || !board.Over() {
		return fmt.Errorf("%d lines and %d points", lines, points)
	}
	return nil
}

func TestAFullGameHas33LinesAnd18Points(t *testing.T) {
	if got := len(Standard().Lines()); got != 42 {
		t.Errorf("the board has %d lines", got)
	}
	rapid.Check(t, func(t *rapid.T) {
		if err := fullGame(Board.Draw, rapid.Uint64().Draw(t, "seed")); err != nil {
			t.Fatal(err)
		}
	})
}

func TestThePropertiesCatchWrongRules(t *testing.T) {
	for name, spoil := range map[string]func(before, after Board, closed int) Board{
		"a double scores one": func(before, after Board, closed int) Board {
			after.score[before.turn] -= closed / 2
			return after
		},
		"no extra turn": func(before, after Board, _ int) Board {
			after.turn = before.turn.Other()
			return after
		},
	} {
		wrong := func(b Board, l Line) (Board, []Triangle, error) {
			after, closed, err := b.Draw(l)
			return spoil(b, after, len(closed)), closed, err
		}
		caught := false
		for seed := range uint64(20) {
			caught = caught || fullGame(wrong, seed) != nil
		}
		if !caught {
			t.Errorf("%s: not caught", name)
		}
	}
}
