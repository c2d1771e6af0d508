package graph

import "math"

// Transform moves, turns, mirrors and evenly scales.
type Transform struct{ xAxis, yAxis, origin Pt }

func Shift(by Pt) Transform { return Transform{Pt{1, 0}, Pt{0, 1}, by} }

func Scale(k float64) Transform { return Transform{Pt{k, 0}, Pt{0, k}, Pt{}} }

// Stretch scales unevenly, which only a sprite's pose may.
func Stretch(x, y float64) Transform { return Transform{Pt{x, 0}, Pt{0, y}, Pt{}} }

// Turn rotates clockwise.
func Turn(angle float64) Transform {
	return Transform{Polar(1, angle), Polar(1, angle).Perp(), Pt{}}
}

// Mirror swaps left and right.
func Mirror() Transform { return Transform{Pt{-1, 0}, Pt{0, 1}, Pt{}} }

// Then applies t, and next after it.
func (t Transform) Then(next Transform) Transform {
	return Transform{next.vector(t.xAxis), next.vector(t.yAxis), next.Apply(t.origin)}
}

// About makes t leave pivot where it is.
func (t Transform) About(pivot Pt) Transform { return Shift(pivot.Mul(-1)).Then(t).Then(Shift(pivot)) }

func (t Transform) Apply(p Pt) Pt { return t.vector(p).Add(t.origin) }

func (t Transform) vector(v Pt) Pt { return t.xAxis.Mul(v.X).Add(t.yAxis.Mul(v.Y)) }

func (t Transform) undo(p Pt) Pt {
	p = p.Sub(t.origin)
	return Pt{p.Dot(t.xAxis), p.Dot(t.yAxis)}.Mul(1 / max(t.xAxis.Dot(t.xAxis), 1e-12))
}

func (t Transform) scale() float64 { return t.xAxis.Len() }

// cover returns the upright rectangle around the transformed r.
func (t Transform) cover(r Rect) Rect {
	w := math.Abs(t.xAxis.X)*r.W + math.Abs(t.yAxis.X)*r.H
	h := math.Abs(t.xAxis.Y)*r.W + math.Abs(t.yAxis.Y)*r.H
	return Around(t.Apply(r.Centre()), w, h)
}
