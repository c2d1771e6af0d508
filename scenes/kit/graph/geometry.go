package graph

import "math"

// Pt is a point or a vector.
type Pt struct{ X, Y float64 }

// P is short for Pt{x, y}.
func P(x, y float64) Pt { return Pt{x, y} }

// Polar returns the vector of a length, at an angle clockwise from the right.
func Polar(length, angle float64) Pt { return Pt{length * math.Cos(angle), length * math.Sin(angle)} }

func (p Pt) Add(q Pt) Pt             { return Pt{p.X + q.X, p.Y + q.Y} }
func (p Pt) Sub(q Pt) Pt             { return Pt{p.X - q.X, p.Y - q.Y} }
func (p Pt) Mul(k float64) Pt        { return Pt{p.X * k, p.Y * k} }
func (p Pt) Plus(x, y float64) Pt    { return Pt{p.X + x, p.Y + y} }
func (p Pt) Dot(q Pt) float64        { return p.X*q.X + p.Y*q.Y }
func (p Pt) Len() float64            { return math.Sqrt(p.Dot(p)) }
func (p Pt) Dist(q Pt) float64       { return p.Sub(q).Len() }
func (p Pt) Lerp(q Pt, t float64) Pt { return Pt{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)} }

// Perp turns the vector a quarter clockwise.
func (p Pt) Perp() Pt { return Pt{-p.Y, p.X} }

// Unit keeps the direction at length 1. The zero vector points right.
func (p Pt) Unit() Pt {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return Pt{1, 0}
}

// DistToSegment returns the distance to the nearest point between a and b.
func (p Pt) DistToSegment(a, b Pt) float64 {
	along := b.Sub(a)
	return p.Dist(a.Lerp(b, Clamp(p.Sub(a).Dot(along)/larger(along.Dot(along), 1e-9), 0, 1)))
}

// Lerp goes from a at t = 0 to b at t = 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp keeps v between low and high; low wins when they cross.
func Clamp[T int | float64](v, low, high T) T {
	if v > high {
		v = high
	}
	if v < low {
		return low
	}
	return v
}

// larger and smaller are max and min for the paths that every shape takes. In WebAssembly those two are calls into the runtime.
func larger(a, b float64) float64 {
	if a < b {
		return b
	}
	return a
}

func smaller(a, b float64) float64 {
	if a > b {
		return b
	}
	return a
}

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// R is short for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size with its centre at c.
func Around(c Pt, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }
func (r Rect) Centre() Pt      { return r.At(0.5, 0.5) }
func (r Rect) Empty() bool     { return !(r.W > 0 && r.H > 0) }
func (r Rect) Moved(by Pt) Rect {
	return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H}
}

// At returns the point at fractions of the width and height.
func (r Rect) At(x, y float64) Pt { return Pt{r.X + x*r.W, r.Y + y*r.H} }

func (r Rect) Contains(p Pt) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset takes x from the left and right, and y from the top and bottom.
func (r Rect) Inset(x, y float64) Rect {
	return Around(r.Centre(), larger(r.W-2*x, 0), larger(r.H-2*y, 0))
}

// Overlaps reports whether two rectangles, of which neither is empty, share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

func (r Rect) Intersect(s Rect) Rect {
	x, y := larger(r.X, s.X), larger(r.Y, s.Y)
	return Rect{x, y, larger(smaller(r.Right(), s.Right())-x, 0), larger(smaller(r.Bottom(), s.Bottom())-y, 0)}
}

func (r Rect) Union(s Rect) Rect {
	x, y := smaller(r.X, s.X), smaller(r.Y, s.Y)
	return Rect{x, y, larger(r.Right(), s.Right()) - x, larger(r.Bottom(), s.Bottom()) - y}
}

// CutTop removes and returns a strip, and drops a gap after it. The other cuts are alike.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, max(0, r.H-h-gap)
	return strip
}

func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H = max(0, r.H-h-gap)
	return strip
}

func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, max(0, r.W-w-gap)
	return strip
}

func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W = max(0, r.W-w-gap)
	return strip
}

// Grid splits the rectangle into equal cells, row by row.
func (r Rect) Grid(cols, rows int, gap float64) []Rect {
	w, h := (r.W+gap)/float64(cols), (r.H+gap)/float64(rows)
	cells := make([]Rect, cols*rows)
	for i := range cells {
		cells[i] = Rect{r.X + w*float64(i%cols), r.Y + h*float64(i/cols), w - gap, h - gap}
	}
	return cells
}

// Columns splits the rectangle into n equal columns.
func (r Rect) Columns(n int, gap float64) []Rect { return r.Grid(n, 1, gap) }
