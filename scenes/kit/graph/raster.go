package graph

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// Rasterise paints the art at so many pixels a unit. The picture's bounds put the art's origin at (0, 0).
func (a *Art) Rasterise(scale float64) *image.RGBA {
	picture := image.NewRGBA(pixelsOf(a.Bounds, scale))
	for _, part := range a.parts {
		area := pixelsOf(part.bounds.Inset(-part.Width/2, -part.Width/2), scale).Intersect(picture.Rect)
		if part.Fill.Colours != nil {
			part.paint(picture, part.inside(area, scale), part.Fill, scale)
		}
		if part.Width > 0 {
			part.paint(picture, part.edge(area, scale), Flat(part.Stroke), scale)
		}
	}
	return picture
}

func pixelsOf(r Rect, scale float64) image.Rectangle {
	r = wholePixels(Rect{r.X * scale, r.Y * scale, r.W * scale, r.H * scale}.Inset(-1, -1))
	return image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))
}

// inside returns how much of each pixel the path covers.
func (part Part) inside(area image.Rectangle, scale float64) *image.Alpha {
	filler := vector.NewRasterizer(area.Dx(), area.Dy())
	filler.DrawOp = draw.Src
	for _, line := range part.lines {
		for i, point := range line {
			x, y := float32(point.X*scale)-float32(area.Min.X), float32(point.Y*scale)-float32(area.Min.Y)
			if i == 0 {
				filler.MoveTo(x, y)
			} else {
				filler.LineTo(x, y)
			}
		}
		filler.ClosePath()
	}
	mask := image.NewAlpha(image.Rectangle{Max: area.Size()})
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	return mask
}

// edge returns how much of each pixel the stroke covers, by distance, which rounds its ends and joints.
func (part Part) edge(area image.Rectangle, scale float64) *image.Alpha {
	mask, half := image.NewAlpha(area), part.Width*scale/2
	for _, line := range part.lines {
		for i := 1; i < len(line); i++ {
			a, b := line[i-1].Mul(scale), line[i].Mul(scale)
			near := pixelsOf(Around(a, 0, 0).Union(Around(b, 0, 0)).Inset(-half, -half), 1).Intersect(area)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					cover := smaller(2*half, half+0.5-Pt{float64(x) + 0.5, float64(y) + 0.5}.DistToSegment(a, b))
					at := mask.PixOffset(x, y)
					mask.Pix[at] = max(mask.Pix[at], uint8(255*Clamp(cover, 0, 1)))
				}
			}
		}
	}
	return mask
}

func (part Part) paint(picture *image.RGBA, mask *image.Alpha, paint Paint, scale float64) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			cover := mask.Pix[mask.PixOffset(x, y)]
			if cover == 0 {
				continue
			}
			colour := paint.Colours[0]
			if len(paint.Colours) > 1 {
				within := Pt{float64(x) + 0.5, float64(y) + 0.5}.Mul(1 / scale).Sub(part.bounds.At(0, 0))
				colour = paint.at(Pt{within.X / part.bounds.W, within.Y / part.bounds.H})
			}
			alpha := colour.A * float32(cover) / 255
			pixel := picture.Pix[picture.PixOffset(x, y):][:4]
			for i, channel := range [4]float32{colour.R, colour.G, colour.B, 1} {
				pixel[i] = uint8(255*channel*alpha + float32(pixel[i])*(1-alpha) + 0.5)
			}
		}
	}
}

func (p Paint) at(point Pt) Colour {
	along := p.To.Sub(p.From)
	t := point.Sub(p.From).Dot(along) / along.Dot(along)
	if p.Radial {
		t = point.Dist(p.From) / along.Len()
	}
	whole, part := math.Modf(Clamp(t, 0, 0.9999) * float64(len(p.Colours)-1))
	return p.Colours[int(whole)].Mix(p.Colours[int(whole)+1], part)
}
