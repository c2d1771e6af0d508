package graph

// Layer is shapes that fill the window and never change. The renderer paints them once, and then copies.
type Layer struct {
	Shapes []Shape
	Size   Pt
	zoom   float64
}

// Backdrop fills the window with what draw draws, through a tint. For each key, draw is called only
// when the window's size has changed.
func (p Pen) Backdrop(key any, tint Colour, draw func(p Pen, window Rect)) {
	s := p.Stage
	window := Rect{0, 0, s.size.X, s.size.Y}
	layer := s.layers[key]
	if layer == nil || layer.Size != s.size || layer.zoom != s.zoom {
		frame := s.shapes
		s.shapes = nil
		draw(s.root.Pen, s.root.Bounds)
		layer = &Layer{s.shapes, s.size, s.zoom}
		s.shapes = frame
		s.layers[key] = layer
	}
	whole := s.root.Faded(p.alpha)
	whole.add(&Shape{Kind: Layered, Layer: layer, Colour: tint}, window)
}
