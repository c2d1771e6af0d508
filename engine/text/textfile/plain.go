package textfile

import (
	"strings"
	"unicode"
)

// Plain makes a stranger's text safe for a terminal and honest in a page. Control characters, other than
// newlines and tabs, become their pictures, and marks that reorder the text become U+FFFD.
func Plain(text string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case char == '\n' || char == '\t':
			return char
		case char < ' ':
			return '␀' + char
		case unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char):
			return unicode.ReplacementChar
		}
		return char
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
