package ui

import (
	"math"

	"quartet/scenes/kit/graph"
)

// Icon draws a sign about 20 units across, around the pen's origin.
type Icon func(p graph.Pen, c graph.Colour)

var pt = graph.P

// Mirrored returns the icon facing the other way.
func (icon Icon) Mirrored() Icon {
	return func(p graph.Pen, c graph.Colour) { icon(p.With(graph.Mirror()), c) }
}

func BackIcon(p graph.Pen, c graph.Colour) { p.Path(3, c, pt(4, -9), pt(-5, 0), pt(4, 9)) }

func HelpIcon(p graph.Pen, c graph.Colour) {
	p.Muted().Text("?", pt(0, 0), Title.Sized(22).In(c).Centred())
}

func CloseIcon(p graph.Pen, c graph.Colour) {
	p.Line(pt(-6, -6), pt(6, 6), 2.2, c)
	p.Line(pt(-6, 6), pt(6, -6), 2.2, c)
}

func StepIcon(p graph.Pen, c graph.Colour) {
	p.Triangle(pt(-6, -7), pt(4, 0), pt(-6, 7), c)
	p.Fill(graph.R(4, -7, 3, 14), 1, c)
}

func StepBackIcon(p graph.Pen, c graph.Colour) { Icon(StepIcon).Mirrored()(p, c) }

func MinusIcon(p graph.Pen, c graph.Colour) { p.Fill(graph.R(-7, -1, 14, 2), 1, c) }

func PlusIcon(p graph.Pen, c graph.Colour) {
	MinusIcon(p, c)
	p.Fill(graph.R(-1, -7, 2, 14), 1, c)
}

func TickIcon(p graph.Pen, c graph.Colour) { p.Path(2.4, c, pt(-5, 0), pt(-1.5, 4), pt(5, -4)) }

func EraseIcon(p graph.Pen, c graph.Colour) {
	p.Path(1.8, c, pt(-11, 0), pt(-5, -7), pt(10, -7), pt(10, 7), pt(-5, 7), pt(-11, 0))
	CloseIcon(p.At(pt(2, 0), 0.5), c)
}

// SwapIcon is two arrows that point apart.
func SwapIcon(p graph.Pen, c graph.Colour) {
	for _, half := range []graph.Pen{p, p.With(graph.Turn(math.Pi))} {
		half.Path(1.8, c, pt(2, -7), pt(7, -7), pt(7, -2))
		half.Line(pt(2, -2), pt(7, -7), 1.8, c)
	}
}

func SettingsIcon(p graph.Pen, c graph.Colour) {
	for i := range 8 {
		angle := float64(i) * math.Pi / 4
		p.Line(graph.Polar(6, angle), graph.Polar(7.8, angle), 3.6, c)
	}
	p.Ring(pt(0, 0), 7, 3.6, c)
}

// MutedSettingsIcon is the gear with a badge.
func MutedSettingsIcon(p graph.Pen, c graph.Colour) {
	SettingsIcon(p, c)
	badge := p.At(pt(11, 11), 0.6)
	badge.Disc(pt(0, 0), 15, Danger)
	badge.Fill(graph.R(-10, -3, 6, 6), 1, Background)
	badge.Quad(pt(-6, -3), pt(0, -8), pt(0, 8), pt(-6, 3), Background)
	CloseIcon(badge.At(pt(6, 0), 0.55), Background)
}

func NewLineIcon(p graph.Pen, c graph.Colour) {
	p.Path(2, c, pt(7, -6), pt(7, 2), pt(-5, 2))
	p.Arrowhead(pt(-9, 2), pt(-1, 0), 8, c)
}

func UndoIcon(p graph.Pen, c graph.Colour) {
	p.Arc(pt(2, 1), 5.5, -math.Pi/2, math.Pi/2, 2, c)
	p.Line(pt(2, -4.5), pt(-4, -4.5), 2, c)
	p.Line(pt(2, 6.5), pt(-3, 6.5), 2, c)
	p.Arrowhead(pt(-9, -4.5), pt(-1, 0), 8, c)
}

func RedoIcon(p graph.Pen, c graph.Colour) { Icon(UndoIcon).Mirrored()(p, c) }

func PlayIcon(p graph.Pen, c graph.Colour) { p.Triangle(pt(-5, -8), pt(8, 0), pt(-5, 8), c) }

func PauseIcon(p graph.Pen, c graph.Colour) {
	p.Fill(graph.R(-6, -7, 4, 14), 1, c)
	p.Fill(graph.R(2, -7, 4, 14), 1, c)
}

// ShareIcon is three joined points.
func ShareIcon(p graph.Pen, c graph.Colour) {
	ends := []graph.Pt{pt(6, -6.5), pt(-6, 0), pt(6, 6.5)}
	p.Path(1.8, c, ends...)
	for _, end := range ends {
		p.Disc(end, 3.2, c)
	}
}
