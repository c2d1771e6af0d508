package timeline

import "testing"

func TestCaptionCutsBetweenCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"abcde": "abcde", "abcdef": "abcd…", "abce\u0301f": "abc…", "abc👩\u200d🚀": "abc…", "a🇫🇷🇯🇵🇰🇷": "a🇫🇷…",
	} {
		if got := Caption(text, 5); got != want {
			t.Errorf("%q is cut to %q, want %q", text, got, want)
		}
	}
}
