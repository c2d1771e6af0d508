package rps

import (
	"fmt"
	"math"
	"math/big"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// mixTriangle has a corner for each move. A point in it is a mix: the nearer a corner, the more of that move.
type mixTriangle [3]graph.Pt

func fitMixTriangle(room graph.Rect) mixTriangle {
	const height = 0.866
	width := min(room.W, room.H/height)
	room = graph.Around(room.Centre(), width, width*height)
	return mixTriangle{room.At(0.5, 0), room.At(0, 1), room.At(1, 1)}
}

func (t mixTriangle) at(shares [3]float64) graph.Pt {
	return t[0].Mul(shares[0]).Add(t[1].Mul(shares[1])).Add(t[2].Mul(shares[2]))
}

func (t mixTriangle) draw(p graph.Pen, colour graph.Colour) {
	p.Graded(t[0], t[1].Lerp(t[2], 0.5), colour.Alpha(0.08)).Triangle(t[0], t[1], t[2], colour.Alpha(0.32))
	p.Path(2, colour, t[0], t[1], t[2], t[0])
	middle := t.at(twelfths{4, 4, 4}.shares())
	for move, corner := range t {
		p.Text(initial(rps.Move(move)), corner.Add(corner.Sub(middle).Unit().Mul(13)), ui.Caption.Sized(12).Centred())
	}
}

// twelfths is a mix that can be set by hand. Halves, thirds and quarters are all among them.
type twelfths [3]int

const whole = 12

func (w twelfths) mix() nash.Mix {
	return nash.Mix{big.NewRat(int64(w[0]), whole), big.NewRat(int64(w[1]), whole), big.NewRat(int64(w[2]), whole)}
}

func (w twelfths) shares() [3]float64 {
	return [3]float64{float64(w[0]) / whole, float64(w[1]) / whole, float64(w[2]) / whole}
}

func everyMix() (all []twelfths) {
	for rock := range whole + 1 {
		for paper := range whole + 1 - rock {
			all = append(all, twelfths{rock, paper, whole - rock - paper})
		}
	}
	return all
}

// more takes a twelfth for a move from whichever of the others has most.
func (w twelfths) more(move rps.Move) twelfths {
	giver := ui.Either(w[move.Counter()] >= w[move.Counter().Counter()], move.Counter(), move.Counter().Counter())
	if w[giver] > 0 {
		w[giver]--
		w[move]++
	}
	return w
}

// mixPicker sets a side's mix: by a point on the triangle, or by a button for more of each move.
type mixPicker struct {
	twelfths
	side     int
	onChange func(twelfths)
}

func (m mixPicker) build(parent *graph.Node, r graph.Rect) {
	for i, cell := range r.CutBottom(ui.Target, 4).Columns(3, 4) {
		move := rps.Move(i)
		icon := func(p graph.Pen, ink graph.Colour) {
			p.Text("+ "+move.String(), graph.P(0, -8), ui.Caption.Sized(13).In(ink).Centred())
			p.Text(fmt.Sprintf("%d/%d", m.twelfths[move], whole), graph.P(0, 9), ui.Strong.Sized(16).In(art.Side(m.side).Light).Centred())
		}
		ui.Button{Label: "More " + move.String(), Icon: icon, Keys: ui.Keys(graph.Key(move.String()[:1])), OnTap: func() { m.onChange(m.more(move)) }}.Build(parent, cell)
	}
	n, triangle := parent.Child("mix", r), fitMixTriangle(r.Inset(22, 16).Moved(graph.P(0, 6)))
	n.Name = "Mix"
	n.OnPointer = func(p graph.Pointer) {
		nearest, least := m.twelfths, math.Inf(1)
		for _, mix := range everyMix() {
			if distance := triangle.at(mix.shares()).Dist(p.At); distance < least {
				nearest, least = mix, distance
			}
		}
		if nearest != m.twelfths {
			m.onChange(nearest)
		}
	}
	triangle.draw(n.Pen, ui.SideColour(m.side))
	for _, mix := range everyMix() {
		n.Disc(triangle.at(mix.shares()), 1.5, ui.Ink.Alpha(0.35))
	}
	target := triangle.at(m.shares())
	at := graph.P(n.Tween("x", target.X, ui.Quick), n.Tween("y", target.Y, ui.Quick))
	n.Disc(at, 12, ui.Background)
	art.Ball(n.Pen, at, 10, art.Side(m.side))
}
