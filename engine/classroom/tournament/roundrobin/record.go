package roundrobin

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/referee"
)

const recordVersion = 1

// Fixture names a game. Its arrays hold the first player's side and then the second's.
type Fixture struct {
	Names    [2]string `json:"names"`
	Programs [2]string `json:"programs"`
	// Round counts the games of a pair from 1.
	Round int `json:"round"`
}

// Record is a finished game, and a line of games.jsonl.
type Record struct {
	Version int `json:"version"`
	Fixture
	Lines string `json:"lines"`
	// Scores gives the triangles that were still open at a foul to the other side.
	Scores [2]int `json:"scores"`
	// Fouls has both set when neither bot connected.
	Fouls [2]*referee.Foul `json:"fouls"`
	// GivenAway is judged only in a game that was played to its end.
	GivenAway [2]int `json:"givenAway"`
}

// Outcome returns the result for side 0 or 1.
func (r Record) Outcome(side int) referee.Outcome {
	switch own, other := r.Scores[side], r.Scores[1-side]; {
	case r.Fouls[side] != nil:
		return referee.Lost
	case r.Fouls[1-side] != nil || own > other:
		return referee.Won
	case own == other:
		return referee.Tied
	}
	return referee.Lost
}

// Forfeit reports whether a foul ended the game.
func (r Record) Forfeit() bool { return r.Fouls[0] != nil || r.Fouls[1] != nil }

// earned returns the scores on a game's last board. A side with no foul also gets the triangles that are still open.
func (r Record) earned(board triangles.Board) (scores [2]int) {
	for side := range scores {
		scores[side] = board.Score(triangles.Player(side))
		if r.Fouls[side] == nil {
			scores[side] += board.Open()
		}
	}
	return scores
}
