package graph

import "math"

// Kind is what a Shape is.
type Kind uint8

const (
	// Box is a rounded rectangle: Points holds its centre, its half size, and the unit vector of its width.
	Box Kind = iota
	// Polygon is convex. A triangle repeats its last point.
	Polygon
	// Words is a line of text: Points holds the left end of its baseline, and its width and font size.
	Words
	// Sprite is Art, at Radius pixels a unit: Points holds its origin, and where one pixel across and one down lead.
	Sprite
	// Layered is a Layer, over the whole window.
	Layered
)

// Shape is a thing to draw, in device pixels. Shapes compare with ==, which is how changes are found.
type Shape struct {
	Kind   Kind
	Font   Font
	Colour Colour
	Points [4]Pt
	Radius float64
	// Edge is 0 for a filled box, the width of an outline, or minus the width of a soft edge.
	// For words it is the width of their dark outline.
	Edge  float64
	Text  string
	Art   *Art
	Layer *Layer
	// Additive shapes add their light to what is under them.
	Additive bool
	Gradient
	// Bounds holds every pixel that the shape may touch, and lies inside Clip.
	Bounds, Clip Rect
}

// Gradient takes a box or a polygon from its own colour at From to End at To. The zero Gradient is none.
type Gradient struct {
	From, To Pt
	End      Colour
}

// ColourAt returns the shape's colour at a pixel.
func (s *Shape) ColourAt(at Pt) Colour {
	along := s.To.Sub(s.From)
	if along == (Pt{}) {
		return s.Colour
	}
	return s.Colour.Mix(s.End, at.Sub(s.From).Dot(along)/along.Dot(along))
}

func wholePixels(r Rect) Rect {
	x, y := math.Floor(r.X), math.Floor(r.Y)
	return Rect{x, y, math.Ceil(r.Right()) - x, math.Ceil(r.Bottom()) - y}
}

// snapped moves each side to the nearest pixel edge, where it is sharp.
func snapped(r Rect) Rect {
	x, y := math.Round(r.X), math.Round(r.Y)
	return Rect{x, y, larger(math.Round(r.Right())-x, 1), larger(math.Round(r.Bottom())-y, 1)}
}
