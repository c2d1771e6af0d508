package mines

import (
	"math"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// camera is where the cuboid is seen from.
type camera struct {
	// yaw turns it clockwise, and pitch goes from 0 for the side to a right angle for straight down.
	yaw, pitch, zoom float64
}

var (
	// usualCamera is turned only a little, so that north still reads as up.
	usualCamera = camera{0.42, 0.47, 1}
	overhead    = camera{0, math.Pi / 2, 1}
)

func (c *camera) turn(yaw, pitch float64) {
	c.yaw, c.pitch = c.yaw+yaw, graph.Clamp(c.pitch+pitch, 0.12, math.Pi/2)
}

func (c *camera) magnify(factor float64) { c.zoom = graph.Clamp(c.zoom*factor, 0.6, 4) }

// press answers the keys that move the camera from anywhere on the screen.
func (c *camera) press(key graph.Key) bool {
	const step = math.Pi / 12
	switch key {
	case ",", "Shift+Left":
		c.turn(step, 0)
	case ".", "Shift+Right":
		c.turn(-step, 0)
	case "Shift+Up":
		c.turn(0, step)
	case "Shift+Down":
		c.turn(0, -step)
	case "+", "=":
		c.magnify(1.25)
	case "-":
		c.magnify(0.8)
	default:
		return false
	}
	return true
}

// steer lets a node's drags, wheel and pinches move the camera, and returns where it is in this frame.
func (c *camera) steer(n *graph.Node, onTap func(graph.Pt)) camera {
	type drag struct{ from, last graph.Pt }
	d := graph.State[drag](n)
	n.OnShortcut, n.OnPinch = c.press, c.magnify
	n.OnScroll = func(by graph.Pt) { c.magnify(math.Exp(-by.Y / 400)) }
	n.OnPointer = func(p graph.Pointer) {
		if p.Phase == graph.Down {
			*d = drag{p.At, p.At}
		}
		c.turn((d.last.X-p.At.X)/160, (p.At.Y-d.last.Y)/160)
		if d.last = p.At; p.Phase == graph.Up && p.At.Dist(d.from) < ui.Gap {
			onTap(p.At)
		}
	}
	seconds := ui.Either(n.Pressed(), 0, ui.Slow)
	return camera{n.Tween("yaw", c.yaw, seconds), n.Tween("pitch", c.pitch, seconds), n.Tween("zoom", c.zoom, seconds)}
}

// button looks straight down from the usual view, and goes back to that from any other.
func (c *camera) button() ui.Button {
	if *c == usualCamera {
		return ui.Button{ID: "view", Label: "Look straight down", Icon: gridIcon, Look: ui.Round, Keys: ui.Keys("0"), OnTap: func() { *c = overhead }}
	}
	return ui.Button{ID: "view", Label: "Reset the view", Icon: cubeIcon, Look: ui.Round, Keys: ui.Keys("0"), OnTap: func() { *c = usualCamera }}
}

func gridIcon(p graph.Pen, c graph.Colour) {
	for _, cell := range graph.Around(graph.Pt{}, 19, 19).Grid(2, 2, 2) {
		p.Outline(cell, 2, 1.8, c)
	}
}

func cubeIcon(p graph.Pen, c graph.Colour) {
	for i := range 6 {
		corner := graph.Polar(11, (float64(i)+0.5)*math.Pi/3)
		if p.Line(corner, graph.Polar(11, (float64(i)+1.5)*math.Pi/3), 1.8, c); i%2 == 1 {
			p.Line(graph.Pt{}, corner, 1.8, c)
		}
	}
}

// projection maps cells and depths to the screen, in perspective.
type projection struct {
	camera
	low, high graph.Pt // the corners of the part shown, in cells
	floor     float64  // its depth
	centre    graph.Pt
	scale     float64 // of its longer side, on the screen
}

// The cuboid's height and the eye's distance, when its longer side is 1.
const cuboidHeight, eyeDistance = 0.8, 3.0

// fit returns the projection that fills r. As the camera zooms in, it turns its eye to a cell and a depth.
func (c camera) fit(r graph.Rect, low, high graph.Pt, floor float64, focus graph.Pt, depth float64) projection {
	v := projection{camera: c, low: low, high: high, floor: floor, scale: 1}
	var span graph.Rect
	for _, level := range []float64{0, floor} {
		for _, corner := range v.corners(low, high, level) {
			span = span.Union(graph.Around(corner, 0, 0))
		}
	}
	scale := max(1, c.zoom*min(r.W/span.W, r.H/span.H))
	middle := span.Centre().Lerp(v.at(focus, depth), graph.Span(c.zoom, 1, 2.5))
	v.scale, v.centre = scale, r.Centre().Sub(middle.Mul(scale))
	return v
}

func (v projection) side() float64 { return max(v.high.X-v.low.X, v.high.Y-v.low.Y) }

// cell is the width of one at the cuboid's middle.
func (v projection) cell() float64 { return v.scale / v.side() }

// project returns a place on the screen, and how large things are there: the larger, the nearer.
func (v projection) project(cell graph.Pt, depth float64) (at graph.Pt, size float64) {
	flat := graph.Turn(v.yaw).Apply(cell.Sub(v.low.Lerp(v.high, 0.5)).Mul(1 / v.side()))
	down := cuboidHeight * (depth/v.floor - 0.5)
	sin, cos := math.Sincos(v.pitch)
	size = eyeDistance / (eyeDistance - (flat.Y*cos - down*sin))
	return v.centre.Add(graph.P(flat.X, flat.Y*sin+down*cos).Mul(size * v.scale)), size
}

func (v projection) at(cell graph.Pt, depth float64) graph.Pt {
	at, _ := v.project(cell, depth)
	return at
}

// corners goes clockwise round a rectangle of cells, from the north-west.
func (v projection) corners(low, high graph.Pt, depth float64) [4]graph.Pt {
	return [4]graph.Pt{v.at(low, depth), v.at(graph.P(high.X, low.Y), depth), v.at(high, depth), v.at(graph.P(low.X, high.Y), depth)}
}

// squash is how flat a level circle looks.
func (v projection) squash() float64 { return math.Sin(v.pitch) }
