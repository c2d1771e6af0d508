package classes

import (
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// door is the panel that says how to join, and who has.
func (p *projector) door(width float64) layout.Part {
	return layout.Sized(width, 0, func(n *graph.Node, r graph.Rect) {
		ui.Glass(n.Pen, r)
		r = r.Inset(12, 12)
		door, size := p.line.Door(), graph.Clamp(min(r.W/5.2, r.H/9), 24, 64)
		p.buildCount(n, r.CutBottom(0.6*size, 4))
		if r.H > 330 {
			drawDots(n.Pen, r.CutBottom(graph.Clamp(r.H-r.W-1.8*size, 36, 130), ui.Gap), p.attendance())
		}
		n.Label(room.Spaced(door.Code), r.CutBottom(1.1*size, 2), ui.Title.Sized(size).In(ui.Amber).Centred())
		if door.Link == "" {
			n.Block(door.Advice, r, ui.Body.In(ui.Danger).Centred())
			return
		}
		n.Label(door.Address+"/", r.CutBottom(0.55*size, 4), ui.Strong.Sized(max(15, 0.45*size)).Centred())
		ui.QRCode(n, r, door.Link)
	})
}

// attendance has an entry for each student who counts just now. It is set if they are here, or in a round if they are done.
func (p *projector) attendance() (lit []bool) {
	class := p.line.Class()
	if class.Open() && class.Present != nil {
		for _, group := range class.Present.Groups {
			for _, place := range group.Places {
				if student := class.Student(place.Student); place.Student != 0 && !student.Removed {
					lit = append(lit, place.Done)
				}
			}
		}
		return lit
	}
	for _, student := range class.Students {
		if !student.Removed {
			lit = append(lit, student.Here)
		}
	}
	return lit
}

func (p *projector) buildCount(n *graph.Node, r graph.Rect) {
	class, all := p.line.Class(), p.attendance()
	lit := len(slices.DeleteFunc(slices.Clone(all), func(is bool) bool { return !is }))
	computers := len(slices.DeleteFunc(slices.Clone(class.Students), func(s room.Student) bool { return !s.Computer || s.Removed }))
	unnamed := len(slices.DeleteFunc(slices.Clone(class.Students), func(s room.Student) bool { return s.Computer || s.Named || !s.Here }))
	words := fmt.Sprintf("%d of %d are here", lit, len(all))
	switch {
	case class.Open():
		words = fmt.Sprintf("%d of %d %s", lit, len(all), p.activity.Done)
	case len(all) == 0:
		words = "Nobody has joined yet"
	case class.RealNames && unnamed > 0:
		words = fmt.Sprintf("%d here, %d with no name yet", lit, unnamed)
	case computers > 0:
		words = wording.Count(max(0, lit-computers), "student") + ", " + wording.Count(computers, "computer")
	}
	n.Label(words, r, ui.Title.Sized(0.8*r.H).Centred())
}

// drawDots fits them all in r. A lit one is whole, and another is a ring.
func drawDots(p graph.Pen, r graph.Rect, lit []bool) {
	step := 28.0
	for step > 4 && int(r.W/step)*int(r.H/step) < len(lit) {
		step--
	}
	columns := max(1, min(len(lit), int(r.W/step)))
	rows := (len(lit) + columns - 1) / columns
	corner := r.Centre().Plus(-step*float64(columns-1)/2, -step*float64(rows-1)/2)
	for i, isLit := range lit {
		at := corner.Plus(step*float64(i%columns), step*float64(i/columns))
		if isLit {
			p.Disc(at, 0.38*step, ui.Good)
		} else {
			p.Ring(at, 0.38*step, max(1, 0.1*step), ui.Muted)
		}
	}
}
