package sounds

// room gives one channel its echoes, with a chain of all-pass filters. Those favour no pitch, so no note booms.
type room [3]struct {
	memory []float64
	at     int
}

// newRoom takes the number of samples in a second, times the room's size.
func newRoom(scale float64) (r room) {
	for i, seconds := range [...]float64{0.0371, 0.0797, 0.1313} {
		r[i].memory = make([]float64, int(seconds*scale))
	}
	return r
}

// echo adds the room's sound to a channel. wet is as long as frames, and is overwritten.
func (r *room) echo(frames []frame, channel int, wet []float64) {
	const feedback, share = 0.6, 0.3
	for i := range frames {
		wet[i] = frames[i][channel]
	}
	for f := range r {
		memory, at := r[f].memory, r[f].at
		for i, sample := range wet {
			kept := sample + feedback*memory[at]
			wet[i] = memory[at] - feedback*kept
			memory[at] = kept
			at++
			if at == len(memory) {
				at = 0
			}
		}
		r[f].at = at
	}
	for i := range frames {
		frames[i][channel] += share * wet[i]
	}
}
