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
	mesh   mesh
	images map[source]*kept
	// Painted counts the frames in which any pixel was drawn.
	Painted int
}

// New compiles the shader.
func New() (*Renderer, error) {
	shader, err := ebiten.NewShader(boxShader)
	if err != nil {
		return nil, fmt.Errorf("compiling the shape shader: %w", err)
	}
	return &Renderer{shader: shader, images: map[source]*kept{}}, nil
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
	for _, area := range areas {
		r.paint(screen, area, shapes)
	}
	r.forget(size)
	r.Painted += min(1, len(areas))
	r.screen, r.frame, r.fonts = screen, frame, fonts
	r.shown = append(r.shown[:0], shapes...)
	return true
}

// paint draws what the shapes put in one area of an image.
func (r *Renderer) paint(screen *ebiten.Image, area graph.Rect, shapes []graph.Shape) {
	clip, target := area, within(screen, area)
	for i := range shapes {
		shape := &shapes[i]
		if shape.Bounds.Intersect(area).Empty() {
			continue
		}
		if next := shape.Clip.Intersect(area); next != clip {
			r.flush(target)
			clip, target = next, within(screen, next)
		}
		switch shape.Kind {
		case graph.Box:
			r.mesh.addBox(shape)
		case graph.Polygon:
			r.mesh.addPolygon(shape)
		case graph.Words:
			r.flush(target)
			r.write(target, shape)
		case graph.Sprite, graph.Layered:
			r.flush(target)
			r.drawImage(target, shape)
		}
	}
	r.flush(target)
}

func within(screen *ebiten.Image, r graph.Rect) *ebiten.Image {
	return screen.SubImage(image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))).(*ebiten.Image)
}

// flush draws the boxes and polygons that have been collected.
func (r *Renderer) flush(target *ebiten.Image) {
	if len(r.mesh.indices) > 0 {
		target.DrawTrianglesShader32(r.mesh.vertices, r.mesh.indices, r.shader, nil)
		r.mesh = mesh{r.mesh.vertices[:0], r.mesh.indices[:0]}
	}
}
