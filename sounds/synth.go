package sounds

import (
	"math"
	"math/rand/v2"
)

// SampleRate is the rate of every effect, in samples a second.
const SampleRate = 44100

// voice is a layer of an effect. Its wave gives a sample for each time since its start, in order.
type voice struct {
	start, length float64
	gain          float64
	attack        float64
	wave          func(t float64) float64
}

func (v voice) after(seconds float64) voice {
	v.start += seconds
	return v
}

func (v voice) swelling(attack float64) voice {
	v.attack = attack
	return v
}

// glide is a sine that slides between two pitches.
func glide(from, to, length, gain float64) voice {
	phase := 0.0
	return voice{length: length, gain: gain, attack: 0.003, wave: func(t float64) float64 {
		phase += 2 * math.Pi * from * math.Pow(to/from, t/length) / SampleRate
		return math.Sin(phase)
	}}
}

// struck is a bar or bell: overtones at the given ratios, the higher ones dying sooner.
func struck(pitch, length, gain float64, ratios ...float64) voice {
	return voice{length: length, gain: gain, attack: 0.002, wave: func(t float64) float64 {
		sum := math.Sin(2 * math.Pi * pitch * t)
		for _, ratio := range ratios {
			sum += math.Sin(2*math.Pi*pitch*ratio*t) * math.Exp(-2*ratio*t/length) / math.Sqrt(ratio+1)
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
	return voice{length: length, gain: gain, attack: 0.002, wave: func(t float64) float64 {
		const damping = 0.8
		centre := from * math.Pow(to/from, t/length)
		rate := 2 * math.Sin(math.Pi*centre/SampleRate)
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
		for i := range count {
			t := float64(i) / SampleRate
			envelope := min(1, t/v.attack) * math.Exp(-4*max(0, t-v.attack)/v.length) * min(1, 5*(1-t/v.length))
			samples[first+i] += v.gain * envelope * v.wave(t)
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
