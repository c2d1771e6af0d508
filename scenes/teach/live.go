package teach

import (
	"fmt"
	"slices"

	"quartet/engine/library"
	"quartet/engine/room/results"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// liveTab offers the activities, and leads to the classes that are going on or past.
type liveTab struct {
	env   contract.Env
	games []contract.Game
}

func (s *liveTab) Build(n *graph.Node) {
	buttons := s.env.ClassButtons()
	for i := range buttons {
		buttons[i].Look = ui.Primary
	}
	if count := s.countPast(); count > 0 {
		buttons = append(buttons, ui.Button{Label: "Past classes", About: fmt.Sprint(count), OnTap: s.showPast})
	}
	lead := layout.Text("Put this window on the projector. Students join from their phones, with no account.", ui.Body.Sized(17).Centred())
	area := graph.Around(n.Bounds.Centre(), min(n.Bounds.W, 1100), min(n.Bounds.H, ui.Either(ui.FormOf(n) == ui.Upright, 720.0, 520)))
	layout.Column(lead, layout.Fill(0, s.buildCards), layout.Buttons(buttons...)).Build(n, area)
}

func (s *liveTab) buildCards(n *graph.Node, r graph.Rect) {
	if len(s.games) == 0 {
		return
	}
	columns := ui.Either(ui.FormOf(n) == ui.Upright, 1, len(s.games))
	for i, cell := range r.Inset(0, 4).Grid(columns, len(s.games)/columns, ui.Gutter(n)) {
		s.buildCard(n.Child(s.games[i].ID, cell), s.games[i])
	}
}

func (s *liveTab) buildCard(n *graph.Node, game contract.Game) {
	activity := game.Activity
	n.Behaviour = graph.Behaviour{Name: activity.Title, Focusable: true, OnTap: func() { s.env.OpenClass(activity) }}
	n.Description = activity.About
	p, r := ui.Face(n, 18, ui.Background), n.Bounds.Inset(6, 6)
	var picture graph.Rect
	if ui.FormOf(n) == ui.Upright {
		picture = r.CutLeft(0.36*r.W, 0)
	} else {
		picture = r.CutTop(r.H-ui.Either(ui.FormOf(n) == ui.Wide, 160.0, 128), 0)
	}
	p.Blend(picture, 12, game.Sky[0], game.Sky[1])
	game.Picture(art.Framed(p.Muted(), picture), 1)
	r = r.Inset(10, 8)
	p.Label(activity.Title, r.CutTop(28, 2), ui.Title.Sized(22))
	p.Paragraph(activity.About, r, ui.Body.Sized(ui.Either(ui.Roomy(n), 16.0, 13)).In(ui.Muted))
}

// goingOn returns the IDs in Your games of the classes that have not finished. Each is there from its first reveal.
func (s *liveTab) goingOn() (ids []string) {
	for _, button := range s.env.ClassButtons() {
		if s.env.Library().Has(button.ID) {
			ids = append(ids, button.ID)
		}
	}
	return ids
}

func (s *liveTab) countPast() int { return s.env.Library().Count()[results.Kind.ID] - len(s.goingOn()) }

// showPast lists the classes in Your games that are over, the latest first.
func (s *liveTab) showPast() {
	s.env.Library().NeedArchive() // the older ones join the list once it has been read
	s.env.Show(&ui.Dialog{Title: "Past classes", Width: 480, Body: func(n *graph.Node) float64 {
		goingOn := s.goingOn()
		cards := slices.DeleteFunc(s.env.Library().Cards(), func(card library.Card) bool {
			return card.Kind != results.Kind.ID || slices.Contains(goingOn, card.ID)
		})
		rows := ui.List{ID: "classes", Count: len(cards), RowHeight: 60, Row: func(list *graph.Node, i int, r graph.Rect) {
			card, row := cards[i], list.Child(cards[i].ID, r.Inset(0, 3))
			date := card.Date.Local().Format("2 Jan 2006, 15:04")
			row.Behaviour = graph.Behaviour{Name: card.Title + ", " + date, Focusable: true, OnTap: func() { s.env.Reopen(card.ID, contract.Look) }}
			p, lines := ui.Face(row, 10, ui.Background), row.Bounds.Inset(12, 6).Grid(1, 2, 0)
			p.Label(card.Title, lines[0], ui.Strong)
			p.Label(date, lines[1], ui.Note)
		}}
		return layout.Place(n, layout.Rows(n.Stage, rows))
	}})
}
