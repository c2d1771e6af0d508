package sounds

import "slices"

// frame is a sample of each of the music's channels. The swell is apart, so that it can be brought in at any moment.
type frame [3]float64

// The channels.
const (
	left = iota
	right
	swell
)

// longestBlock is how many frames are made at a time, which takes well under a millisecond.
const longestBlock = 2048

// performance plays a theme round and round, a block at a time.
type performance struct {
	score *score
	notes [][]note
	rate  float64
	// step is the next to begin, and due the frames until then.
	step, due int
	sounding  []ringing
	rooms     [len(frame{})]room

	block   [longestBlock]frame
	scratch [longestBlock]float64
}

func newPerformance(theme Theme, rate float64) *performance {
	p := &performance{score: theme.score(), rate: rate}
	p.notes = p.score.notes()
	for channel := range p.rooms {
		p.rooms[channel] = newRoom(rate * p.score.room * (1 + 0.11*float64(channel))) // the difference makes it wide
	}
	return p
}

// startOf returns the frame at which a step begins.
func (p *performance) startOf(step int) int {
	return int(p.rate * p.score.step * (float64(step) + p.score.swing*float64(step%2)))
}

// length is the number of frames before the theme repeats.
func (p *performance) length() int { return p.startOf(len(p.notes)) }

// next returns some more frames, which last until the next call.
func (p *performance) next() []frame {
	if p.due == 0 {
		p.beginStep()
	}
	frames := p.block[:min(p.due, longestBlock)]
	p.due -= len(frames)
	clear(frames)
	for i := range p.sounding {
		p.sounding[i].addTo(frames, p.scratch[:])
	}
	p.sounding = slices.DeleteFunc(p.sounding, func(r ringing) bool { return r.age == r.length })
	for channel := range p.rooms {
		p.rooms[channel].echo(frames, channel, p.scratch[:len(frames)])
	}
	return frames
}

func (p *performance) beginStep() {
	now := p.startOf(p.step)
	for _, n := range p.notes[p.step] {
		p.sounding = append(p.sounding, ring(n, p.startOf(p.step+n.steps)-now, p.rate, uint64(p.step)))
	}
	p.due = p.startOf(p.step+1) - now
	p.step = (p.step + 1) % len(p.notes)
}

// loopRate is the rate of a loop, in frames a second. It is half the usual, to save a browser's memory.
const loopRate = SampleRate / 2

// loop is one round of a theme, made so that its end joins its start.
type loop struct {
	*performance
	// at counts the frames since the start. It is negative while the last bars are played first, to ring on over the start.
	at int
}

func newLoop(theme Theme) *loop {
	const leadIn = 6 // seconds, in which a note and its echoes die
	p := newPerformance(theme, loopRate)
	p.step = len(p.notes) - int(leadIn/p.score.step)
	return &loop{p, p.startOf(p.step) - p.length()}
}

// more does a block's work, and returns the loop's next frames. At first there are none.
func (l *loop) more() []frame {
	frames := l.next()
	l.at += len(frames)
	if l.at <= 0 {
		return nil
	}
	return frames
}
