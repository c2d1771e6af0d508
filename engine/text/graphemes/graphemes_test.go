package graphemes

import (
	"slices"
	"strings"
	"testing"
)

func TestCharactersKeepTheirMarksAndJoins(t *testing.T) {
	for _, want := range [][]string{
		{},
		{"Z", "o", "e\u0308"},
		{"\u0301", "a"},
		{"क्ष", "त्रि", "य"},
		{"क्", " ", "ष"},
		{"क", "क्ष", "स्त्री"},
		{"\u1106\u1175\u11AB", "준"},
		{"🇫🇷", "🇯🇵", "🇰"},
		{"🦊", "👩🏽\u200D🚀", "1\uFE0F\u20E3", "🏴\U000E0067\U000E0062\U000E007F"},
	} {
		var got []string
		for _, char := range Split([]rune(strings.Join(want, ""))) {
			got = append(got, string(char))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}
