package textfile

import (
	"strings"
	"unicode"
)

// Characters splits text into what a reader takes for characters: a letter with its marks, a flag, a joined emoji.
// These are the common cases of Unicode's grapheme clusters, without the tables that all of them would need.
func Characters(text []rune) [][]rune {
	var all [][]rune
	for start, end := 0, 1; end <= len(text); end++ {
		if end == len(text) || !continues(text[start:end], text[end]) {
			all, start = append(all, text[start:end:end]), end
		}
	}
	return all
}

const (
	nonJoiner, joiner = '\u200C', '\u200D'
	// viramas join consonants in Devanagari, Bengali, Gujarati, Oriya, Telugu and Malayalam.
	viramas = "\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D"
)

// continues reports whether a code point belongs to the character before it.
func continues(char []rune, next rune) bool {
	last := char[len(char)-1]
	switch {
	case unicode.IsMark(next), next == joiner, next == nonJoiner, isSkinTone(next), isFlagTag(next), endsHangulSyllable(next):
		return true
	case isFlagLetter(next):
		return len(char) == 1 && isFlagLetter(last)
	case last == joiner:
		return unicode.IsSymbol(next)
	}
	return strings.ContainsRune(viramas, last) && next>>7 == last>>7 && unicode.IsLetter(next) // each script has 128 code points
}

func isSkinTone(r rune) bool   { return 0x1F3FB <= r && r <= 0x1F3FF }
func isFlagLetter(r rune) bool { return 0x1F1E6 <= r && r <= 0x1F1FF }
func isFlagTag(r rune) bool    { return 0xE0020 <= r && r <= 0xE007F }

// endsHangulSyllable is true of the vowels and finals that macOS stores separately in file names.
func endsHangulSyllable(r rune) bool { return 0x1160 <= r && r <= 0x11FF }
