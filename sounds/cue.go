package sounds

import (
	"encoding/binary"
	"math"
)

// Cue is an effect, and how it is to be played.
type Cue struct {
	Effect Effect
	// Pan is from -1 on the left to 1 on the right.
	Pan float64
	// Pitch is in semitones above the effect's own.
	Pitch float64
}

// stereo returns an effect's samples at the cue's pitch and place, as 32-bit floats.
func (c Cue) stereo(samples []float64) []byte {
	const widest = 0.7 // so that neither ear is left out
	angle := math.Pi / 4 * (1 + widest*max(-1, min(c.Pan, 1)))
	gains := [2]float64{math.Sqrt2 * math.Cos(angle), math.Sqrt2 * math.Sin(angle)}
	speed := math.Exp2(c.Pitch / 12)
	data := make([]byte, 0, 8*int(float64(len(samples))/speed+1))
	for at := 0.0; at < float64(len(samples)-1); at += speed {
		whole := int(at)
		sample := samples[whole] + (at-float64(whole))*(samples[whole+1]-samples[whole])
		for _, gain := range gains {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(gain*sample)))
		}
	}
	return data
}
