package sounds

import (
	"encoding/binary"
	"io"
	"math"
	"math/cmplx"
	"sync"
	"testing"
)

var themeNames = map[Theme]string{MenuTheme: "menu", GlassTheme: "glass", WaterTheme: "water", WorkshopTheme: "workshop", StageTheme: "stage"}

// loops holds each theme as a browser gets it, followed by the block that a desktop would play next.
var loops = sync.OnceValue(func() map[Theme][2][]frame {
	all := map[Theme][2][]frame{}
	for theme := range themeNames {
		l := newLoop(theme)
		frames := make([]frame, 0, l.length())
		for len(frames) < l.length() {
			frames = append(frames, l.more()...)
		}
		all[theme] = [2][]frame{frames, l.more()}
	}
	return all
})

func eachTheme(t *testing.T, check func(t *testing.T, theme Theme, frames []frame)) {
	for theme, name := range themeNames {
		t.Run(name, func(t *testing.T) { check(t, theme, loops()[theme][0]) })
	}
}

// heard returns what one ear gets at a tension.
func heard(frames []frame, ear int, tension float64) []float64 {
	samples := make([]float64, len(frames))
	for i, f := range frames {
		samples[i] = f[ear] + tension*f[swell]
	}
	return samples
}

// listen returns the left ear's next seconds of a mixer, or fewer if it stops.
func listen(m *mixer, seconds float64) (samples []float64) {
	data := make([]byte, 8*SampleRate/100)
	for range int(100 * seconds) {
		if _, err := io.ReadFull(m, data); err != nil {
			break
		}
		for at := 0; at < len(data); at += 8 {
			samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(data[at:]))))
		}
	}
	return samples
}

func decibels(level float64) float64 { return 20 * math.Log10(level) }

func rms(samples []float64) float64 {
	var energy float64
	for _, sample := range samples {
		energy += sample * sample
	}
	return math.Sqrt(energy / float64(len(samples)))
}

func peak(samples []float64) (most float64) {
	for _, sample := range samples {
		most = max(most, math.Abs(sample))
	}
	return most
}

// steepest returns the largest move from one sample to the next. A click is a steep one.
func steepest(samples []float64) (most float64) {
	for i := range samples[1:] {
		most = max(most, math.Abs(samples[i+1]-samples[i]))
	}
	return most
}

// spectrum returns the share of the energy in each of equal bands, from 0 to half the rate.
func spectrum(samples []float64) []float64 {
	const size = 1 << 13
	shares, total := make([]float64, size/2), 0.0
	for ; len(samples) >= 3*size; samples = samples[3*size:] {
		windowed := make([]complex128, size)
		for i := range windowed {
			hann := math.Sin(math.Pi * float64(i) / size)
			windowed[i] = complex(samples[i]*hann*hann, 0)
		}
		for band, value := range fourier(windowed)[:size/2] {
			energy := real(value * cmplx.Conj(value))
			shares[band] += energy
			total += energy
		}
	}
	for band := range shares {
		shares[band] /= total
	}
	return shares
}

// fourier transforms a power of two of values.
func fourier(values []complex128) []complex128 {
	half := len(values) / 2
	if half == 0 {
		return values
	}
	even, odd := make([]complex128, half), make([]complex128, half)
	for i := range half {
		even[i], odd[i] = values[2*i], values[2*i+1]
	}
	even, odd = fourier(even), fourier(odd)
	turn, step := complex(1, 0), cmplx.Rect(1, -math.Pi/float64(half))
	for i := range half {
		values[i], values[half+i] = even[i]+turn*odd[i], even[i]-turn*odd[i]
		turn *= step
	}
	return values
}
