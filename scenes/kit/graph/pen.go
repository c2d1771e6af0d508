package graph

import "math"

// Pen adds shapes to the frame, through a transform, an opacity and a clip.
type Pen struct {
	Stage    *Stage
	world    Transform
	alpha    float64
	clip     Rect
	additive bool
	muted    bool
	rank     uint8 // of its text, which indexes textRoles
	gradient Gradient
}

// With returns a pen whose shapes go through t first.
func (p Pen) With(t Transform) Pen {
	p.world = t.Then(p.world)
	return p
}

// At returns a pen whose origin is at a point, and whose unit is size.
func (p Pen) At(origin Pt, size float64) Pen { return p.With(Scale(size).Then(Shift(origin))) }

// Fitted returns a pen for a w by h drawing, as large as fits in the middle of r.
func (p Pen) Fitted(r Rect, w, h float64) Pen {
	k := min(r.W/w, r.H/h)
	return p.At(r.Centre().Plus(-k*w/2, -k*h/2), k)
}

func (p Pen) Faded(alpha float64) Pen {
	p.alpha *= Clamp(alpha, 0, 1)
	return p
}

func (p Pen) Clipped(r Rect) Pen {
	p.clip = p.clip.Intersect(snapped(p.world.cover(r)))
	return p
}

// Additive returns a pen whose shapes glow: they add their light to what is under them.
func (p Pen) Additive() Pen {
	p.additive = true
	return p
}

// Graded returns a pen whose shapes go from their own colour at one point to another colour at a second.
func (p Pen) Graded(from, to Pt, end Colour) Pen {
	p.gradient = Gradient{p.world.Apply(from), p.world.Apply(to), end}
	return p
}

// Blend draws a rounded rectangle that goes from one colour at its top to another at its bottom.
func (p Pen) Blend(r Rect, radius float64, top, bottom Colour) {
	p.Graded(r.At(0, 0), r.At(0, 1), bottom).Fill(r, radius, top)
}

// add and the methods that lead to it take pointers, since copying pens and shapes is much of what a build costs.
func (p *Pen) add(shape *Shape, reach Rect) {
	const faintest = 0.002
	shape.Additive, shape.Gradient = p.additive, p.gradient
	shape.Colour, shape.End = shape.Colour.Alpha(p.alpha), shape.End.Alpha(p.alpha)
	shape.Clip = p.clip
	shape.Bounds = wholePixels(reach.Inset(-1, -1)).Intersect(p.clip)
	if (shape.Colour.A > faintest || shape.End.A > faintest) && !shape.Bounds.Empty() {
		p.Stage.shapes = append(p.Stage.shapes, *shape)
	}
}

// box adds a Box, given in the pen's coordinates. pixelBox takes device pixels.
func (p *Pen) box(centre, half, axis Pt, radius, edge float64, colour Colour) {
	k := p.world.scale()
	p.pixelBox(p.world.Apply(centre), half.Mul(k), p.world.vector(axis).Unit(), radius*k, edge*k, colour)
}

func (p *Pen) pixelBox(centre, half, axis Pt, radius, edge float64, colour Colour) {
	if half.X <= 0 || half.Y <= 0 {
		return
	}
	shape := Shape{Kind: Box, Colour: colour, Points: [4]Pt{centre, half, axis}, Radius: smaller(radius, smaller(half.X, half.Y)), Edge: edge}
	halo := larger(-edge, 0)
	p.add(&shape, Transform{axis, axis.Perp(), centre}.cover(Around(Pt{}, 2*half.X+halo, 2*half.Y+halo)))
}

func (p *Pen) rect(r Rect, radius, edge float64, colour Colour) {
	if r.Empty() {
		return
	}
	if p.world.xAxis.Y != 0 {
		p.box(r.Centre(), Pt{r.W / 2, r.H / 2}, Pt{1, 0}, radius, edge, colour)
		return
	}
	k := p.world.scale()
	edge *= k
	if edge > 0 {
		edge = max(1, math.Round(edge))
	}
	r = snapped(p.world.cover(r))
	p.pixelBox(r.Centre(), Pt{r.W / 2, r.H / 2}, Pt{1, 0}, radius*k, edge, colour)
}

// Fill draws a rounded rectangle.
func (p Pen) Fill(r Rect, radius float64, colour Colour) { p.rect(r, radius, 0, colour) }

// Outline draws the inner edge of a rounded rectangle.
func (p Pen) Outline(r Rect, radius, width float64, colour Colour) { p.rect(r, radius, width, colour) }

func (p Pen) Disc(centre Pt, radius float64, colour Colour) { p.Ring(centre, radius, 0, colour) }

// Ring draws the inner edge of a circle.
func (p Pen) Ring(centre Pt, radius, width float64, colour Colour) {
	p.box(centre, Pt{radius, radius}, Pt{1, 0}, radius, width, colour)
}

// Glow draws a disc that fades from its centre to nothing at its radius.
func (p Pen) Glow(centre Pt, radius float64, colour Colour) {
	p.Ring(centre, radius/2, -radius, colour)
}

// Line draws a stroke with round ends.
func (p Pen) Line(a, b Pt, width float64, colour Colour) { p.SoftLine(a, b, width, 0, colour) }

// SoftLine draws a stroke whose edge fades over a distance.
func (p Pen) SoftLine(a, b Pt, width, soft float64, colour Colour) {
	p.box(a.Lerp(b, 0.5), Pt{(a.Dist(b) + width) / 2, width / 2}, b.Sub(a).Unit(), width/2, -soft, colour)
}

// Path joins points. Its joints overlap, so it wants an opaque colour.
func (p Pen) Path(width float64, colour Colour, points ...Pt) {
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], width, colour)
	}
}

// Dashes draws a stroke as dashes that repeat about every period.
func (p Pen) Dashes(a, b Pt, width, period float64, colour Colour) {
	count := math.Max(1, math.Round(a.Dist(b)/period))
	for i := range int(count) {
		p.Line(a.Lerp(b, (float64(i)+0.33)/count), a.Lerp(b, (float64(i)+0.67)/count), width, colour)
	}
}

// Arc draws part of a circle, clockwise between two angles.
func (p Pen) Arc(centre Pt, radius, from, to, width float64, colour Colour) {
	points := make([]Pt, 2+int(math.Abs(to-from)*4))
	for i := range points {
		points[i] = centre.Add(Polar(radius, Lerp(from, to, float64(i)/float64(len(points)-1))))
	}
	p.Path(width, colour, points...)
}

func (p Pen) Triangle(a, b, c Pt, colour Colour) { p.Quad(a, b, c, c, colour) }

// Quad fills a convex shape of four corners.
func (p Pen) Quad(a, b, c, d Pt, colour Colour) {
	shape := Shape{Kind: Polygon, Colour: colour}
	var reach Rect
	for i, corner := range [4]Pt{a, b, c, d} {
		shape.Points[i] = p.world.Apply(corner)
		dot := Around(shape.Points[i], 2, 2)
		if i == 0 {
			reach = dot
		} else {
			reach = reach.Union(dot)
		}
	}
	p.add(&shape, reach)
}

// Arrowhead draws a point at tip, facing along direction.
func (p Pen) Arrowhead(tip, direction Pt, size float64, colour Colour) {
	base, side := tip.Sub(direction.Unit().Mul(size)), direction.Unit().Perp().Mul(size*0.45)
	p.Triangle(tip, base.Add(side), base.Sub(side), colour)
}
