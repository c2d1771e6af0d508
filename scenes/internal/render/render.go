// Package render draws the scene graph's shapes with Ebitengine, only where they have changed.
package render

import (
	_ "embed" // for the shader
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"quartet/scenes/internal/art"
	"quartet/scenes/internal/graph"
)

//go:embed box.kage
var boxShader []byte

// Renderer remembers what the screen shows. The screen must not be cleared between frames.
type Renderer struct {
	shader *ebiten.Shader
	screen *ebiten.Image
	shown  []graph.Shape
	frame  int
	mesh   mesh
	faces  map[faceKey]face
	images map[source]*kept
	// Painted counts the frames in which any pixel was drawn.
	Painted int
}

type faceKey struct {
	font graph.Font
	size float64
}

type face struct {
	text.Face
	ascent float64
}

// New compiles the shader.
func New() (*Renderer, error) {
	shader, err := ebiten.NewShader(boxShader)
	if err != nil {
		return nil, fmt.Errorf("compiling the shape shader: %w", err)
	}
	return &Renderer{shader: shader, faces: map[faceKey]face{}, images: map[source]*kept{}}, nil
}

// Draw brings the screen up to date with the stage, and reports whether the stage had a new frame.
func (r *Renderer) Draw(screen *ebiten.Image, stage *graph.Stage) bool {
	shapes, frame := stage.Frame()
	if frame == r.frame && screen == r.screen {
		return false
	}
	size := screen.Bounds().Size()
	areas := []graph.Rect{{W: float64(size.X), H: float64(size.Y)}}
	if screen == r.screen {
		areas = graph.Damage(r.shown, shapes)
	}
	for _, area := range areas {
		r.paint(screen, area, shapes)
	}
	r.forget(size)
	r.Painted += min(1, len(areas))
	r.screen, r.frame, r.shown = screen, frame, append(r.shown[:0], shapes...)
	return true
}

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

func (r *Renderer) flush(target *ebiten.Image) {
	if len(r.mesh.indices) > 0 {
		target.DrawTrianglesShader32(r.mesh.vertices, r.mesh.indices, r.shader, nil)
		r.mesh = mesh{r.mesh.vertices[:0], r.mesh.indices[:0]}
	}
}

func (r *Renderer) write(target *ebiten.Image, shape *graph.Shape) {
	key := faceKey{shape.Font, shape.Points[1].Y}
	f, known := r.faces[key]
	if !known {
		f.Face = key.font.Face(key.size)
		f.ascent = f.Metrics().HAscent
		r.faces[key] = f
	}
	stamp := func(offset graph.Pt, colour graph.Colour) {
		var options text.DrawOptions
		options.GeoM.Translate(shape.Points[0].X+math.Round(offset.X), shape.Points[0].Y-f.ascent+math.Round(offset.Y))
		c := premultiplied(shape, colour)
		options.ColorScale.Scale(c.R, c.G, c.B, c.A)
		text.Draw(target, shape.Text, f.Face, &options)
	}
	const around = 8
	for i := 0; i < around && shape.Edge > 0; i++ {
		opacity := float64(shape.Colour.A)
		stamp(graph.Polar(shape.Edge, 2*math.Pi*float64(i)/around), art.Ink.Alpha(opacity*opacity))
	}
	stamp(graph.Pt{}, shape.Colour)
}
