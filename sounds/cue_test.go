package sounds

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

func TestACueIsPlacedAndPitched(t *testing.T) {
	steady := slices.Repeat([]float64{0.5}, 1001)
	for cue, want := range map[Cue][3]float64{ // left, right, and samples
		{}:           {0.5, 0.5, 1000},
		{Pan: -1}:    {0.69, 0.17, 1000},
		{Pan: 9}:     {0.17, 0.69, 1000},
		{Pitch: 12}:  {0.5, 0.5, 500},
		{Pitch: -12}: {0.5, 0.5, 2000},
	} {
		data := cue.stereo(steady)
		level := func(at int) float64 {
			return math.Round(100*float64(math.Float32frombits(binary.LittleEndian.Uint32(data[at:])))) / 100
		}
		if got := [3]float64{level(0), level(4), float64(len(data) / 8)}; got != want {
			t.Errorf("%+v gives %v", cue, got)
		}
	}
}
