package learn

import (
	"fmt"
	"math"

	"quartet/engine/journey"
	"quartet/engine/library/daily"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const endTitle = "Journey's end"

// look is what the player has done to the view of the path. The zero look is at where they are.
type look struct {
	// chosen is the place that the panel shows, if hasChosen.
	chosen    int
	hasChosen bool
	// centre is how far along the road the middle of the view is, if panned. Otherwise the chosen place is there.
	centre float64
	panned bool
}

// choose shows a place in the panel, and brings it to the middle.
func (t *Tab) choose(place int) {
	t.look = look{chosen: graph.Clamp(place, 0, t.course.Journey().End()), hasChosen: true}
}

// outlook is the journey as one build shows it.
type outlook struct {
	*Tab
	journey      *journey.Journey
	here, chosen int
}

func (t *Tab) buildJourney(n *graph.Node) {
	o := outlook{Tab: t, journey: t.course.Journey(), here: t.here()}
	o.chosen = ui.Either(t.look.hasChosen, t.look.chosen, o.here)
	n.OnShortcut = func(key graph.Key) bool {
		dx, dy, isArrow := key.Arrow()
		if isArrow {
			t.choose(o.chosen + dx + dy)
			n.Stage.Blur() // so that Enter is for the chosen stop
		}
		return isArrow
	}
	ui.Button{Label: "To the end", Keys: ui.Keys("End"), OnTap: func() { t.choose(o.journey.End()) }}.BuildKeys(n)
	area, links := n.Bounds, layout.Buttons(t.links(n)...)
	var panel, below graph.Rect
	if ui.FormOf(n) == ui.Upright {
		below = area.CutBottom(links.Height(area.W), ui.Gap)
		panel = area.CutBottom(228, ui.Gap)
	} else {
		panel = area.CutRight(graph.Clamp(0.36*area.W, 280, 350), ui.Gutter(n))
		below = area.CutBottom(links.Height(area.W), ui.Gap)
	}
	o.buildPanel(n.Child("panel", panel))
	links.Build(n, below)
	layout.Enlarged(ui.Either(ui.Roomy(n), 1.15, 1), layout.Fill(0, o.buildPath)).Build(n, area)
}

// links lead to what is off the path.
func (t *Tab) links(n *graph.Node) (buttons []ui.Button) {
	if themes := t.themes(); len(themes) > 0 {
		buttons = append(buttons, ui.Button{Label: ui.Either(len(themes) == 1, themes[0].Title, themesTitle), OnTap: t.showPuzzles})
	}
	for _, shelf := range t.others {
		buttons = append(buttons, ui.Button{Label: shelf.Title, OnTap: func() { t.show(shelf) }})
	}
	today := t.env.Today()
	label := ui.Either(daily.Stars(t.env.Library(), today, t.course.Game) > 0, "Today's is done", "Today's challenge")
	buttons = append(buttons, ui.Button{ID: "today", Label: label, OnTap: func() { t.Challenge(today) }})
	for i := range buttons {
		buttons[i].Small = !ui.Roomy(n)
	}
	return buttons
}

func (o outlook) buildPath(parent *graph.Node, view graph.Rect) {
	n := parent.Child("path", view)
	way := layRoad(o.journey, view, ui.FormOf(n) == ui.Upright)
	half := graph.P(view.W, view.H).Dot(way.along) / 2
	within := func(centre float64) float64 { return max(half, min(centre, way.distanceTo(o.journey.End())+90-half)) }
	centre := within(ui.Either(o.look.panned, o.look.centre, way.distanceTo(o.chosen)))
	pan := func(to float64) { o.look.centre, o.look.panned = within(to), true }
	n.OnScroll = func(by graph.Pt) {
		from := ui.Either(o.look.panned, o.look.centre, centre)
		pan(from + ui.Either(math.Abs(by.X) > math.Abs(by.Y), by.X, by.Y))
	}
	shift := way.along.Mul(n.Tween("centre", centre, ui.Either(n.Pressed(), 0, ui.Smooth)) - half)

	n.Fill(view, ui.Corner, art.Night.Alpha(0.22))
	world := n.Child("world", graph.Rect{})
	world.Pen = world.Clipped(view).With(graph.Shift(shift.Mul(-1)))
	seen := view.Moved(shift)
	way.draw(world.Muted(), seen, o.course.World, func(place int) bool { return o.journey.Stops[place].Done(o.env.Library()) })
	for _, m := range way.marks {
		if m.sign {
			o.drawSign(world.Child(o.journey.Chapters[o.journey.Stops[m.place].Chapter], m.room).Pen, m, seen)
			continue
		}
		o.buildStop(world, m, seen, func() {
			if m.place == o.chosen {
				o.goButton().OnTap()
				return
			}
			o.choose(m.place)
			reach := max(0, half-1.5*stopWidth) // it stays under the pointer, unless that hides what comes next
			pan(graph.Clamp(centre, way.distanceTo(m.place)-reach, way.distanceTo(m.place)+reach))
			o.env.Play(sounds.Page)
		})
	}
	n.Outline(view, ui.Corner, 1.5, ui.Ink.Alpha(0.14))
}

// shows reports whether all of r is in view. Words are left out rather than cut.
func shows(seen, r graph.Rect) bool { return seen.Contains(r.At(0, 0)) && seen.Contains(r.At(1, 1)) }

func (o outlook) drawSign(p graph.Pen, m mark, seen graph.Rect) {
	r, chapter := m.room.Inset(4, 10), o.journey.Stops[m.place].Chapter
	p.Heading().Say(fmt.Sprintf("Chapter %d: %s", chapter+1, o.journey.Chapters[chapter]), r)
	if !shows(seen, r) {
		return
	}
	p = p.Muted()
	p.Fill(r.Moved(graph.P(0, 3)), 10, art.Brass.Shade)
	p.Fill(r, 10, graph.Hex(0xFFF6E0))
	r = r.Inset(6, 4)
	p.Label(fmt.Sprint("Chapter ", chapter+1), r.CutTop(17, 0), ui.Caption.Sized(12).In(art.Brass.Shade).Centred())
	p.Label(o.journey.Chapters[chapter], r, ui.Strong.Sized(15).In(ui.Background).Centred())
}

// buildStop places any stop for a screen reader, but draws it and lets Tab reach it only while it is in view.
func (o outlook) buildStop(parent *graph.Node, m mark, seen graph.Rect, onTap func()) {
	at := m.room.Centre()
	n := parent.Child(m.place, graph.Around(at, 76, 76))
	view := o.viewOf(m.place)
	n.Behaviour = graph.Behaviour{Name: view.name, Focusable: seen.Contains(at), OnTap: onTap}
	n.Spoken, n.On = view.spoken(), new(m.place == o.chosen)
	if !seen.Overlaps(m.room) {
		return
	}
	chosen := n.Switch("chosen", m.place == o.chosen, ui.Smooth)
	p := n.Muted().At(at, 1+0.1*max(chosen, n.Switch("hover", n.Hovered(), ui.Quick)))
	if chosen > 0 {
		p.Additive().Glow(graph.Pt{}, 76, ui.Good.Alpha(0.55*chosen))
	}
	radius := o.drawToken(p, view)
	ui.FocusRing(n, 38)
	switch {
	case view.stars > 0:
		stars := graph.Around(graph.P(0, -radius-9), 48, 16)
		p.Fill(stars.Inset(-4, -2), 10, art.Ink) // or they would be lost on the gold of the road
		art.Stars(p, stars, view.stars)
	case view.done:
		badge := graph.P(0.8*radius, 0.6*radius)
		p.Disc(badge, 12, art.Ink)
		p.Disc(badge, 10, ui.Good)
		ui.TickIcon(p.At(badge, 1), ui.Background)
	}
	if m.place == o.here {
		pin := graph.P(-radius-12, -radius+2)
		p.Triangle(pin.Plus(-3, 15), pin.Plus(15, -3), pin.Plus(22, 19), graph.White)
		p.Disc(pin, 17, graph.White)
		art.Face{Mood: art.Glad}.Draw(p, pin, 17)
	}
	style := ui.Strong.Sized(ui.Either(view.large, 17.0, 14)).Centred()
	if label := graph.Around(at.Plus(0, radius+15), min(stopWidth, style.Width(view.label)+14), 21); shows(seen, label) {
		n.Fill(label, 10, art.Night.Alpha(0.78))
		n.Muted().Label(view.label, label.Inset(5, 0), style)
	}
}

// drawToken draws what stands for a stop, about the origin, and returns its radius.
func (o outlook) drawToken(p graph.Pen, view stopView) (radius float64) {
	var origin graph.Pt
	switch {
	case view.large:
		view.portrait(p, origin, 36)
		return 35
	case starred(view.stop) && o.course.World.Portholes:
		art.Ball(p, origin, 32, ui.Either(view.done, art.Brass, art.Steel))
		p.Disc(origin, 28, o.course.World.Road.Mix(art.Night, 0.7))
		o.course.Picture(p.Fitted(graph.Around(origin, 60, 45), art.PictureWidth, art.PictureHeight), view.stop.Unit)
		return 32
	}
	p.Disc(origin, 26, art.Ink)
	tones, sign := art.Blue, book
	if starred(view.stop) {
		tones, sign = art.Steel, questionMark
	}
	art.Ball(p, origin, 23, ui.Either(view.done, art.Good, tones))
	p.Figure(sign, origin, 1, 0, graph.White)
	return 26
}

var (
	questionMark = graph.NewArt(graph.Part{Path: "M-6,-6 Q-5,-12 1,-11 Q10,-8 3,-1 Q0,1 0,4 M0,10.5 L0,11", Stroke: art.Ink, Width: 4})
	book         = graph.NewArt(graph.Part{
		Path: "M0,-6 Q-5,-10 -12,-8 L-12,8 Q-5,6 0,10 Q5,6 12,8 L12,-8 Q5,-10 0,-6 L0,10", Fill: graph.Flat(graph.White), Stroke: art.Ink, Width: 2.4,
	})
)
