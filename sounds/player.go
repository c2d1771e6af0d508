package sounds

import (
	"math/rand/v2"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// Player plays effects. Without a sound device it stays silent.
type Player struct {
	hasDevice atomic.Bool
	context   *audio.Context
	rendered  map[Effect][]float64
}

// NewPlayer starts looking for a sound device, and does not wait for the answer. A program that calls
// it must call AnswerProbe first thing in main.
func NewPlayer() *Player {
	p := &Player{rendered: map[Effect][]float64{}}
	go func() { p.hasDevice.Store(deviceWorks()) }()
	return p
}

// Play starts a cue at a volume from 0 to 1. No two plays are quite alike, so that repeats do not tire.
func (p *Player) Play(cue Cue, volume float64) {
	if volume <= 0 || !p.hasDevice.Load() {
		return
	}
	if p.context == nil {
		p.context = audio.NewContext(SampleRate)
	}
	if p.rendered[cue.Effect] == nil {
		p.rendered[cue.Effect] = render(cue.Effect)
	}
	const detune, softer = 0.3, 0.15 // in semitones, and as a share
	cue.Pitch += detune * (2*rand.Float64() - 1)
	voice := p.context.NewPlayerF32FromBytes(cue.stereo(p.rendered[cue.Effect]))
	voice.SetVolume(volume * volume * (1 - softer*rand.Float64())) // the square is closer to how loudness is heard
	voice.Play()
}
