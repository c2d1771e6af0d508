package sounds

import "math"

// Cue is an effect, and how it is to be played.
type Cue struct {
	Effect Effect
	// Pan is from -1 on the left to 1 on the right.
	Pan float64
	// Pitch is in semitones above the effect's own.
	Pitch float64
}

// centreGain makes up for sharing a sound between two ears, so that from the middle each hears it at its own level.
const centreGain = math.Sqrt2

// place is the Pan, narrowed so that neither ear is left out.
func (c Cue) place() float64 {
	const widest = 0.7
	return widest * max(-1, min(c.Pan, 1))
}

// speed is how many times faster than its own the effect runs at the cue's pitch.
func (c Cue) speed() float64 { return math.Exp2(c.Pitch / 12) }

// panGains returns the left and right gains for a place from -1 to 1.
func panGains(place float64) [2]float64 {
	sin, cos := math.Sincos(math.Pi / 4 * (1 + place))
	return [2]float64{centreGain * cos, centreGain * sin}
}
