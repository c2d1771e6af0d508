//go:build !js

package sounds

import (
	"encoding/binary"
	"math"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// speaker is a desktop's, for which Ebitengine does the mixing.
type speaker struct {
	hasDevice atomic.Bool
	context   *audio.Context
	rendered  map[Effect][]float64
}

func newSpeaker() *speaker {
	s := &speaker{rendered: map[Effect][]float64{}}
	go func() { s.hasDevice.Store(deviceWorks()) }()
	return s
}

func (s *speaker) play(cue Cue, gain float64) {
	if !s.hasDevice.Load() {
		return
	}
	if s.context == nil {
		s.context = audio.NewContext(SampleRate)
	}
	if s.rendered[cue.Effect] == nil {
		s.rendered[cue.Effect] = render(cue.Effect)
	}
	voice := s.context.NewPlayerF32FromBytes(cue.stereo(s.rendered[cue.Effect]))
	voice.SetVolume(gain)
	voice.Play()
}

// stereo returns an effect's samples at the cue's pitch and place, as 32-bit floats.
func (c Cue) stereo(samples []float64) []byte {
	angle := math.Pi / 4 * (1 + c.place())
	gains := [2]float64{centreGain * math.Cos(angle), centreGain * math.Sin(angle)}
	speed := c.speed()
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
