package race

// ActivityID names the race of a whole class.
const ActivityID = "race"

// The terms of a class's race, beside LevelTerm and FieldTerm.
const (
	// SecondsTerm is the length of the timer.
	SecondsTerm = "seconds"
	// BestTerm holds the best script that the solver found, as FormatPart writes it. ParTerm is its score,
	// and is there only if no script can score more. Both come with a round's reveal.
	BestTerm = "best"
	ParTerm  = "par"
)

// The usual timer of a class's race, and the longest, in seconds.
const (
	UsualSeconds = 5 * 60
	MostSeconds  = 60 * 60
)
