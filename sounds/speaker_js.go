package sounds

import (
	"encoding/binary"
	"math"
	"syscall/js"
)

// AnswerProbe does nothing in a browser, which needs no probe.
func AnswerProbe() {}

// speaker hands each effect once to assets/web/speaker.js. The browser then mixes them off the game's thread.
type speaker struct {
	page   js.Value
	loaded map[Effect]js.Value
	*pageMusic
}

func newSpeaker() *speaker {
	return &speaker{page: js.Global().Get("quartetSpeaker"), loaded: map[Effect]js.Value{}, pageMusic: newPageMusic()}
}

func (s *speaker) play(cue Cue, gain float64) {
	if !s.page.Truthy() {
		return
	}
	sound, loaded := s.loaded[cue.Effect]
	if !loaded {
		sound = s.load(render(cue.Effect))
		s.loaded[cue.Effect] = sound
	}
	s.page.Call("play", sound, cue.speed(), cue.place(), gain*centreGain)
}

func (s *speaker) load(samples []float64) js.Value {
	data := make([]byte, 4*len(samples))
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(data[4*i:], math.Float32bits(float32(sample)))
	}
	return s.page.Call("load", bytesForPage(data), SampleRate)
}

func bytesForPage(data []byte) js.Value {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return bytes
}
