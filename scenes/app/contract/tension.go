package contract

// Tense is a View whose game can come to a close ending, for which the music swells. It is asked at every tick.
type Tense interface {
	// Tension is from 0, for calm, to 1.
	Tension() float64
}

// CloseEnding returns the tension of a game of which some share is left to play, and in which a lead of up to
// catchable can still be overturned. It rises over the second half, and falls as either side pulls away.
func CloseEnding(shareLeft, lead, catchable float64) float64 {
	const begins, full = 0.5, 0.2
	lead = max(lead, -lead)
	if shareLeft <= 0 || shareLeft >= begins || lead > catchable {
		return 0
	}
	lateness := min(1, (begins-shareLeft)/(begins-full))
	return lateness * (1 - 0.5*lead/max(1, catchable))
}
