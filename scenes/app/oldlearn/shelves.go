package oldlearn

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/library/daily"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// mostCards is the most units that a shelf shows with their pictures. A longer one has numbered tiles.
const mostCards = 30

func (t *Tab) buildShelves(n *graph.Node) {
	shelf := t.shelves[t.shelf]
	var titles []string
	for _, each := range t.shelves {
		titles = append(titles, each.Title)
	}
	choice := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		r = graph.Around(r.Centre(), min(r.W, 170*float64(len(titles))), r.H)
		ui.Choice{ID: "shelves", Options: titles, Chosen: t.shelf, OnChoose: func(i int) { t.shelf = i }}.Build(n, r)
	})
	units := layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		ui.Scroll(n, t.shelf, r.Inset(0, 4), t.buildUnits)
	})
	summary := layout.Text(t.summary(shelf), ui.Body.Centred())
	area := graph.Around(n.Bounds.Centre(), min(n.Bounds.W-ui.Gap, 1000), n.Bounds.H)
	layout.Column(layout.If(len(titles) > 1, choice), summary, units, layout.Buttons(t.shelfButtons(shelf)...)).Build(n, area)
}

func (t *Tab) summary(shelf Shelf) (words string) {
	if all := len(shelf.Units()); all > 0 {
		words = fmt.Sprintf("%d of %d %s.", t.course.done(t.env.Library(), shelf), all, shelf.Solved)
	}
	if shelf.About != nil {
		words += " " + shelf.About()
	}
	return strings.TrimSpace(words)
}

func (t *Tab) shelfButtons(shelf Shelf) (buttons []ui.Button) {
	records, today := t.env.Library(), t.env.Today()
	if next := t.course.next(records, shelf); next >= 0 {
		unit := shelf.Units()[next]
		verb := ui.Either(records.Size(t.course.Award().Prefix+unit.ID) > 0, "Continue", "Start")
		buttons = append(buttons, ui.Button{
			ID: "next", Label: fmt.Sprintf("%s %s %d", verb, strings.ToLower(shelf.Noun), next+1),
			Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() { t.open(t.shelf, unit) },
		})
	}
	label := ui.Either(daily.Stars(records, today, t.course.Game) > 0, "Today's is done", "Today's challenge")
	return append(buttons, ui.Button{ID: "today", Label: label, OnTap: func() { t.OnDaily(today) }})
}

func (t *Tab) buildUnits(n *graph.Node) float64 {
	units, r := t.shelves[t.shelf].Units(), n.Bounds
	width, height, build := 320.0, ui.Either(ui.Roomy(n) && len(units) <= 8, 112.0, 84), t.drawCard
	if len(units) > mostCards {
		width, height, build = 64, 60, t.drawTile
	} else if len(units) <= 8 && ui.Roomy(n) {
		width = 440
	}
	columns := max(1, int(r.W/width))
	rows := (len(units) + columns - 1) / columns
	r.H = max(0, float64(rows)*(height+ui.Gap)-ui.Gap)
	next := t.course.next(t.env.Library(), t.shelves[t.shelf])
	for i, cell := range r.Grid(columns, rows, ui.Gap)[:len(units)] {
		unit, card := units[i], n.Child(units[i].ID, cell)
		card.Behaviour = graph.Behaviour{Name: fmt.Sprint(t.shelves[t.shelf].Noun, " ", i+1), Focusable: true, OnTap: func() { t.open(t.shelf, unit) }}
		card.Spoken = t.describe(card.Name, unit)
		ui.Glass(card.Pen, cell)
		p := ui.Face(card, ui.Corner, graph.Colour{})
		if i == next {
			p.Outline(cell, ui.Corner, 2.5, ui.Amber)
		}
		build(p, cell, i, unit)
	}
	return r.H
}

// describe puts a card into words. A tile shows no more than its number and its stars, so no more is said of it.
func (t *Tab) describe(name string, unit Unit) string {
	shelf, stars := t.shelves[t.shelf], t.course.stars(t.env.Library(), unit)
	state := ui.Either(shelf.Noun == t.course.Lessons.Noun, "done", wording.Count(stars, "star"))
	words := name + ", " + ui.Either(stars == 0, "not done", state)
	if len(shelf.Units()) > mostCards {
		return words
	}
	return words + ". " + unit.Title + ". " + unit.About
}

func (t *Tab) drawTile(p graph.Pen, r graph.Rect, place int, unit Unit) {
	r = r.Inset(4, 6)
	art.Stars(p, graph.Around(r.CutBottom(18, 0).Centre(), 45, 16), t.course.stars(t.env.Library(), unit))
	p.Label(strconv.Itoa(place+1), r, ui.Heading.Centred())
}

func (t *Tab) drawCard(p graph.Pen, r graph.Rect, place int, unit Unit) {
	r = r.Inset(ui.Gap, ui.Gap)
	picture := r.CutLeft(1.2*r.H, 10)
	p.Fill(picture, 10, art.Night.Alpha(0.4))
	unit.Picture(art.Framed(p, picture))
	r = graph.Around(r.Centre(), r.W, min(r.H, 72))
	title, stars := r.CutTop(26, 0), t.course.stars(t.env.Library(), unit)
	if t.shelves[t.shelf].Noun != t.course.Lessons.Noun {
		art.Stars(p, title.CutRight(54, 4), stars)
	} else if stars > 0 {
		badge := title.CutRight(26, 4).Centre()
		p.Disc(badge, 12, ui.Good)
		ui.TickIcon(p.At(badge, 1), ui.Background)
	}
	p.Label(fmt.Sprintf("%d. %s", place+1, unit.Title), title, ui.Heading)
	p.Block(unit.About, r, ui.Note.Sized(14))
}
