package graph

import (
	"slices"
	"unicode/utf8"

	"quartet/engine/text/graphemes"
)

// Boundary returns the last place, at or before an index, where text can be cut without splitting a character.
func Boundary(text []rune, index int) int {
	if index <= 0 || index >= len(text) {
		return max(0, min(index, len(text)))
	}
	if isASCII(text[index-1 : index+1]) {
		return index
	}
	upTo := graphemes.Split(text[:index+1])
	return index + 1 - len(upTo[len(upTo)-1])
}

func isASCII(text []rune) bool {
	return !slices.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// asEmoji follows a character, such as a heart or a digit, that should be a picture and not a sign.
const asEmoji = '\uFE0F'

// isEmoji reports whether a character asks to be a picture, or is in Unicode's blocks of them.
func isEmoji(char []rune) bool {
	first := char[0]
	return slices.Contains(char, asEmoji) || 0x1F000 <= first && first <= 0x1FAFF || 0x2300 <= first && first <= 0x2BFF
}
