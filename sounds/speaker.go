//go:build !js

package sounds

import (
	"encoding/binary"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// speaker is a desktop's, for which Ebitengine does the mixing.
type speaker struct {
	hasDevice atomic.Bool
	context   *audio.Context
	rendered  map[Effect][]float64
	mixer     mixer
	music     *audio.Player
}

func newSpeaker() *speaker {
	s := &speaker{rendered: map[Effect][]float64{}}
	go func() { s.hasDevice.Store(deviceWorks()) }()
	return s
}

// open takes the device, if one has been found, and reports whether it has.
func (s *speaker) open() bool {
	if s.context == nil && s.hasDevice.Load() {
		s.context = audio.NewContext(SampleRate)
	}
	return s.context != nil
}

// setMusic starts the mixer's stream whenever it is wanted and has ended.
func (s *speaker) setMusic(music Music) {
	s.mixer.want(music)
	playing := s.music != nil && s.music.IsPlaying()
	if playing || music.Volume == 0 || !s.open() {
		return
	}
	player, err := s.context.NewPlayerF32(&s.mixer)
	if err != nil { // the game goes on without music
		return
	}
	player.SetBufferSize(time.Second / 4) // long enough for a busy machine, and short enough for Mute
	player.Play()
	s.music = player
}

func (s *speaker) play(cue Cue, gain float64) {
	if !s.open() {
		return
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
	gains := panGains(c.place())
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
