// Package render draws the scene graph's shapes with Ebitengine, only where they have changed.
package render

import (
	_ "embed" // for the shader
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/kit/graph"
)

//go:embed box.kage
var boxShader []byte

// Renderer remembers what the screen shows. The screen must not be cleared between frames.
type Renderer struct {
	shader *ebiten.Shader
	screen *ebiten.Image
	shown  []graph.Shape
	frame  int
	fonts  int // graph.FontChanges, when shown was drawn
	sorted batches
	mesh   mesh
	images map[source]*kept
	lines  map[source]*line
	// mayBeOverBudget is set from when an image is made until forget has found room for it.
	mayBeOverBudget bool
	// Painted counts the frames in which any pixel was drawn.
	Painted int
}

// New compiles the shader.
func New() (*Renderer, error) {
	shader, err := ebiten.NewShader(boxShader)
	if err != nil {
		return nil, fmt.Errorf("compiling the shape shader: %w", err)
	}
	return &Renderer{shader: shader, images: map[source]*kept{}, lines: map[source]*line{}}, nil
}

// Draw brings the screen up to date with the stage, and reports whether the stage had a new frame.
func (r *Renderer) Draw(screen *ebiten.Image, stage *graph.Stage) bool {
	shapes, frame := stage.Frame()
	if frame == r.frame && screen == r.screen {
		return false
	}
	size := screen.Bounds().Size()
	areas := []graph.Rect{{W: float64(size.X), H: float64(size.Y)}}
	fonts := graph.FontChanges()
	if screen == r.screen && fonts == r.fonts {
		areas = graph.Damage(r.shown, shapes)
	}
	r.sorted.sort(shapes, areas)
	r.paint(screen, r.sorted)
	r.forget(size)
	r.Painted += min(1, len(areas))
	r.screen, r.frame, r.fonts = screen, frame, fonts
	r.shown = append(r.shown[:0], shapes...)
	return true
}

// Repaint has the next Draw paint the whole screen.
func (r *Renderer) Repaint() { r.screen = nil }

// paint draws sorted shapes on an image.
func (r *Renderer) paint(screen *ebiten.Image, sorted batches) {
	var clip graph.Rect
	target := within(screen, clip)
	for i := range sorted {
		for _, stroke := range sorted[i].strokes {
			if stroke.clip != clip {
				r.flush(target)
				target.Recycle()
				clip, target = stroke.clip, within(screen, stroke.clip)
			}
			switch shape := stroke.shape; shape.Kind {
			case graph.Box:
				r.mesh.addBox(shape)
			case graph.Polygon:
				r.mesh.addPolygon(shape)
			case graph.Words:
				r.write(target, shape)
			case graph.Sprite, graph.Layered:
				r.drawImage(target, shape)
			}
		}
		r.flush(target)
	}
	target.Recycle()
}

// within returns a part of an image, for the caller to recycle.
func within(screen *ebiten.Image, r graph.Rect) *ebiten.Image {
	return screen.RecyclableSubImage(image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom())))
}

// flush draws the boxes and polygons that have been collected.
func (r *Renderer) flush(target *ebiten.Image) {
	if len(r.mesh.indices) > 0 {
		target.DrawTrianglesShader32(r.mesh.vertices, r.mesh.indices, r.shader, nil)
		r.mesh = mesh{r.mesh.vertices[:0], r.mesh.indices[:0]}
	}
}
