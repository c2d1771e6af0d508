package sounds

import (
	"math"
	"math/rand/v2"
)

// SampleRate is the rate of every effect, in samples a second.
const SampleRate = 44100

// voice is a layer of an effect. Each call of its wave gives the next sample. An effect is made within the frame
// that first plays it, so waves step from sample to sample by multiplying, which is much faster than math.Exp and math.Pow.
type voice struct {
	start, length float64
	gain          float64
	attack        float64
	wave          func() float64
}

func (v voice) after(seconds float64) voice {
	v.start += seconds
	return v
}

func (v voice) swelling(attack float64) voice {
	v.attack = attack
	return v
}

// slide returns the factor that, applied at each sample, takes one value to another in some seconds.
func slide(from, to, seconds float64) float64 { return math.Pow(to/from, 1/(seconds*SampleRate)) }

// glide is a sine that slides between two pitches.
func glide(from, to, length, gain float64) voice {
	phase, pitch, step := 0.0, from, slide(from, to, length)
	return voice{length: length, gain: gain, attack: 0.003, wave: func() float64 {
		phase += 2 * math.Pi * pitch / SampleRate
		pitch *= step
		return math.Sin(phase)
	}}
}

// tone is a dying sine, as the height of a point that spirals inwards by a step each sample.
type tone struct{ at, step complex128 }

func newTone(pitch, level, fade float64) tone {
	sin, cos := math.Sincos(2 * math.Pi * pitch / SampleRate)
	return tone{complex(level, 0), complex(fade*cos, fade*sin)}
}

// struck is a bar or bell: overtones at the given ratios, the higher ones dying sooner.
func struck(pitch, length, gain float64, ratios ...float64) voice {
	tones := []tone{newTone(pitch, 1, 1)}
	for _, ratio := range ratios {
		tones = append(tones, newTone(pitch*ratio, 1/math.Sqrt(ratio+1), slide(1, math.Exp(-2*ratio), length)))
	}
	return voice{length: length, gain: gain, attack: 0.002, wave: func() (sum float64) {
		for i := range tones {
			sum += imag(tones[i].at)
			tones[i].at *= tones[i].step
		}
		return sum
	}}
}

func wood(pitch, length, gain float64) voice { return struck(pitch, length, gain, 2.76, 5.4) }

func chime(pitch, length, gain float64) voice { return struck(pitch, length, gain, 2, 3, 4.2) }

// hiss is noise through a band-pass filter whose centre slides between two pitches.
func hiss(from, to, length, gain float64) voice {
	noise := rand.New(rand.NewPCG(uint64(from), uint64(to)))
	var low, band float64
	centre, step := from, slide(from, to, length)
	return voice{length: length, gain: gain, attack: 0.002, wave: func() float64 {
		const damping = 0.8
		rate := 2 * math.Sin(math.Pi*centre/SampleRate)
		centre *= step
		low += rate * band
		band += rate * (2*noise.Float64() - 1 - low - damping*band)
		return band / math.Sqrt(rate) // narrow bands pass less, so they are made up
	}}
}

// mix sums the voices under their envelopes, which start and end at silence so that nothing clicks.
func mix(voices []voice) []float64 {
	var samples []float64
	for _, v := range voices {
		first, count := int(v.start*SampleRate), int(v.length*SampleRate)
		samples = append(samples, make([]float64, max(0, first+count+1-len(samples)))...)
		level, fade := v.gain, slide(1, math.Exp(-4), v.length)
		for i := range count {
			t := float64(i) / SampleRate
			sample := level * v.wave()
			if t < v.attack {
				sample *= t / v.attack
			} else {
				level *= fade
			}
			if release := 5 * (1 - t/v.length); release < 1 {
				sample *= release
			}
			samples[first+i] += sample
		}
	}
	return samples
}

// loudness is the RMS of the loudest 50 ms, about what an ear takes in at once.
func loudness(samples []float64) float64 {
	const window = SampleRate / 20
	var energy, most float64
	for i, sample := range samples {
		energy += sample * sample
		if i >= window {
			energy -= samples[i-window] * samples[i-window]
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / window)
}
