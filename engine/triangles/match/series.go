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

// SeriesBefore returns the score of the earlier games. A term that cannot be read counts for none.
func SeriesBefore(terms timeline.Terms) (series Series) {
	if _, err := fmt.Sscanf(terms[SeriesTerm], "%d,%d,%d", &series.Wins[0], &series.Wins[1], &series.Ties); err != nil {
		return Series{}
	}
	return series
}
