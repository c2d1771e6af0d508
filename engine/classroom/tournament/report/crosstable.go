package report

import (
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles/referee"
)

// cell is one bot's games against another.
type cell struct {
	Games, Forfeits int
	halfPoints      int
}

func (c *cell) add(record roundrobin.Record, side int) {
	c.Games++
	if record.Forfeit() {
		c.Forfeits++
	}
	switch record.Outcome(side) {
	case referee.Won:
		c.halfPoints += 2
	case referee.Tied:
		c.halfPoints++
	}
}

func (c cell) PointsText() string { return halvesText(c.halfPoints) }

// Class names the cell's colour in report.css.
func (c cell) Class() string {
	switch {
	case c.Forfeits == c.Games:
		return "unplayed"
	case c.halfPoints > c.Games:
		return "ahead"
	case c.halfPoints < c.Games:
		return "behind"
	}
	return "level"
}
