package sounds

import (
	"encoding/binary"
	"math"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// Player plays effects. Without a sound device it stays silent.
type Player struct {
	hasDevice atomic.Bool
	context   *audio.Context
	rendered  map[Effect][]byte
}

// NewPlayer starts looking for a sound device, and does not wait for the answer. A program that calls
// it must call AnswerProbe first thing in main.
func NewPlayer() *Player {
	p := &Player{rendered: map[Effect][]byte{}}
	go func() { p.hasDevice.Store(deviceWorks()) }()
	return p
}

// Play starts an effect at a volume from 0 to 1.
func (p *Player) Play(effect Effect, volume float64) {
	if volume <= 0 || !p.hasDevice.Load() {
		return
	}
	if p.context == nil {
		p.context = audio.NewContext(SampleRate)
	}
	if p.rendered[effect] == nil {
		p.rendered[effect] = stereo(render(effect))
	}
	voice := p.context.NewPlayerF32FromBytes(p.rendered[effect])
	voice.SetVolume(volume * volume) // closer to how loudness is heard
	voice.Play()
}

func stereo(samples []float64) []byte {
	data := make([]byte, 0, 8*len(samples))
	for _, sample := range samples {
		bits := math.Float32bits(float32(sample))
		data = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(data, bits), bits)
	}
	return data
}
