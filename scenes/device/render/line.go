package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"quartet/scenes/kit/graph"
)

// line is a run's glyphs at one size. It is kept, since text.Draw would lay them out again at every repaint.
type line struct {
	glyphs []text.LazyGlyph
	// images has the picture of each glyph that has been seen.
	images []*ebiten.Image
	ascent float64
}

func (r *Renderer) lineOf(run *graph.Run, size float64) *line {
	const mostKept = 512
	key := source{run: run, scale: size}
	if known := r.lines[key]; known != nil {
		return known
	}
	if len(r.lines) == mostKept {
		clear(r.lines)
	}
	var options text.LayoutOptions
	if run.RightToLeft {
		options.PrimaryAlign = text.AlignEnd
	}
	face := run.Face(size)
	glyphs := text.AppendLazyGlyphs(nil, run.Text, face, &options)
	r.lines[key] = &line{glyphs, make([]*ebiten.Image, len(glyphs)), face.Metrics().HAscent}
	return r.lines[key]
}

// draw takes the left end of the baseline.
func (l *line) draw(target *ebiten.Image, at graph.Pt, c graph.Colour) {
	at.Y -= l.ascent
	// The part of the line that the target can show, with a pixel to spare for a line that starts between two.
	window := target.Bounds().Sub(image.Pt(int(at.X), int(at.Y))).Inset(-1)
	// New pictures are all made first, so that they go to the graphics card together.
	for i := range l.glyphs {
		if l.images[i] == nil && l.glyphs[i].ImageBounds.Overlaps(window) {
			l.images[i] = l.glyphs[i].Image()
		}
	}
	for i, picture := range l.images {
		if glyph := &l.glyphs[i]; picture != nil && glyph.ImageBounds.Overlaps(window) {
			stampImage(target, picture, at, glyph.ImageBounds.Min, c, glyph.Colored()) //nolint:misspell // Ebitengine's name
		}
	}
}
