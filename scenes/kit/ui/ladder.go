package ui

import (
	"cmp"
	"fmt"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Rung is a rival as a ladder shows it.
type Rung struct {
	Name, Habit string
	Who         art.Who
	// Record is how the player has done, if they have played. ShortRecord, if set, stands in where that has no room.
	Record, ShortRecord string
	// Next marks the one to try next.
	Beaten, Next bool
	OnTap        func()
}

// Ladder returns a dialog that offers every rival, weakest first. None is locked.
func Ladder(rungs func() []Rung) *Dialog {
	return &Dialog{Title: "Choose your opponent", Width: 1120, Body: func(n *graph.Node) float64 { return buildLadder(n, rungs()) }}
}

func buildLadder(n *graph.Node, rungs []Rung) float64 {
	const dialogFrame, lowest, tallest = 100, 88, 150
	r := n.Bounds.Inset(3, 3)
	columns := graph.Clamp(int(r.W/165), 2, 4)
	rows := (len(rungs) + columns - 1) / columns
	room := n.Stage.Size().Y - dialogFrame - Either(FormOf(n) == Wide, Gap, 0)
	r.H = graph.Clamp(room, float64(rows)*lowest, float64(rows)*tallest)
	cells := r.Grid(columns, rows, 6)
	for i, rung := range rungs {
		rung.build(n, cells[i], i+1)
	}
	return r.H + 6
}

// standing says in words what the tick and the green edge show.
func (g Rung) standing() string {
	switch {
	case g.Next:
		return "Try this one next. "
	case g.Beaten:
		return "Beaten. "
	}
	return ""
}

func (g Rung) build(parent *graph.Node, r graph.Rect, number int) {
	name, record := g.Name, cmp.Or(g.Record, "Not played")
	n := parent.Child(name, r)
	n.Behaviour = graph.Behaviour{Name: name, Focusable: true, OnTap: g.OnTap}
	n.Spoken = fmt.Sprintf("%s, rival %d. %s%s %s.", name, number, g.standing(), g.Habit, record)
	p := Face(n, 14, art.Slate.Body.Mix(art.Good.Shade, Either(g.Next, 0.3, 0))).Muted()
	if g.Next {
		p.Outline(r, 14, 2.5, Good)
	}

	var picture, words graph.Rect
	heading, note := Strong, Note.Sized(12)
	r = r.Inset(8, 4)
	if r.W > 230 {
		heading, note = Title.Sized(22), Note
		picture = r.CutLeft(80, 10)
		r.CutTop(10, 0)
		words = r.CutTop(50, 0)
	} else {
		words = r.CutTop(min(r.H/2, 54), 0)
		picture = words.CutLeft(words.H, 4)
	}
	face := art.Face{Who: g.Who, Side: 1, Mood: Either(n.Hovered() || n.Focused(), art.Glad, art.Calm)}
	radius := 0.42 * picture.W
	face.Draw(p, picture.At(0.5, 0.54), radius)
	if g.Beaten {
		badge := p.At(picture.At(0.5, 0.54).Plus(0.85*radius, 0.6*radius), max(0.8, radius/28))
		badge.Disc(graph.Pt{}, 11, art.Ink)
		badge.Disc(graph.Pt{}, 9, Good)
		TickIcon(badge, Background)
	}

	top := words.CutTop(0.58*words.H, 0)
	if g.Next {
		tag := graph.Around(top.CutRight(36, 2).Centre(), 36, 18)
		p.Fill(tag, 9, Good)
		p.Label("Next", tag, Caption.Sized(12).In(Background).Centred())
	} else {
		p.Label(fmt.Sprint(number), top.CutRight(18, 2), Caption.Right())
	}
	p.Label(name, top, heading)
	if Caption.Sized(12).Width(record) > words.W {
		record = cmp.Or(g.ShortRecord, record)
	}
	p.Label(record, words, Caption.Sized(13).In(Either(g.Beaten, art.Good.Light, Muted)))
	p.Block(g.Habit, r, note.In(Ink))
}
