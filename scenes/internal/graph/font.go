package graph

import (
	"bytes"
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

// Face returns the font at a size in pixels.
func (f Font) Face(size float64) text.Face {
	face := &text.GoTextFace{Source: fontSources[f](), Size: size}
	if f == Bold { // which has only Latin letters
		both, _ := text.NewMultiFace(face, Regular.Face(size)) // both run left to right
		return both
	}
	if f == Mono {
		face.SetFeature(text.MustParseTag("calt"), 0) // or "..." in a field would become one glyph
	}
	return face
}

type measured struct {
	font Font
	text string
}

var widths = struct {
	sync.Mutex
	known map[measured]float64
}{known: map[measured]float64{}}

// width measures text at size 1. The fonts are not hinted, so widths scale evenly.
func (f Font) width(line string) float64 {
	const size, mostKept = 256, 8192
	widths.Lock()
	defer widths.Unlock()
	width, known := widths.known[measured{f, line}]
	if !known {
		if len(widths.known) == mostKept {
			clear(widths.known)
		}
		width = text.AdvanceAt(line, len(line), f.Face(size)) / size
		widths.known[measured{f, line}] = width
	}
	return width
}
