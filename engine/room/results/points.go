package results

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/room"
)

// exact reads points. None, or what is not a whole number or a fraction of two, is 0.
func exact(points string) *big.Rat {
	whole, over, _ := strings.Cut(points, "/")
	numerator, isNumber := new(big.Int).SetString(whole, 10)
	denominator, isFraction := new(big.Int).SetString(cmp.Or(over, "1"), 10)
	if !isNumber || !isFraction || denominator.Sign() == 0 {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(numerator, denominator)
}

// Points returns a student's or a place's as a number.
func Points(points string) float64 {
	value, _ := exact(points).Float64()
	return value
}

// Brief writes points with at most two decimals.
func Brief(points string) string {
	rounded := math.Round(100*Points(points)) / 100
	if rounded == 0 { // and not "-0"
		return "0"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Rank gives the students their points and ranks. One who has no total, or has been removed, has no rank.
func Rank(students []room.Student, totals map[int]*big.Rat) {
	var ranked []*room.Student
	for i := range students {
		student := &students[i]
		student.Points, student.Rank = "", 0
		if total := totals[student.ID]; total != nil && !student.Removed {
			student.Points, ranked = total.RatString(), append(ranked, student)
		}
	}
	slices.SortFunc(ranked, func(a, b *room.Student) int { return totals[b.ID].Cmp(totals[a.ID]) })
	for i, student := range ranked {
		student.Rank = i + 1
		if i > 0 && student.Points == ranked[i-1].Points {
			student.Rank = ranked[i-1].Rank
		}
	}
}
