package triangles

import (
	"cmp"
	"fmt"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// rung is a rival as the ladder shows it.
type rung struct {
	level bots.Level
	tally kinds.Tally
	// next marks the one to try next.
	next bool
}

// challenge begins a game on the standard board, in which the person moves first.
func (s *play) challenge(level bots.Level) {
	s.begin(triangles.Standard(), [2]timeline.Seat{timeline.Person, match.Seat(level)})
}

// showLadder offers every rival, weakest first. None is locked.
func (s *play) showLadder() {
	kinds.KeepLoneScores(s.env.Library())
	s.keeper.keepUp()
	s.env.Show(&ui.Dialog{Title: "Choose your opponent", Width: 1120, Body: s.buildLadder})
}

func (s *play) buildLadder(n *graph.Node) float64 {
	const dialogFrame, lowest, tallest = 100, 88, 150
	levels, r := bots.Levels(), n.Bounds.Inset(3, 3)
	columns := graph.Clamp(int(r.W/165), 2, 4)
	rows := (len(levels) + columns - 1) / columns
	room := n.Stage.Size().Y - dialogFrame - ui.Either(ui.FormOf(n) == ui.Wide, ui.Gap, 0)
	r.H = graph.Clamp(room, float64(rows)*lowest, float64(rows)*tallest)
	next, hasNext := kinds.NextRival(s.env.Library())
	cells := r.Grid(columns, rows, 6)
	for i, level := range levels {
		step := rung{level, kinds.TallyAgainst(s.env.Library(), level), hasNext && level == next}
		step.build(n, cells[i], ui.Dismissing(s.env, func() { s.challenge(level) }))
	}
	return r.H + 6
}

// standing says in words what the tick and the green edge show.
func (g rung) standing() string {
	switch {
	case g.next:
		return "Try this one next. "
	case g.tally.Wins > 0:
		return "Beaten. "
	}
	return ""
}

func (g rung) build(parent *graph.Node, r graph.Rect, onTap func()) {
	name := rivalName(g.level)
	record := cmp.Or(describeTally(g.tally), "Not played")
	n := parent.Child(name, r)
	n.Behaviour = graph.Behaviour{Name: name, Focusable: true, OnTap: onTap}
	n.Spoken = fmt.Sprintf("%s, rival %d. %s%s %s.", name, g.level+1, g.standing(), g.level.BlindSpot(), record)
	p := ui.Face(n, 14, art.Slate.Body.Mix(art.Good.Shade, ui.Either(g.next, 0.3, 0))).Muted()
	if g.next {
		p.Outline(r, 14, 2.5, ui.Good)
	}

	var picture, words graph.Rect
	heading, note := ui.Strong, ui.Note.Sized(12)
	r = r.Inset(8, 4)
	if r.W > 230 {
		heading, note = ui.Title.Sized(22), ui.Note
		picture = r.CutLeft(80, 10)
		r.CutTop(10, 0)
		words = r.CutTop(50, 0)
	} else {
		words = r.CutTop(min(r.H/2, 54), 0)
		picture = words.CutLeft(words.H, 4)
	}
	face := art.Face{Who: characterOf(g.level).who, Side: 1, Mood: ui.Either(n.Hovered() || n.Focused(), art.Glad, art.Calm)}
	radius := 0.42 * picture.W
	face.Draw(p, picture.At(0.5, 0.54), radius)
	if g.tally.Wins > 0 {
		badge := p.At(picture.At(0.5, 0.54).Plus(0.85*radius, 0.6*radius), max(0.8, radius/28))
		badge.Disc(graph.Pt{}, 11, art.Ink)
		badge.Disc(graph.Pt{}, 9, ui.Good)
		ui.TickIcon(badge, ui.Background)
	}

	top := words.CutTop(0.58*words.H, 0)
	if g.next {
		tag := graph.Around(top.CutRight(36, 2).Centre(), 36, 18)
		p.Fill(tag, 9, ui.Good)
		p.Label("Next", tag, ui.Caption.Sized(12).In(ui.Background).Centred())
	} else {
		p.Label(fmt.Sprint(int(g.level)+1), top.CutRight(18, 2), ui.Caption.Right())
	}
	p.Label(name, top, heading)
	if ui.Caption.Sized(12).Width(record) > words.W {
		record = fmt.Sprintf("%dW %dT %dL", g.tally.Wins, g.tally.Ties, g.tally.Losses)
	}
	p.Label(record, words, ui.Caption.Sized(13).In(ui.Either(g.tally.Wins > 0, art.Good.Light, ui.Muted)))
	p.Block(g.level.BlindSpot(), r, note.In(ui.Ink))
}
