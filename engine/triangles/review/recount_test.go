package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"quartet/engine/triangles"
)

// takeable counts by the rules alone, so that the coach's facts are not checked by the code that found them.
func takeable(b triangles.Board) int {
	for _, line := range b.Legal() {
		if after, closed, _ := b.Draw(line); len(closed) > 0 {
			return len(closed) + takeable(after)
		}
	}
	return 0
}

func hasSafeLine(b triangles.Board) bool {
	return slices.ContainsFunc(b.Legal(), func(line triangles.Line) bool {
		after, _, _ := b.Draw(line)
		return takeable(after) == 0
	})
}

// turnEnds returns the positions before and after the line that ends the first turn of some moves, and the moves that follow.
func turnEnds(b triangles.Board, moves []triangles.Move) (before, after triangles.Board, rest []triangles.Move) {
	for i, move := range moves {
		if len(move.Closed) == 0 {
			return b, move.After, moves[i+1:]
		}
		b = move.After
	}
	return b, b, nil
}

func linesToTake(b triangles.Board) int {
	for _, line := range b.Legal() {
		if after, closed, _ := b.Draw(line); len(closed) > 0 {
			return 1 + linesToTake(after)
		}
	}
	return 0
}

// recounted is a Count, made again from the rules alone.
type recounted struct {
	turns       []string
	long        []longGift
	paid, short [2]int
	chains      int // that are long, and are no loops
}

type longGift struct {
	by         triangles.Player
	size, turn int
	forced     bool
}

func (r recounted) last() longGift { return r.long[len(r.long)-1] }

func recount(b triangles.Board, moves []triangles.Move) (r recounted) {
	for _, move := range moves {
		before, offered := b, takeable(move.After)
		b = move.After
		switch {
		case len(move.Closed) > 0:
		case offered == 0:
			r.turns = append(r.turns, "safe")
		case offered == takeable(before) && 2*linesToTake(b) == offered:
			r.turns = append(r.turns, fmt.Sprint("leave ", offered))
			r.paid[move.Player] += offered
		case offered < 3:
			r.turns = append(r.turns, fmt.Sprint("give ", offered))
			r.short[move.Player] += offered
		default:
			smaller := slices.ContainsFunc(before.Legal(), func(line triangles.Line) bool {
				after, _, _ := before.Draw(line)
				return takeable(after) < offered
			})
			if linesToTake(b) == offered {
				r.chains++
			}
			r.long = append(r.long, longGift{move.Player, offered, len(r.turns), !smaller})
			r.turns = append(r.turns, fmt.Sprint("give ", offered))
		}
	}
	return r
}

func numbersIn(text string) (numbers []int) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}
