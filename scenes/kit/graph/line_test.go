package graph

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"pgregory.net/rapid"
)

func TestRunsComeFromLeftToRight(t *testing.T) {
	const sara, david = "שרה", "דוד"
	for line, want := range map[string][]string{
		"3 × 4":                       {"3 × 4"},
		sara + " to draw":             {sara, " to draw"},
		sara + " " + david + " wins":  {david, " ", sara, " wins"},
		sara + " against " + david:    {sara, " against ", david},
		sara + " 12, to draw":         {"12", " ", sara, ", to draw"},
		sara + " 2 " + david + " won": {david, " ", "2", " ", sara, " won"},
		sara + "!":                    {"!", sara},
		"小明😀 wins":                    {"小明", "😀", " wins"},
	} {
		var got []string
		for _, run := range Regular.Runs(line) {
			got = append(got, run.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+q is set as %+q, want %+q", line, got, want)
		}
	}
}

func TestRunsHoldEveryCharacterOnce(t *testing.T) {
	char := rapid.SampledFrom([]rune("aé1١ ,(שسि名😀\u200d\u202e\u2067\u2069\ufe0f"))
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOf(char).Draw(t, "line")
		var got []rune
		for _, run := range Bold.Runs(string(want)) {
			got = append(got, []rune(run.Text)...)
		}
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("the runs hold %+q", string(got))
		}
	})
}

func TestWrapKeepsCharactersWhole(t *testing.T) {
	const astronaut = "👩\u200d🚀"
	style := Style{Size: 16}
	for width := style.Width(astronaut); width < 200; width += 3 {
		for _, line := range style.Wrap(strings.Repeat(astronaut, 20), width) {
			if strings.ReplaceAll(line, astronaut, "") != "" {
				t.Fatalf("at width %v a line is %+q", width, line)
			}
		}
	}
}

func TestALineIsDrawnNoWiderThanItsBoundsAtAnySize(t *testing.T) {
	const line = "Fail: the script ended with 2 mines left"
	for size := 5.0; size < 11; size += 0.15 {
		stage := newTestStage(func(root *Node) { root.Text(line, Pt{0, 100}, Style{Font: Bold, Size: size, Colour: White}) })
		shapes, _ := stage.Frame()
		pixels := shapes[0].Points[1].Y
		if drawn := text.AdvanceAt(line, len(line), Bold.Runs(line)[0].Face(pixels)); drawn > shapes[0].Bounds.W {
			t.Errorf("at %.1f pixels it is %.0f wide, in bounds of %.0f", pixels, drawn, shapes[0].Bounds.W)
		}
	}
}
