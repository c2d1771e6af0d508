package graph

import (
	"bytes"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"quartet/assets"
)

// Font is one of the embedded typefaces.
type Font uint8

const (
	Regular Font = iota
	Bold
	Mono
)

// MonoAdvance is the width of a Mono character as a share of the font size.
const MonoAdvance = 0.6

var fontSources = [...]func() *text.GoTextFaceSource{
	Regular: lazyFont(assets.RegularFont), Bold: lazyFont(assets.DisplayFont), Mono: lazyFont(assets.MonoFont),
}

func lazyFont(ttf []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
		return source
	})
}

// faceFor returns the embedded face that draws a character, or nil. Regular has the most letters, so it backs the others.
func (f Font) faceFor(char []rune) *text.GoTextFaceSource {
	if isASCII(char) {
		return fontSources[f]()
	}
	for _, font := range []Font{f, Regular} {
		if source := fontSources[font](); hasGlyphs(source, string(char)) {
			return source
		}
	}
	return nil
}

func hasGlyphs(source *text.GoTextFaceSource, chars string) bool {
	glyphs := text.AppendLazyGlyphs(nil, chars, &text.GoTextFace{Source: source, Size: measuringSize}, nil)
	return !slices.ContainsFunc(glyphs, func(glyph text.LazyGlyph) bool { return glyph.GID == 0 })
}
