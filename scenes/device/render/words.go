package render

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

func (r *Renderer) write(target *ebiten.Image, shape *graph.Shape) {
	runs, size := shape.Font.Runs(shape.Text), shape.Points[1].Y
	if slices.ContainsFunc(runs, func(run graph.Run) bool { return run.Borrowed }) {
		// A system's font may reach anywhere, and what fell outside the bounds would never be wiped.
		target = within(target, shape.Bounds)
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
	var options text.DrawOptions
	if run.Emoji && run.Picture != nil {
		options.ColorScale.ScaleAlpha(c.A)
	} else {
		options.ColorScale.Scale(c.R, c.G, c.B, c.A)
	}
	switch {
	case run.Source != nil:
		face := run.Face(size)
		if run.RightToLeft {
			options.PrimaryAlign = text.AlignEnd
		}
		options.GeoM.Translate(at.X, at.Y-face.Metrics().HAscent)
		text.Draw(target, run.Text, face, &options)
	case run.Picture != nil:
		picture := r.imageOf(source{run: run, scale: size})
		options.GeoM.Translate(math.Round(at.X)+float64(picture.corner.X), at.Y+float64(picture.corner.Y))
		target.DrawImage(picture.Image, &options.DrawImageOptions)
	}
}
