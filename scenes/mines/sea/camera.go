package sea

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
	c.yaw += yaw
	c.pitch = graph.Clamp(c.pitch+pitch, 0.12, math.Pi/2)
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
		d.last = p.At
		if p.Phase == graph.Up && p.At.Dist(d.from) < ui.Gap {
			onTap(p.At)
		}
	}
	seconds := ui.Either(n.Pressed(), 0, ui.Slow)
	return camera{n.Tween("yaw", c.yaw, seconds), n.Tween("pitch", c.pitch, seconds), n.Tween("zoom", c.zoom, seconds)}
}

// CameraButton looks straight down from the usual view, and goes back to that from any other.
func (c *camera) CameraButton() ui.Button {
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
		p.Line(corner, graph.Polar(11, (float64(i)+1.5)*math.Pi/3), 1.8, c)
		if i%2 == 1 {
			p.Line(graph.Pt{}, corner, 1.8, c)
		}
	}
}
