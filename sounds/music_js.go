package sounds

import (
	"encoding/binary"
	"math"
	"syscall/js"
)

// pageMusic gives assets/web/music.js each theme as a whole loop, which the browser then plays with no help from the game.
// The page asks for a little at a time, between frames. A goroutine could not do that: it and a search would fill
// each other's pauses, and the browser would never have the thread.
type pageMusic struct {
	page js.Value
	told Music
	// loop is the one being made, and data the bytes of its latest frames.
	loop *loop
	data []byte
}

func newPageMusic() *pageMusic {
	m := &pageMusic{page: js.Global().Get("quartetMusic")}
	if m.page.Truthy() {
		m.page.Call("connect", map[string]any{
			"begin": js.FuncOf(m.begin), "more": js.FuncOf(m.more), "sampleRate": loopRate,
			"fadeInTime": fadeInTime, "fadeOutTime": fadeOutTime, "swellTime": swellTime, "volumeTime": volumeTime,
		})
	}
	return m
}

func (m *pageMusic) setMusic(music Music) {
	if music != m.told && m.page.Truthy() {
		m.told = music
		m.page.Call("set", int(music.Theme), gainAt(music.Volume), music.Tension)
	}
}

// begin starts on the loop of a theme, and returns its length in frames.
func (m *pageMusic) begin(_ js.Value, args []js.Value) any {
	m.loop = newLoop(Theme(args[0].Int()))
	return m.loop.length()
}

// more returns the loop's next frames as 32-bit floats, one channel after another.
func (m *pageMusic) more(js.Value, []js.Value) any {
	frames := m.loop.more()
	m.data = m.data[:0]
	for channel := range len(frame{}) {
		for i := range frames {
			m.data = binary.LittleEndian.AppendUint32(m.data, math.Float32bits(float32(frames[i][channel])))
		}
	}
	return bytesForPage(m.data)
}
