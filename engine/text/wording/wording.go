// Package wording builds the small phrases that the window and the console share.
package wording

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count joins a number and a noun that takes an s in the plural.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's phrase into a sentence.
func Sentence(phrase string) string {
	if strings.HasSuffix(phrase, "?") || strings.HasSuffix(phrase, "!") || strings.HasSuffix(phrase, ".") {
		return Capital(phrase)
	}
	return Capital(phrase) + "."
}
