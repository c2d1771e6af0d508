package sounds

import (
	"io"
	"math"
	"slices"
	"testing"
)

func playing(theme Theme) *mixer {
	m := &mixer{wanted: Music{Theme: theme, Volume: 1}}
	listen(m, 3)
	return m
}

func TestACrossFadeHasNoClickOrHoleAndEnds(t *testing.T) {
	for _, theme := range []Theme{GlassTheme, WaterTheme, WorkshopTheme, StageTheme} {
		m := playing(MenuTheme)
		unchanged := listen(playing(MenuTheme), 0.01)
		m.want(Music{Theme: theme, Volume: 1})
		samples := listen(m, 7)
		if jump := math.Abs(samples[0] - unchanged[0]); jump > 1e-4 {
			t.Errorf("into %s, it jumps by %.4f", themeNames[theme], jump)
		}
		for second := range slices.Chunk(samples[:3*SampleRate], SampleRate) {
			if off := decibels(rms(second)) - themeLoudness; !(math.Abs(off) < 5) {
				t.Errorf("into %s, a second is %.1f dB from the usual", themeNames[theme], off)
			}
		}
		if len(m.tracks) != 1 || m.tracks[0].theme != theme {
			t.Errorf("%d themes play on", len(m.tracks))
		}
	}
}

func TestMusicFadesToAStopAndKeepsItsPlace(t *testing.T) {
	m := playing(WaterTheme)
	usual := steepest(listen(m, 1))
	m.want(Music{Theme: WaterTheme})
	fading := listen(m, 5)
	if len(fading) > SampleRate/2 || peak(fading[len(fading)-100:]) > 0.001 || steepest(fading) > 2*usual {
		t.Errorf("it stops after %d samples, with a step of %.4f", len(fading), steepest(fading))
	}
	step := m.tracks[0].step
	m.want(Music{Theme: WaterTheme, Volume: 1})
	if again := listen(m, 1); peak(again[:10]) > 0.001 || decibels(rms(again)) < themeLoudness-5 || m.tracks[0].step <= step {
		t.Errorf("it goes on at %.1f dB, from step %d to %d", decibels(rms(again)), step, m.tracks[0].step)
	}
}

func TestAThemeThatWasLeftInSilenceIsNotHeardAgain(t *testing.T) {
	m := playing(MenuTheme)
	m.want(Music{})
	listen(m, 1)
	m.want(Music{Theme: StageTheme, Volume: 1})
	listen(m, 0.01)
	if len(m.tracks) != 1 {
		t.Errorf("%d themes play", len(m.tracks))
	}
}

func TestTensionSwellsGradually(t *testing.T) {
	calm, tense := playing(GlassTheme), playing(GlassTheme)
	tense.want(Music{GlassTheme, 1, 1})
	rise := func(seconds float64) float64 {
		return decibels(rms(listen(tense, seconds)) / rms(listen(calm, seconds)))
	}
	if first, later := rise(0.1), rise(6); math.Abs(first) > 0.3 || later < 1.5 {
		t.Errorf("it rises by %.1f dB at once, and then by %.1f dB", first, later)
	}
}

// BenchmarkMusic makes a second of each theme at a time, and reports the share of a core that playing it takes.
func BenchmarkMusic(b *testing.B) {
	for theme, name := range themeNames {
		b.Run(name, func(b *testing.B) {
			m, second := &mixer{wanted: Music{theme, 1, 1}}, make([]byte, 8*SampleRate)
			for b.Loop() {
				if _, err := io.ReadFull(m, second); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
