package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

func (r *Renderer) write(target *ebiten.Image, shape *graph.Shape) {
	runs, size := shape.Font.Runs(shape.Text), shape.Points[1].Y
	if slices.ContainsFunc(runs, func(run graph.Run) bool { return run.Borrowed }) {
		// A system's font may reach anywhere, and what fell outside the bounds would never be wiped.
		target = within(target, shape.Bounds)
		defer target.Recycle()
	}
	stamp := func(offset graph.Pt, colour graph.Colour, isOutline bool) {
		at := graph.P(shape.Points[0].X+math.Round(offset.X), shape.Points[0].Y+math.Round(offset.Y))
		for i := range runs {
			if !isOutline || !runs[i].Emoji { // an emoji keeps its own colours, so it cannot be its own outline
				r.writeRun(target, &runs[i], at, size, premultiplied(shape, colour))
			}
			at.X += runs[i].Width * size
		}
	}
	const around = 8 // an outline is the text stamped in so many directions
	for i := 0; i < around && shape.Edge > 0; i++ {
		opacity := float64(shape.Colour.A)
		stamp(graph.Polar(shape.Edge, 2*math.Pi*float64(i)/around), art.Ink.Alpha(opacity*opacity), true)
	}
	stamp(graph.Pt{}, shape.Colour, false)
}

// writeRun takes the left end of the baseline.
func (r *Renderer) writeRun(target *ebiten.Image, run *graph.Run, at graph.Pt, size float64, c graph.Colour) {
	switch {
	case run.Source != nil:
		r.lineOf(run, size).draw(target, at, c)
	case run.Picture != nil:
		picture := r.imageOf(source{run: run, scale: size})
		stampImage(target, picture.Image, graph.P(math.Round(at.X), at.Y), picture.corner, c, run.Emoji)
	}
}

// stampImage draws a glyph or a run whose corner lies so far from a point. One with its own colours takes only the opacity.
func stampImage(target, picture *ebiten.Image, at graph.Pt, corner image.Point, c graph.Colour, ownColours bool) {
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	if ownColours {
		options.ColorScale.ScaleAlpha(c.A)
	} else {
		options.ColorScale.Scale(c.R, c.G, c.B, c.A)
	}
	options.GeoM.Translate(at.X+float64(corner.X), at.Y+float64(corner.Y))
	target.DrawImage(picture, &options)
}
