//go:build !js

package sounds

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
)

// silence is the gain below which a fade is over.
const silence = 0.001

// mixer is a desktop's music, as a stream of stereo 32-bit floats that is made as the device reads it.
// In a browser, assets/web/music.js does this work.
type mixer struct {
	// guard is only for wanted, so that the game never waits for a block to be made.
	guard  sync.Mutex
	wanted Music

	gain   float64
	tracks []*track
}

// track is a theme that is playing, or fading out.
type track struct {
	*performance
	theme         Theme
	fade, tension float64
	unread        []frame
}

func (m *mixer) want(music Music) {
	m.guard.Lock()
	defer m.guard.Unlock()
	m.wanted = music
}

// Read returns io.EOF once the music has faded to a stop. It goes on from there if it is wanted again.
func (m *mixer) Read(data []byte) (int, error) {
	m.guard.Lock()
	wanted := m.wanted
	m.guard.Unlock()
	if wanted.Volume == 0 && m.gain < silence {
		return 0, io.EOF
	}
	m.chooseTracks(wanted.Theme)

	const frameSize = 8
	size := len(data) / frameSize * frameSize
	for at := 0; at < size; at += frameSize {
		approach(&m.gain, gainAt(wanted.Volume), volumeTime)
		var both [2]float64
		for _, t := range m.tracks {
			t.addTo(&both, wanted)
		}
		for ear, sample := range both {
			binary.LittleEndian.PutUint32(data[at+4*ear:], math.Float32bits(float32(m.gain*sample)))
		}
	}
	return size, nil
}

// chooseTracks starts a theme if it is not playing, and drops the others once they cannot be heard.
func (m *mixer) chooseTracks(theme Theme) {
	m.tracks = slices.DeleteFunc(m.tracks, func(t *track) bool { return t.theme != theme && min(t.fade, m.gain) < silence })
	if !slices.ContainsFunc(m.tracks, func(t *track) bool { return t.theme == theme }) {
		m.tracks = append(m.tracks, &track{performance: newPerformance(theme, SampleRate), theme: theme})
	}
}

// addTo mixes the track's next frame into both ears.
func (t *track) addTo(both *[2]float64, wanted Music) {
	if t.theme == wanted.Theme {
		approach(&t.fade, 1, fadeInTime)
		approach(&t.tension, wanted.Tension, swellTime)
	} else {
		approach(&t.fade, 0, fadeOutTime)
	}
	if len(t.unread) == 0 {
		t.unread = t.next()
	}
	for ear := range both {
		both[ear] += t.fade * (t.unread[0][ear] + t.tension*t.unread[0][swell])
	}
	t.unread = t.unread[1:]
}

// approach moves a gain towards its aim for one sample, as Web Audio's setTargetAtTime does.
func approach(gain *float64, aim, seconds float64) {
	const arrived = 1e-9 // without which it would shrink to a denormal number, and those are slow
	if math.Abs(aim-*gain) > arrived {
		*gain += (aim - *gain) / (seconds * SampleRate)
	}
}
