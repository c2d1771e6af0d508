package learn

import (
	"fmt"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// stopView is a place on the journey, in words and as a picture.
type stopView struct {
	stop journey.Stop
	// name is as in "Puzzle 6", label stands under it on the road, and title heads the panel.
	name, label, title string
	about, says, state string
	done, here         bool
	stars              int
	// large marks a rival and the ending, which have a portrait in place of a picture.
	large    bool
	portrait func(p graph.Pen, at graph.Pt, radius float64)
}

func (v stopView) spoken() string {
	words := v.name + ", " + v.state + "."
	if v.here {
		words += " You are here."
	}
	if v.title != v.name {
		words += " " + wording.Sentence(v.title)
	}
	return words
}

func (o outlook) viewOf(place int) stopView {
	if place == o.journey.End() {
		return o.viewOfEnd()
	}
	stop, records := o.journey.Stops[place], o.env.Library()
	v := stopView{
		stop: stop, name: o.course.name(stop), label: stop.Title, title: stop.Title, about: stop.About,
		state: o.describe(stop), done: stop.Done(records), here: place == o.here,
	}
	switch {
	case stop.Rival != nil:
		face := art.Face{Side: 1, Mood: ui.Either(v.done, art.Glad, art.Calm)}
		face.Who, v.says = o.course.Rival(stop.Rival.Seat)
		v.large, v.portrait = true, face.Draw
		v.about += " " + stop.Rival.Task
	case starred(stop):
		v.stars = stop.Stars(records)
		if v.about == "" { // such a puzzle has no title of its own either
			v.label, v.about = v.name, stop.Steps[0].Say
		} else if stop.Rating == challenge.Puzzle {
			v.about = wording.Sentence(v.about) + " " + stop.Steps[0].Do
		}
	}
	return v
}

func (o outlook) viewOfEnd() stopView {
	v := stopView{name: "The end", label: "The end", title: endTitle, state: "reached", about: o.journey.Ending, large: true, here: o.here == o.journey.End()}
	star := art.Star
	if !v.here {
		left := o.journey.End() - o.journey.Done(o.env.Library())
		star, v.state = art.EmptyStar, "not reached"
		v.about = "The star lights when every stop is done. You have " + wording.Count(left, "stop") + " to go."
	}
	v.portrait = func(p graph.Pen, at graph.Pt, radius float64) {
		art.Ball(p, at, radius, art.Brass)
		p.Disc(at, 0.86*radius, art.Ink)
		p.Figure(star, at, radius/14, 0, graph.White)
	}
	return v
}

// goButton opens the chosen stop. From the ending it leads to what is left.
func (o outlook) goButton() ui.Button {
	place := ui.Either(o.chosen == o.journey.End(), o.here, o.chosen)
	if place == o.journey.End() {
		return goOn("Today's four", o.env.ShowToday)
	}
	stop := o.journey.Stops[place]
	if stop.Rival != nil {
		return goOn("Play "+stop.Title, func() { o.travel(place) })
	}
	return o.startButton(stop.Unit, o.course.name(stop), func() { o.travel(place) })
}

// buildPanel tells of the chosen stop. Where it is low, the picture goes beside the words.
func (o outlook) buildPanel(n *graph.Node) {
	view := o.viewOf(o.chosen)
	n.News = view.spoken() + " " + view.about
	tall := n.Bounds.H > 440
	ui.Glass(n.Pen, n.Bounds)
	r := n.Bounds.Inset(ui.Either(tall, 20.0, 12), ui.Either(tall, 16.0, 8))
	chapter := r.CutTop(ui.Target, 0)
	o.drawProgress(n.Pen, r.CutBottom(20, ui.Either(tall, 12.0, 4)))
	buttons := r.CutBottom(ui.Either(tall, 52, ui.Target), ui.Gap)
	var back graph.Rect
	if o.chosen != o.here {
		back = buttons.CutLeft(ui.Target+4, ui.Gap)
	}
	o.goButton().Build(n, buttons)
	if !back.Empty() {
		ui.Button{Label: "Where I am", Icon: hereIcon, Keys: ui.Keys("Home"), OnTap: func() { o.look = look{} }}.Build(n, back)
	}
	o.buildChapter(n, chapter)

	n = n.Child(o.chosen, r)
	var picture graph.Rect
	title, about := ui.Title.Sized(21), ui.Body.Sized(14)
	switch {
	case tall:
		title, about = ui.Title.Sized(28).Centred(), ui.Body.Sized(16).Centred()
		r.CutTop(ui.Either(view.says == "", 0.08*r.H, 0), 0)
		picture = r.CutTop(min(0.5*r.H, 210), ui.Gap)
	case r.H > 140:
		title, about = title.Centred(), about.Centred()
		picture = r.CutTop(r.H-100, 0)
	default:
		picture = r.CutLeft(100, 10)
	}
	o.drawPicture(n, picture, view)
	n.Heading().Label(view.title, r.CutTop(1.3*title.Size, 2), title)
	if tall {
		drawUnderTitle(n.Pen, &r, view)
	}
	r.H = min(r.H, about.Height(view.about, r.W))
	n.Block(view.about, r, about)
}

// drawUnderTitle adds what there is room for in a tall panel: a puzzle's stars, or a rival's words.
func drawUnderTitle(p graph.Pen, r *graph.Rect, view stopView) {
	switch {
	case view.says != "":
		paper, style := graph.Hex(0xFFF6E0), ui.Strong.In(ui.Background).Centred()
		r.CutTop(10, 0)
		bubble := r.CutTop(64, 10)
		top := bubble.At(0.5, 0)
		p.Triangle(top.Plus(-10, 1), top.Plus(10, 1), top.Plus(0, -10), paper)
		p.Fill(bubble, 14, paper)
		p.Block("“"+view.says+"”", bubble.Inset(12, 4), style)
	case !view.large && starred(view.stop):
		art.Stars(p, graph.Around(r.CutTop(30, 6).Centre(), 84, 28), view.stars)
	}
}

func (o outlook) drawPicture(n *graph.Node, r graph.Rect, view stopView) {
	if !view.large {
		o.course.Picture(art.Framed(n.Pen, r), view.stop.Unit)
		return
	}
	radius := 0.4 * min(r.W, r.H)
	n.Additive().Glow(r.Centre(), 1.5*radius, ui.Either(view.stop.Rival == nil, ui.Amber, ui.Blue).Alpha(0.3))
	view.portrait(n.Muted(), r.At(0.5, 0.56), radius)
	if view.stop.Rival == nil && view.here {
		art.Sparkles(n.Pen, graph.Burst{Seed: 5, Count: 36, From: r.Centre(), Reach: 220}, n.Entering(1.8), 16, art.Amber.Light)
	}
}

func hereIcon(p graph.Pen, _ graph.Colour) { art.Face{Mood: art.Glad}.Draw(p, graph.Pt{}, 15) }

func (o outlook) buildChapter(n *graph.Node, r graph.Rect) {
	chapter, caption, title := len(o.journey.Chapters), "After the last chapter", "The end of the road"
	if o.chosen < o.journey.End() {
		chapter = o.journey.Stops[o.chosen].Chapter
		caption, title = fmt.Sprintf("Chapter %d of %d", chapter+1, len(o.journey.Chapters)), o.journey.Chapters[chapter]
	}
	turn := func(label string, icon ui.Icon, key graph.Key, to int) ui.Button {
		return ui.Button{
			Label: label, Icon: icon, Look: ui.Quiet, Keys: ui.Keys(key), Repeats: true,
			Disabled: to < 0 || to > len(o.journey.Chapters), OnTap: func() { o.choose(o.journey.Opening(to)) },
		}
	}
	turn("Previous chapter", ui.BackIcon, "PageUp", chapter-1).Build(n, r.CutLeft(ui.Target, 0))
	turn("Next chapter", ui.Icon(ui.BackIcon).Mirrored(), "PageDown", chapter+1).Build(n, r.CutRight(ui.Target, 0))
	r = r.Inset(0, 3)
	n.Label(caption, r.CutTop(17, 0), ui.Caption.Sized(13).Centred())
	n.Label(title, r, ui.Strong.In(art.Amber.Light).Centred())
}

func (o outlook) drawProgress(p graph.Pen, r graph.Rect) {
	done := o.journey.Done(o.env.Library())
	words := fmt.Sprintf("%d of %d stops", done, o.journey.End())
	p.Label(words, r.CutRight(ui.Caption.Width(words)+2, ui.Gap), ui.Caption.Right())
	ui.Bar(p, graph.Around(r.Centre(), r.W, 6), float64(done)/float64(o.journey.End()), ui.Good)
}
