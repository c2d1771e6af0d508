package sounds

import (
	"math"
	"math/rand/v2"
)

// highestPartial is in hertz. It is well within what the browser's lower rate can hold, so both hear the same.
const highestPartial = 8000

// ringing is a note that is sounding. Its times count samples.
type ringing struct {
	note
	age, length     int
	attack, release float64
	sines           []resonator
	// A noisy instrument has noise, through the filter band.
	noise rand.PCG
	band  resonator
}

// resonator makes each sample from the last two, which costs far less than math.Sin.
type resonator struct{ pull, drag, last, before float64 }

// newResonator returns one that is about to give a sine from its zero, which keeps so much of its level at each sample.
func newResonator(radians, level, keep float64) resonator {
	sin, cos := math.Sincos(radians)
	return resonator{pull: 2 * keep * cos, drag: keep * keep, before: -level * sin / keep}
}

// ring starts a note that is held for some samples. The seed decides its noise.
func ring(n note, held int, rate float64, seed uint64) ringing {
	sound, hertz := n.part.instrument, n.key.hertz()
	r := ringing{note: n, attack: sound.attack * rate, release: sound.release * rate}
	r.length = held + int(r.release)
	if sound.noisy {
		const width = 900 // hertz
		radians, keep := 2*math.Pi*hertz/rate, math.Exp(-math.Pi*width/rate)
		r.noise.Seed(seed, uint64(n.key))
		r.band = newResonator(radians, 0, keep)
		r.gain *= math.Sin(radians) * math.Sqrt(1-keep*keep) // which makes it as loud at any rate
		r.length = int(r.attack + r.release)
	}
	for _, p := range sound.partials {
		if hertz*p.ratio < highestPartial {
			r.sines = append(r.sines, newResonator(2*math.Pi*hertz*p.ratio/rate, p.level, math.Exp(-1/(p.life*rate))))
		}
	}
	return r
}

// wave fills samples with the note's next, before its envelope.
func (r *ringing) wave(samples []float64) {
	clear(samples)
	if r.part.instrument.noisy {
		b := &r.band
		for i := range samples {
			white := float64(int64(r.noise.Uint64())) / (1 << 63)
			b.last, b.before = white+b.pull*b.last-b.drag*b.before, b.last
			samples[i] = b.last
		}
	}
	for i := range r.sines {
		r.sines[i].addTo(samples)
	}
}

func (r *resonator) addTo(samples []float64) {
	const inaudible = 1e-6
	pull, drag, last, before := r.pull, r.drag, r.last, r.before
	if math.Abs(last)+math.Abs(before) < inaudible {
		return
	}
	for i := range samples {
		last, before = pull*last-drag*before, last
		samples[i] += last
	}
	r.last, r.before = last, before
}

// addTo mixes the note's next samples into frames. scratch is at least as long.
func (r *ringing) addTo(frames []frame, scratch []float64) {
	samples := scratch[:min(len(frames), r.length-r.age)]
	r.wave(samples)
	for i := 0; i < len(samples) && float64(r.age+i) < r.attack; i++ {
		samples[i] *= float64(r.age+i) / r.attack
	}
	perSample := 1 / r.release
	for i := max(0, r.length-int(r.release)-r.age); i < len(samples); i++ {
		share := float64(r.length-r.age-i) * perSample
		samples[i] *= share * share
	}
	r.age += len(samples)

	if r.part.swells {
		for i, sample := range samples {
			frames[i][swell] += r.gain * sample
		}
		return
	}
	gains := panGains(r.part.pan)
	leftGain, rightGain := r.gain*gains[left], r.gain*gains[right]
	for i, sample := range samples {
		frames[i][left] += leftGain * sample
		frames[i][right] += rightGain * sample
	}
}
