package report

import (
	"math"
	"strconv"

	"quartet/engine/classroom/tournament/roundrobin"
)

// row is a bot in the standings and the crosstable.
type row struct {
	roundrobin.Standing
	// Number counts the rows from 1. Unlike the rank, it is never shared.
	Number     int
	RealLosses int
	// Share is the part of its possible points that the bot took: RealShare and ForfeitShare together.
	Share, RealShare, ForfeitShare float64
	Interval                       interval
	// Against has a cell for each row.
	Against []cell
}

func newRow(place int, s roundrobin.Standing, bots int) row {
	games := float64(max(1, s.Wins+s.Ties+s.Losses))
	r := row{Standing: s, Number: place + 1, RealLosses: s.Losses - s.Disqualifications, Against: make([]cell, bots)}
	r.Share, r.ForfeitShare = s.Points/games, float64(s.ForfeitWins)/games
	r.RealShare = r.Share - r.ForfeitShare
	r.Interval = wilson(r.Share, games)
	return r
}

func (r row) PointsText() string { return halvesText(2*r.Wins + r.Ties) }

func (r row) AccuracyText() string {
	if r.Accuracy == nil {
		return "–"
	}
	return strconv.FormatFloat(*r.Accuracy, 'f', 2, 64)
}

// halvesText writes a number of half points as chess tables do: 0, ½, 1, 1½.
func halvesText(halves int) string {
	switch {
	case halves == 1:
		return "½"
	case halves%2 == 1:
		return strconv.Itoa(halves/2) + "½"
	}
	return strconv.Itoa(halves / 2)
}

type interval struct{ Low, High float64 }

func (i interval) Width() float64 { return i.High - i.Low }

// wilson returns the 95% Wilson score interval of a share. Unlike a share plus or minus two standard
// errors, it stays between 0 and 1, and does not shrink to nothing for a bot that won every game.
func wilson(share, games float64) interval {
	const z = 1.959964
	weight := z * z / games
	middle := (share + weight/2) / (1 + weight)
	reach := math.Sqrt(weight*share*(1-share)+weight*weight/4) / (1 + weight)
	return interval{max(0, middle-reach), min(1, middle+reach)}
}
