// Package graphemes finds what a reader takes for characters: a letter with its marks, a flag, a joined emoji.
package graphemes

import (
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// Split returns the characters of a text, in order.
func Split(text []rune) (all [][]rune) {
	const joiner = '\u200D'
	var splitter segmenter.Segmenter
	splitter.Init(text)
	start := 0
	for found := splitter.GraphemeIterator(); found.Next(); {
		end := found.Grapheme().Offset + len(found.Grapheme().Text)
		// go-text 0.3.5 breaks a joined emoji at its joiner when another emoji comes just before it.
		if end < len(text) && text[end-1] == joiner && unicode.IsSymbol(text[end]) {
			continue
		}
		all = append(all, text[start:end:end])
		start = end
	}
	return all
}
