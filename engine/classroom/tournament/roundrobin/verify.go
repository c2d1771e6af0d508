package roundrobin

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/referee"
)

// perfectMargin is what Player 1 wins by when nothing is given away: 10-8.
const perfectMargin = 2

// verify plays a saved game's lines again, and checks that the rest of the record fits them.
func (r Record) verify() error {
	if r.Names[0] == r.Names[1] || r.Round < 1 {
		return errors.New("it needs two different names, and a round of 1 or more")
	}
	board, err := finalBoard(r.Lines)
	if err != nil {
		return err
	}
	return cmp.Or(r.verifyFouls(board), r.verifyScores(board), r.verifyGivenAway())
}

// finalBoard reads only what Game.String writes. It keeps no moves, which makes it quicker than ParseGame.
func finalBoard(lines string) (triangles.Board, error) {
	board := triangles.Game{}.Board()
	if lines == "-" {
		return board, nil
	}
	for i, name := range strings.Split(lines, ",") {
		line, err := triangles.ParseLine(name)
		if err == nil {
			board, _, err = board.Draw(line)
		}
		if err != nil {
			return board, fmt.Errorf("in its lines, move %d: %w", i+1, err)
		}
	}
	return board, nil
}

func (r Record) verifyFouls(board triangles.Board) error {
	switch {
	case !r.Forfeit() && !board.Over():
		return errors.New("its lines stop before the end, though nobody was disqualified")
	case r.Forfeit() && board.Over():
		return errors.New("it has a foul, though it was played to the end")
	}
	for side, foul := range r.Fouls {
		player := triangles.Player(side)
		switch {
		case foul == nil:
		case foul.Kind == "":
			return fmt.Errorf("%v's foul has no kind", player)
		case foul.Kind == referee.Absent:
			if r.Lines != "-" {
				return fmt.Errorf("it has lines, though %v never connected", player)
			}
		case player != board.Turn() || r.Fouls[1-side] != nil:
			return fmt.Errorf("%v has a foul, but was not the one to move", player)
		}
	}
	return nil
}

func (r Record) verifyScores(board triangles.Board) error {
	earned := r.earned(board)
	if r.Scores != earned {
		return fmt.Errorf("its scores are %d-%d, but its lines and fouls give %d-%d", r.Scores[0], r.Scores[1], earned[0], earned[1])
	}
	return nil
}

// verifyGivenAway does not solve the game again, which would take as long as playing it. Each triangle
// given away moves the margin by two, so the scores fix the difference between the two sides' gifts.
func (r Record) verifyGivenAway() error {
	first, second := r.GivenAway[0], r.GivenAway[1]
	if r.Forfeit() {
		if first != 0 || second != 0 {
			return errors.New("it has a givenAway, though only games played to the end are judged")
		}
		return nil
	}
	const most = 33 * 18 // every line giving away every triangle
	inRange := min(first, second) >= 0 && max(first, second) <= most
	if !inRange || r.Scores[0]-r.Scores[1] != perfectMargin+2*(second-first) {
		return fmt.Errorf("a givenAway of %d and %d cannot lead to %d-%d", first, second, r.Scores[0], r.Scores[1])
	}
	return nil
}
