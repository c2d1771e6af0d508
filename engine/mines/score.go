package mines

// What a mine earns, what a volley and a move cost, and the most that each may cost for every mine.
const (
	MinePoints = 10
	VolleyCost = 5
	VolleyCap  = 5
	MoveCost   = 2
	MoveCap    = 3
)

// Tally counts what a score is made of.
type Tally struct{ Mines, Volleys, Moves int }

// Earned returns the points for the mines.
func (t Tally) Earned() int { return MinePoints * t.Mines }

// VolleyPenalty returns the capped cost of the volleys.
func (t Tally) VolleyPenalty() int { return min(VolleyCost*t.Volleys, VolleyCap*t.Mines) }

// MovePenalty returns the capped cost of the moves.
func (t Tally) MovePenalty() int { return min(MoveCost*t.Moves, MoveCap*t.Mines) }

// Score returns what a script earns by clearing the field on its last step with this tally.
func (t Tally) Score() int { return t.Earned() - t.VolleyPenalty() - t.MovePenalty() }
