package shell

import (
	"strconv"

	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func (a *App) buildMenu(n *graph.Node) {
	area := n.Bounds.Inset(2*ui.Gutter(n), 0)
	columns, cardHeight, titleHeight := len(a.games), 344.0, 168.0
	if ui.Narrow(n) {
		columns, cardHeight, titleHeight = 1, 160, 128
	} else if area.W < 1000 {
		columns, cardHeight, titleHeight = 2, 200, 136
	}
	rows := (len(a.games) + columns - 1) / columns
	height := titleHeight + float64(rows)*(cardHeight+ui.Pad) + ui.Target + ui.Pad
	area = graph.Around(area.Centre(), min(area.W, 1216), min(area.H-2*ui.Pad, height))
	buildTitle(n, area.CutTop(titleHeight, 0))
	buttons, width := []ui.Button{{Label: "Your games", Keys: ui.Keys("y"), OnTap: a.showGames}}, 200.0
	if last := a.lastPlayed(); last != nil {
		resume := ui.Button{Label: "Continue: " + last.Title, Look: ui.Primary, Keys: ui.Keys("Enter", "c"), OnTap: func() { a.Open(last.ID) }}
		buttons, width = append([]ui.Button{resume}, buttons...), 480
	}
	ui.Row(n, graph.Around(area.CutBottom(ui.Target, ui.Gutter(n)).Centre(), min(area.W, width), ui.Target), buttons...)
	n.OnPaste = func(string) { a.Notify("The clipboard holds no link to a game.") }

	cards := make([]*graph.Node, len(a.games))
	for i, r := range area.Grid(columns, rows, ui.Gutter(n))[:len(cards)] {
		cards[i] = a.buildCard(n, i, r)
	}
	n.OnShortcut = func(key graph.Key) bool {
		dx, dy, isArrow := key.Arrow()
		next := 0
		for i, card := range cards {
			if card.Focused() {
				next = graph.Clamp(i+dx+dy*columns, 0, len(cards)-1)
			}
		}
		if isArrow {
			cards[next].Focus()
		}
		return isArrow
	}
	a.buildSettingsButton(n, graph.R(n.Bounds.Right()-ui.Target-ui.Gap, 6, ui.Target, ui.Target))
}

func buildTitle(n *graph.Node, r graph.Rect) {
	const name, logoSize = "Quartet", 44
	style := ui.Title.Sized(44)
	left := r.At(0.5, 0.36).Plus(-(logoSize+ui.Pad+style.Width(name))/2, 0)
	logo := n.At(left.Plus(0, -logoSize/2), logoSize/44)
	logo.Triangle(graph.P(0, 20), graph.P(20, 0), graph.P(20, 20), ui.Amber)
	logo.Disc(graph.P(34, 10), 10, ui.Danger)
	logo.Fill(graph.R(0, 24, 20, 20), 5, ui.Good)
	logo.Ring(graph.P(34, 34), 10, 4.5, ui.Blue)
	n.Text(name, left.Plus(logoSize+ui.Pad, 0), style)
	n.Text("Four small games to play and to learn from", r.At(0.5, 0.36).Plus(0, 48), ui.Body.In(ui.Muted).Centred())
}

func (a *App) buildCard(parent *graph.Node, i int, r graph.Rect) *graph.Node {
	game, number := a.games[i], strconv.Itoa(i+1)
	n := parent.Child(game.ID, r)
	n.Behaviour = graph.Behaviour{Name: game.Title, Focusable: true, Keys: ui.Keys(graph.Key(number)), OnTap: func() { a.Open(game.ID) }}
	p := ui.Face(n, ui.Pad, ui.Surface)
	r = r.Inset(12, 12)
	var picture graph.Rect
	if r.W > r.H {
		picture = r.CutLeft(min(r.W*0.46, 1.25*r.H), ui.Pad)
	} else {
		picture = r.CutTop(r.H-112, 0)
		r = r.Inset(ui.Gap, 0)
	}
	p.Fill(picture, 10, ui.Background)
	// The picture plays its move when the menu opens, and again under the pointer.
	replay := graph.State[float64](n)
	if !n.Hovered() && !n.Focused() {
		*replay = 0
	} else if *replay == 0 {
		*replay = n.Stage.Now()
	}
	t := n.Entering(0.9)
	if *replay != 0 {
		t = n.Stage.Progress(*replay, 0.9)
	}
	game.Picture(p.Clipped(picture).Fitted(picture.Inset(4, 4), contract.PictureWidth, contract.PictureHeight), t)

	tagline := ui.Body.Sized(14).In(ui.Muted)
	record := ""
	if game.Best != nil {
		record = game.Best(a.library)
	}
	height := tagline.Height(game.Tagline, r.W)
	spare := max(0, r.H-30-height-ui.Either(record == "", 0.0, 20))
	r.CutTop(ui.Either(r.X > picture.Right(), spare/2, ui.Gap), 0) // under the pictures, the titles line up
	p.Label(game.Title, r.CutTop(28, 2), ui.Title.Sized(20))
	p.Paragraph(game.Tagline, r.CutTop(height, 0), tagline)
	p.Label(record, r.CutTop(20, 0), ui.Caption.In(ui.Good))
	if !ui.Narrow(n) {
		ui.KeyCap(p, graph.P(picture.X+ui.Gap, picture.Y+20), number)
	}
	return n
}
