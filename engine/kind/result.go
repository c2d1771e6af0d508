package kind

import "math/big"

// Nobody stands where there is no seat to name, such as the winner of a tie.
const Nobody = -1

// Result is how a game stands, or how it ended.
type Result struct {
	Over bool
	// Leader is the seat that has won, or until the game is over, the one that is ahead. It may be Nobody.
	Leader int
	// Scores are by seat, in a game that has any.
	Scores [2]*big.Rat
	// Forfeit is set if the game ended because the other seat was disqualified.
	Forfeit bool
	// Conceded is set if it ended because the other seat resigned, or ran out of time.
	Conceded Concession
}

// ByScores returns the result of a game that the higher score wins.
func ByScores(over bool, first, second *big.Rat) Result {
	result := Result{Over: over, Leader: Nobody, Scores: [2]*big.Rat{first, second}}
	switch first.Cmp(second) {
	case 1:
		result.Leader = 0
	case -1:
		result.Leader = 1
	}
	return result
}

// ByPoints is ByScores for whole numbers.
func ByPoints(over bool, first, second int) Result {
	return ByScores(over, big.NewRat(int64(first), 1), big.NewRat(int64(second), 1))
}
