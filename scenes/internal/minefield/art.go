package minefield

import (
	"math"

	"quartet/engine/mines"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func place(p mines.Point) graph.Pt { return graph.P(float64(p.X), float64(p.Y)) }

func cellAt(p graph.Pt) mines.Point {
	return mines.Point{X: int(math.Round(p.X)), Y: int(math.Round(p.Y))}
}

func actionColour(action mines.Action) graph.Colour {
	if action.Fires() {
		return ui.Amber
	}
	return ui.Blue
}

func drawVessel(p graph.Pen, at graph.Pt, size float64) {
	p.Glow(at, 2.2*size, ui.Amber.Alpha(0.35))
	p = p.At(at, size)
	nose, notch := graph.P(0, 0.95), graph.P(0, -0.35)
	p.Triangle(nose, graph.P(0.8, -0.75), notch.Plus(-0.05, 0), ui.Amber.Mix(ui.Background, 0.25))
	p.Triangle(nose, graph.P(-0.8, -0.75), notch, ui.Amber)
}

func drawMine(p graph.Pen, at graph.Pt, radius float64, letter string, colour graph.Colour) {
	p.Disc(at, radius*1.2, ui.Surface) // parts it from a mine behind
	for i := range 4 {
		spike := graph.Polar(radius*1.3, float64(i)*math.Pi/4)
		p.Line(at.Sub(spike), at.Add(spike), radius*0.26, colour)
	}
	p.Disc(at, radius, colour)
	p.Text(letter, at.Plus(0, -0.05*radius), ui.Strong.Sized(1.25*radius).In(ui.Background).Centred())
}

func drawTorpedo(p graph.Pen, from, head graph.Pt, scale float64) {
	tail := func(length float64) graph.Pt {
		return head.Add(from.Sub(head).Unit().Mul(min(length*scale, from.Dist(head))))
	}
	p.Line(tail(90), head, 7*scale, ui.Amber.Alpha(0.16))
	p.Line(tail(36), head, 3*scale, ui.Amber)
	p.Disc(head, 4*scale, ui.Ink)
}

// drawExplosion draws a blast as t goes from 0 to 1.
func drawExplosion(p graph.Pen, at graph.Pt, radius, t float64) {
	spread := graph.EaseOut(t)
	p = p.Faded(2 * (1 - t))
	p.Glow(at, radius*(0.9+spread), ui.Amber.Mix(ui.Danger, t))
	p.Disc(at, radius*0.5*(1-spread*spread), ui.Ink)
	p.Ring(at, radius*(0.4+spread), 0.5+3*(1-t), ui.Amber)
	for i := range 10 {
		ray := graph.Polar(radius*(1+0.35*float64(i%3)), float64(i)*math.Pi/5+0.3)
		p.Line(at.Add(ray.Mul(spread*0.8)), at.Add(ray.Mul(spread)), 2.2, [2]graph.Colour{ui.Ink, ui.Amber}[i%2])
	}
}

// drawFromAbove pictures the middle of a field, in a space of contract.PictureWidth by PictureHeight.
func drawFromAbove(p graph.Pen, field *mines.Field) {
	reach := mines.Point{X: min(field.Width()/2, 10), Y: min(field.Height()/2, 7)}
	cell := min(48, 230/float64(2*reach.X+1), 170/float64(2*reach.Y+1))
	middle := graph.P(contract.PictureWidth/2, contract.PictureHeight/2)
	p.Fill(graph.Around(middle, cell*float64(2*reach.X+1), cell*float64(2*reach.Y+1)), 8, ui.Blue.Alpha(0.16))
	drawVessel(p, middle, max(8, cell*0.3))
	for y := -reach.Y; y <= reach.Y; y++ {
		for x := -reach.X; x <= reach.X; x++ {
			if at := (mines.Point{X: x, Y: y}); field.Depth(at) > 0 {
				p.Disc(middle.Add(place(at).Mul(cell)), cell*0.32, ui.Ink)
			}
		}
	}
}
