package sounds

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// themeLoudness is the RMS of every calm theme at full volume, in decibels.
const themeLoudness = -32

func TestEveryLineFillsItsBars(t *testing.T) {
	for theme, name := range themeNames {
		s := theme.score()
		steps := len(s.notes())
		for _, p := range s.parts {
			bars := strings.Split(strings.TrimSuffix(p.line, "|"), "|")
			for _, bar := range bars {
				if len(bars) > 1 && len(strings.Fields(bar)) != s.stepsInBar {
					t.Errorf("%s has the bar %q", name, bar)
				}
			}
			if steps%(len(bars)*len(strings.Fields(bars[0]))) != 0 {
				t.Errorf("%s ends in the middle of %q", name, p.line)
			}
		}
	}
}

func TestAThemeLastsAMinuteAndNoSectionRepeatsAnother(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme Theme, frames []frame) {
		seconds, megabytes := float64(len(frames))/loopRate, float64(4*len(frame{})*len(frames))/1e6
		t.Logf("%.1f s, and %.1f MB in a browser", seconds, megabytes)
		if seconds < 60 || megabytes > 18 {
			t.Error("it is too short or too large")
		}
		s := theme.score()
		notes := s.notes()
		sections := slices.Collect(slices.Chunk(notes, len(notes)/len(strings.Fields(s.chords))))
		for i, section := range sections {
			if slices.ContainsFunc(sections[:i], func(earlier [][]note) bool { return slices.EqualFunc(earlier, section, slices.Equal) }) {
				t.Errorf("section %d has been heard before", i+1)
			}
		}
	})
}

func TestThemesAreEquallyLoudAndSwell(t *testing.T) {
	eachTheme(t, func(t *testing.T, _ Theme, frames []frame) {
		for _, ear := range []int{left, right} {
			calm := heard(frames, ear, 0)
			level, tense := decibels(rms(calm)), decibels(rms(heard(frames, ear, 1)))
			t.Logf("calm %.1f dB, tense %.1f dB", level, tense)
			if !(math.Abs(level-themeLoudness) < 1) || tense < level+2 {
				t.Error("it is out of line")
			}
			if loudness(calm) > background {
				t.Errorf("it reaches %.3f, which covers an effect", loudness(calm))
			}
			for passage := range slices.Chunk(calm, len(calm)/16+1) {
				if off := decibels(rms(passage)) - level; math.Abs(off) > 4 {
					t.Errorf("a passage is %.1f dB from the rest", off)
				}
			}
		}
	})
}

func TestTheSharpestEffectDoesNotClipOverATheme(t *testing.T) {
	var sharpest float64
	for effect := range recipes() {
		sharpest = max(sharpest, peak(render(effect))*panGains(Cue{Pan: 1}.place())[right])
	}
	eachTheme(t, func(t *testing.T, _ Theme, frames []frame) {
		most := max(peak(heard(frames, left, 1)), peak(heard(frames, right, 1)))
		t.Logf("the theme peaks at %.3f, and an effect at %.3f", most, sharpest)
		if most+sharpest >= 1 {
			t.Error("together they clip")
		}
	})
}

func TestALoopStartsJustAsItsEndWouldGoOn(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme Theme, frames []frame) {
		if want := newLoop(theme).length(); len(frames) != want {
			t.Errorf("%d frames were made for %d", len(frames), want)
		}
		var worst float64
		for i, next := range loops()[theme][1] {
			for channel := range next {
				worst = max(worst, math.Abs(next[channel]-frames[i][channel]))
			}
		}
		t.Logf("the join is out by %.0f dB", decibels(worst))
		if decibels(worst) > -70 {
			t.Error("it would click")
		}
	})
}

func TestThemesAreInKeyAndClean(t *testing.T) {
	eachTheme(t, func(t *testing.T, _ Theme, frames []frame) {
		samples := heard(frames, left, 1)
		var offset, inKey, pitched, shrill float64
		for _, sample := range samples {
			offset += sample / float64(len(samples))
		}
		shares := spectrum(samples)
		for band, share := range shares {
			hertz := float64(band) * loopRate / 2 / float64(len(shares))
			switch {
			case hertz > highestPartial:
				shrill += share
			case hertz > 200: // below which a band is too wide to tell notes apart
				pitched += share
				semitones := 12 * math.Log2(hertz/(c4/2))
				nearest := math.Round(semitones)
				if math.Abs(semitones-nearest) < 0.3 && slices.Contains([]int{0, 2, 4, 5, 7, 9, 11}, int(nearest)%12) {
					inKey += share
				}
			}
		}
		t.Logf("%.1f%% in key, %.0f dB above %d Hz, DC at %.0f dB", 100*inKey/pitched, 10*math.Log10(shrill), highestPartial, decibels(math.Abs(offset)))
		if !(inKey/pitched > 0.9) || shrill > 1e-4 || math.Abs(offset) > 1e-4 {
			t.Error("it is out of key, harsh or off centre")
		}
	})
}

func TestADesktopPlaysAThemeAsLoudAsABrowserDoes(t *testing.T) {
	eachTheme(t, func(t *testing.T, theme Theme, frames []frame) {
		desktop := listen(&mixer{wanted: Music{Theme: theme, Volume: 1}}, 8)[4*SampleRate:]
		browser := heard(frames[4*loopRate:8*loopRate], left, 0)
		if off := decibels(rms(desktop) / rms(browser)); !(math.Abs(off) < 1) {
			t.Errorf("it is %.1f dB louder", off)
		}
		if *wavFolder != "" {
			writeTheme(t, theme)
		}
	})
}

// writeTheme writes a calm round of a theme and the start of the next, which swells.
func writeTheme(t *testing.T, theme Theme) {
	var data []byte
	m := &mixer{}
	for tension, seconds := range []int64{70, 20} {
		m.want(Music{theme, 1, float64(tension)})
		more := make([]byte, 8*SampleRate*seconds)
		if _, err := io.ReadFull(m, more); err != nil {
			t.Fatal(err)
		}
		data = append(data, more...)
	}
	if err := os.WriteFile(filepath.Join(*wavFolder, "theme-"+themeNames[theme]+".wav"), wav(data), 0o644); err != nil {
		t.Fatal(err)
	}
}
