package arena

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// MixTriangle has a corner for each move. A point in it is a mix: the nearer a corner, the more of that move.
type MixTriangle [3]graph.Pt

// FitMixTriangle returns the largest in the middle of some room.
func FitMixTriangle(room graph.Rect) MixTriangle {
	const height = 0.866
	width := min(room.W, room.H/height)
	room = graph.Around(room.Centre(), width, width*height)
	return MixTriangle{room.At(0.5, 0), room.At(0, 1), room.At(1, 1)}
}

// At returns where a mix lies.
func (t MixTriangle) At(shares []float64) graph.Pt {
	return t[0].Mul(shares[0]).Add(t[1].Mul(shares[1])).Add(t[2].Mul(shares[2]))
}

func (t MixTriangle) middle() graph.Pt { return t.At(course.Twelfths{4, 4, 4}.Shares()) }

func (t MixTriangle) draw(p graph.Pen, colour graph.Colour) {
	p.Graded(t[0], t[1].Lerp(t[2], 0.5), colour.Alpha(0.08)).Triangle(t[0], t[1], t[2], colour.Alpha(0.32))
	p.Path(2, colour, t[0], t[1], t[2], t[0])
	middle := t.middle()
	for move, corner := range t {
		p.Text(rps.Move(move).Initial(), corner.Add(corner.Sub(middle).Unit().Mul(13)), ui.Caption.Sized(12).Centred())
	}
}

// MixPicker sets a side's mix: by a point on the triangle, or by a button for more of each move.
type MixPicker struct {
	Set      course.Twelfths
	Side     int
	OnChange func(course.Twelfths)
}

// Build places the triangle over the buttons.
func (m MixPicker) Build(parent *graph.Node, r graph.Rect) {
	for move, cell := range r.CutBottom(ui.Target, 4).Columns(3, 4) {
		m.moreButton(rps.Move(move)).Build(parent, cell)
	}
	triangle := FitMixTriangle(r.Inset(22, 16).Moved(graph.P(0, 6)))
	n := parent.Child("mix", r)
	n.Name = "Mix"
	n.News = fmt.Sprintf("In twelfths: rock %d, paper %d, scissors %d.", m.Set[rps.Rock], m.Set[rps.Paper], m.Set[rps.Scissors])
	n.OnPointer = func(p graph.Pointer) {
		nearest := slices.MinFunc(course.EveryMix(), func(a, b course.Twelfths) int {
			return cmp.Compare(triangle.At(a.Shares()).Dist(p.At), triangle.At(b.Shares()).Dist(p.At))
		})
		if nearest != m.Set {
			m.OnChange(nearest)
		}
	}
	triangle.draw(n.Pen, ui.SideColour(m.Side))
	for _, mix := range course.EveryMix() {
		n.Disc(triangle.At(mix.Shares()), 1.5, ui.Ink.Alpha(0.35))
	}
	target := triangle.At(m.Set.Shares())
	at := graph.P(n.Tween("x", target.X, ui.Quick), n.Tween("y", target.Y, ui.Quick))
	n.Disc(at, 12, ui.Background)
	art.Ball(n.Pen, at, 10, art.Side(m.Side))
}

func (m MixPicker) moreButton(move rps.Move) ui.Button {
	icon := func(p graph.Pen, ink graph.Colour) {
		p.Text("+ "+move.String(), graph.P(0, -8), ui.Caption.Sized(13).In(ink).Centred())
		p.Text(fmt.Sprintf("%d/12", m.Set[move]), graph.P(0, 9), ui.Strong.Sized(16).In(art.Side(m.Side).Light).Centred())
	}
	return ui.Button{Label: "More " + move.String(), Repeats: true, Icon: icon, Keys: ui.Keys(graph.Key(move.Letter())), OnTap: func() { m.OnChange(m.Set.More(move)) }}
}
