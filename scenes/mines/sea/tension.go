package sea

// Tension is from 0 to 1. It rises when half the mines are gone and the vessel is about to pass one of the rest.
func (m Moment) Tension() float64 {
	mine, urgent := m.urgent(m.done)
	if !urgent || m.Ended() || 2*m.Frames[m.done].Left > m.Field.Count() {
		return 0
	}
	return 1 / float64(max(1, mine.Depth-m.done))
}
