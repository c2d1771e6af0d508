package sounds

import (
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var wavFolder = flag.String("wav", "", "also write each effect and theme to this folder")

func TestEffectsAreLevelAndClean(t *testing.T) {
	for effect, recipe := range recipes() {
		samples := render(effect)
		peak, level := max(slices.Max(samples), -slices.Min(samples)), loudness(samples)
		t.Logf("%-9s %4.0f ms, loudness %.1f dB, peak %.1f dB", effect,
			1000*float64(len(samples))/SampleRate, 20*math.Log10(level), 20*math.Log10(peak))
		if *wavFolder != "" {
			if err := os.WriteFile(filepath.Join(*wavFolder, string(effect)+".wav"), wav(Cue{}.stereo(samples)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if len(recipe.voices) < 2 {
			t.Errorf("%s is a bare beep", effect)
		}
		if !(peak < 0.9) || level < 0.99*background || level > 1.01*foreground {
			t.Errorf("%s peaks at %.2f with loudness %.3f", effect, peak, level)
		}
		for _, edge := range [][]float64{samples[:2], samples[len(samples)-8:]} {
			if max(slices.Max(edge), -slices.Min(edge)) > 0.01 {
				t.Errorf("%s clicks at an end: %v", effect, edge)
			}
		}
	}
}

// wav wraps 32-bit float stereo.
func wav(data []byte) (file []byte) {
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + len(data)), []byte("WAVEfmt "), uint32(16), []uint16{3, 2},
		[]uint32{SampleRate, 8 * SampleRate}, []uint16{8, 32}, []byte("data"), uint32(len(data)), data,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, part)
	}
	return file
}
