package daily

// Level is how hard a day's challenges are: 1 on Monday, and so on up to Hardest on Sunday.
type Level int

// Ungraded is the level of the days before there were levels. Their challenges stay as they were, because
// players have work and stars on them.
const (
	Ungraded Level = 0
	Hardest  Level = 7
)

// FirstGraded is the first day with a level. It had begun nowhere on Earth when levels came in.
const FirstGraded Day = "2026-12-31"

// Level returns how hard the day's challenges are.
func (d Day) Level() Level {
	if d < FirstGraded {
		return Ungraded
	}
	return Level(1 + d.Weekday())
}

func (l Level) String() string {
	return [...]string{"Mixed", "Gentle", "Easy", "Fair", "Tricky", "Hard", "Tough", "Fierce"}[l]
}
