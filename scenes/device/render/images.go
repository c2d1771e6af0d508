package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/kit/graph"
)

// source is what an image shows: art at a scale, a run of text at a size, or a layer.
type source struct {
	art   *graph.Art
	run   *graph.Run
	scale float64
	layer *graph.Layer
}

// kept is an image that has been made, where its corner lies from its origin, and the frame that last used it.
type kept struct {
	*ebiten.Image
	corner image.Point
	used   int
}

func (r *Renderer) imageOf(key source) *kept {
	picture := r.images[key]
	if picture == nil {
		picture = r.make(key)
		r.images[key] = picture
		r.mayBeOverBudget = true
	}
	picture.used = r.Painted
	return picture
}

func (r *Renderer) make(key source) *kept {
	if layer := key.layer; layer != nil {
		whole := image.Rect(0, 0, int(layer.Size.X), int(layer.Size.Y))
		canvas := ebiten.NewImageWithOptions(whole, &ebiten.NewImageOptions{Unmanaged: true})
		var sorted batches
		sorted.sort(layer.Shapes, []graph.Rect{{W: layer.Size.X, H: layer.Size.Y}})
		r.paint(canvas, sorted)
		return &kept{Image: canvas}
	}
	rasterise := key.art.Rasterise
	if key.run != nil {
		rasterise = key.run.Picture
	}
	picture := rasterise(key.scale)
	return &kept{Image: ebiten.NewImageFromImage(picture), corner: picture.Rect.Min}
}

// forget drops the images that have been unused for longest, while together they are over a budget.
func (r *Renderer) forget(screen image.Point) {
	if !r.mayBeOverBudget {
		return
	}
	budget, pixels := 3*screen.X*screen.Y+2_000_000, 0
	for _, image := range r.images {
		pixels += image.Bounds().Dx() * image.Bounds().Dy()
	}
	for pixels > budget {
		var oldest source
		for key, image := range r.images {
			if r.images[oldest] == nil || image.used < r.images[oldest].used {
				oldest = key
			}
		}
		image := r.images[oldest]
		if image.used == r.Painted {
			return
		}
		pixels -= image.Bounds().Dx() * image.Bounds().Dy()
		image.Deallocate()
		delete(r.images, oldest)
	}
	r.mayBeOverBudget = false
}

// liesOnPixels reports whether a sprite is neither turned nor stretched.
func liesOnPixels(sprite *graph.Shape) bool {
	x, y := sprite.Points[1], sprite.Points[2]
	return x.Y == 0 && y == graph.P(0, 1) && (x.X == 1 || x.X == -1)
}

func (r *Renderer) drawImage(target *ebiten.Image, shape *graph.Shape) {
	picture := r.imageOf(source{art: shape.Art, scale: shape.Radius, layer: shape.Layer})
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	c := premultiplied(shape, shape.Colour)
	options.ColorScale.Scale(c.R, c.G, c.B, c.A)
	if shape.Kind == graph.Sprite {
		origin, x, y := shape.Points[0], shape.Points[1], shape.Points[2]
		var placed ebiten.GeoM
		for column, axis := range []graph.Pt{x, y, origin} {
			placed.SetElement(0, column, axis.X)
			placed.SetElement(1, column, axis.Y)
		}
		options.GeoM.Translate(float64(picture.corner.X), float64(picture.corner.Y))
		options.GeoM.Concat(placed)
		if !liesOnPixels(shape) {
			options.Filter = ebiten.FilterLinear
		}
	} else if c.A == 1 {
		options.Blend = ebiten.BlendCopy // which spares reading what it covers
	}
	target.DrawImage(picture.Image, &options)
}
