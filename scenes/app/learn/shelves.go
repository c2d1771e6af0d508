package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

const themesTitle = "More puzzles"

// card is a puzzle or a theme in a list.
type card struct {
	// name is what it is called, and state how far the player is with it.
	name, state  string
	title, about string
	pictured     challenge.Unit
	// mark draws the state.
	mark  func(graph.Pen, graph.Rect)
	next  bool
	onTap func()
}

func (t *Tab) buildThemes(n *graph.Node) {
	var cards []card
	done, all := 0, 0
	for _, shelf := range t.themes() {
		units := shelf.Units()
		solved := challenge.Done(t.env.Library(), units)
		done, all = done+solved, all+len(units)
		state := fmt.Sprintf("%d of %d", solved, len(units))
		cards = append(cards, card{
			name: shelf.Title, state: state + " solved", title: shelf.Title, about: shelf.About(), pictured: units[0],
			mark:  func(p graph.Pen, r graph.Rect) { p.Label(state, r, ui.Caption.In(art.Good.Light).Right()) },
			onTap: func() { t.show(shelf) },
		})
	}
	summary := fmt.Sprintf("%d of %d %s.", done, all, t.course.Solved)
	t.buildList(n, themesTitle, summary, cards, t.backToPath())
}

func (t *Tab) backToPath() ui.Button {
	return ui.Button{Label: "The path", Keys: ui.Keys("Escape"), OnTap: func() { t.show(nil) }}
}

func (t *Tab) buildShelf(n *graph.Node) {
	shelf, records := t.shelf, t.env.Library()
	buttons := []ui.Button{t.backToPath()}
	if len(t.themes()) > 1 && slices.Contains(t.themes(), shelf) {
		buttons[0].Label, buttons[0].OnTap = "All themes", t.showPuzzles
	}
	units := shelf.Units()
	next := challenge.Next(records, units)
	cards := make([]card, len(units))
	for i, unit := range units {
		_, number, _ := t.course.numbered(unit)
		number = cmp.Or(number, i+1)
		cards[i] = card{
			name: fmt.Sprint(shelf.Noun, " ", number), state: t.describe(journey.Stop{Unit: unit}),
			title: fmt.Sprintf("%d. %s", number, unit.Title), about: unit.About, pictured: unit, next: i == next,
			mark:  func(p graph.Pen, r graph.Rect) { art.Stars(p, r, unit.Stars(records)) },
			onTap: func() { t.open(shelf, unit) },
		}
		if i == next {
			buttons = append(buttons, t.startButton(unit, cards[i].name, cards[i].onTap))
		}
	}
	summary := shelf.About()
	if len(units) > 0 {
		summary = fmt.Sprintf("%d of %d %s. %s", challenge.Done(records, units), len(units), shelf.Solved, summary)
	}
	t.buildList(n, shelf.Title, summary, cards, buttons...)
}

// startButton is the one obvious step, to a unit of some name.
func (t *Tab) startButton(unit challenge.Unit, name string, onTap func()) ui.Button {
	verb := "Start "
	if unit.Begun(t.env.Library()) {
		verb = "Continue "
	} else if unit.Stars(t.env.Library()) > 0 {
		verb = "Replay "
	}
	return goOn(verb+strings.ToLower(name), onTap)
}

// goOn is an EnterButton that keeps its focus as its label changes.
func goOn(label string, onTap func()) ui.Button {
	button := ui.EnterButton(label, onTap)
	button.ID = "go on"
	return button
}

// describe puts a stop's tick or stars into words.
func (t *Tab) describe(stop journey.Stop) string {
	switch {
	case !stop.Done(t.env.Library()):
		return "not done"
	case !starred(stop):
		return "done"
	}
	return wording.Count(stop.Stars(t.env.Library()), "star")
}

func starred(stop journey.Stop) bool { return stop.Rival == nil && stop.Rating != challenge.Lesson }

func (t *Tab) buildList(n *graph.Node, title, summary string, cards []card, buttons ...ui.Button) {
	list := layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		ui.Scroll(n, "cards", r.Inset(0, 4), func(n *graph.Node) float64 { return t.buildCards(n, cards) })
	})
	area := graph.Around(n.Bounds.Centre(), min(n.Bounds.W-ui.Gap, 1000), n.Bounds.H)
	layout.Column(layout.Heading(title, ui.Title.Centred()), layout.Text(summary, ui.Body.Centred()), list, layout.Buttons(buttons...)).Build(n, area)
}

func (t *Tab) buildCards(n *graph.Node, cards []card) float64 {
	r, width, height := n.Bounds, 320.0, 92.0
	if len(cards) <= 8 && ui.Roomy(n) {
		width, height = 440, 128
	}
	columns := max(1, int(r.W/width))
	rows := (len(cards) + columns - 1) / columns
	r.H = max(0, float64(rows)*(height+ui.Gap)-ui.Gap)
	for i, cell := range r.Grid(columns, rows, ui.Gap)[:len(cards)] {
		t.buildCard(n.Child(cards[i].pictured.ID, cell), cards[i])
	}
	return r.H
}

func (t *Tab) buildCard(n *graph.Node, c card) {
	n.Behaviour = graph.Behaviour{Name: c.name, Focusable: true, OnTap: c.onTap}
	n.Spoken = strings.TrimSpace(c.name + ", " + c.state + ". " + c.title + ". " + c.about)
	ui.Glass(n.Pen, n.Bounds)
	p := ui.Face(n, ui.Corner, graph.Colour{})
	if c.next {
		p.Outline(n.Bounds, ui.Corner, 2.5, ui.Amber)
	}
	r := n.Bounds.Inset(ui.Gap, ui.Gap)
	picture := r.CutLeft(1.2*r.H, 10)
	p.Fill(picture, 10, art.Night.Alpha(0.4))
	t.course.Picture(art.Framed(p, picture), c.pictured)
	r = graph.Around(r.Centre(), r.W, min(r.H, ui.Either(c.about == "", 26.0, 72)))
	title := r.CutTop(26, 0)
	c.mark(p, title.CutRight(54, 4))
	p.Label(c.title, title, ui.Heading)
	p.Block(c.about, r, ui.Note.Sized(14))
}
