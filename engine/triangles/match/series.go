package match

import (
	"fmt"

	"quartet/engine/timeline"
)

// Series is the score of a run of rematches.
type Series struct {
	// Wins are by seat.
	Wins [2]uint16
	Ties uint16
}

func (s Series) String() string { return fmt.Sprintf("%d,%d,%d", s.Wins[0], s.Wins[1], s.Ties) }

// Games returns how many have been finished.
func (s Series) Games() int { return int(s.Wins[0]) + int(s.Wins[1]) + int(s.Ties) }

// SeriesAt returns the score of the earlier games, and of this one if it is over. A term that cannot be read counts for none.
func SeriesAt(game State, terms timeline.Terms) (series Series) {
	if _, err := fmt.Sscanf(terms[SeriesTerm], "%d,%d,%d", &series.Wins[0], &series.Wins[1], &series.Ties); err != nil {
		series = Series{}
	}
	switch winner, won := game.Board().Leader(); {
	case !game.Board().Over():
	case won:
		series.Wins[game.Side(winner)]++
	default:
		series.Ties++
	}
	return series
}
