package shell

import (
	"cmp"
	"fmt"

	"quartet/engine/library"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

const gameRowHeight = 84

func (l *gameList) build(n *graph.Node) {
	a := l.app
	header, area := a.buildFrame(n)
	n.OnPaste = func(string) { a.Notify("The clipboard holds no link to a game.") }
	ui.Button{Label: "Paste a link", OnTap: a.Paste}.Build(n, header.CutRight(128+ui.Gap, ui.Gap).Inset(ui.Gap, 0))
	n.Label("Your games", header, ui.Title)

	area = graph.Around(area.Centre(), min(area.W, 880), area.H)
	if len(l.rows) == 0 {
		const text = "Nothing here yet. Every game that you play is kept here, with your scripts, fields and machines, " +
			"so starting another never loses one."
		middle := graph.Around(area.Centre(), min(area.W, 400), 190)
		art.Face{Who: art.Owl, Side: 1}.Draw(n.Pen, middle.CutTop(110, 0).Centre(), 50)
		n.Block(text, middle, ui.Body.In(ui.Muted).Centred())
		return
	}
	n.Label(fmt.Sprintf("The last %d games, and all scripts, fields and machines.", library.MostGames), area.CutBottom(20, 0), ui.Note.Centred())
	ui.List{ID: "games", Count: len(l.rows), RowHeight: gameRowHeight, Steady: true, Row: l.buildRow}.Build(n, area)
}

func (r *gameRow) title() string { return cmp.Or(r.Title, r.kind.Title) }

func (r *gameRow) date() string { return r.Date.Local().Format("2 Jan 2006, 15:04") }

func (r *gameRow) result() string {
	switch {
	case r.problem != nil:
		return "It cannot be opened: " + r.problem.Error()
	case r.content == nil:
		return "Looking…"
	}
	return r.preview.Result
}

func (r *gameRow) drawPicture(p graph.Pen, frame graph.Rect) {
	sky := [2]graph.Colour{ui.Background, ui.Background}
	if r.kind.game != nil {
		sky = r.kind.game.Sky
	}
	p.Blend(frame, 10, sky[0], sky[1])
	if r.content != nil {
		r.preview.Picture(p.Muted().Clipped(frame).Fitted(frame.Inset(2, 2), art.PictureWidth, art.PictureHeight))
	}
}

func (l *gameList) buildRow(list *graph.Node, i int, r graph.Rect) {
	row := l.rows[i]
	n := list.Child(row.ID, r.Inset(0, 3))
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Game ", i+1), Focusable: true, OnTap: func() { l.showActions(row) }}
	ui.Glass(n.Pen, n.Bounds)
	p := ui.Face(n, ui.Corner, graph.Colour{})
	r = n.Bounds.Inset(ui.Gap, 7)
	row.drawPicture(p, r.CutLeft(r.H*art.PictureWidth/art.PictureHeight, 12))
	lines := r.Inset(0, 1).Grid(1, 3, 0)
	date := ui.Note.Sized(12).Right()
	day := ui.Either(ui.FormOf(n) == ui.Upright, row.Date.Local().Format("2 Jan"), row.date())
	p.Label(day, lines[0].CutRight(date.Width(day)+4, ui.Gap).Moved(graph.P(-4, 0)), date)
	p.Label(row.title(), lines[0], ui.Strong)
	p.Label(row.preview.Players, lines[1], ui.Note)
	p.Label(row.result(), lines[2], ui.Body.Sized(14).In(ui.Either(row.problem == nil, ui.Ink, ui.Danger)))
}

func (l *gameList) showActions(row *gameRow) {
	a := l.app
	a.Show(&ui.Dialog{Title: row.title(), Width: 440, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		row.drawPicture(n.Pen, r.CutTop(ui.Either(ui.FormOf(n) == ui.Short, 90, art.PictureHeight), 12))
		r.CutTop(n.Paragraph(row.result(), r, ui.Heading.Centred()), 2)
		r.CutTop(n.Paragraph(row.preview.Players+"\n"+row.kind.Title+", "+row.date(), r, ui.Note.Centred()), 12)
		var ways []ui.Button
		for _, purpose := range row.preview.Purposes {
			ways = append(ways, ui.Button{Label: purpose.Label(), OnTap: func() { l.open(row, purpose) }})
		}
		if len(ways) > 0 {
			ways[0].Look, ways[0].Keys = ui.Primary, ui.Keys("Enter")
			ui.Row(n, r.CutTop(ui.Target, ui.Gap), ways...)
		}
		ui.Row(n, r.CutTop(ui.Target, 0),
			ui.Button{Label: "Share", Disabled: row.content == nil, OnTap: func() { a.Share(row.content.Link(row.Persons)) }},
			ui.Button{Label: "Delete", Tint: art.Danger.Light, Keys: ui.Keys("Delete"), OnTap: func() { l.remove(row) }},
		)
		return r.Y - n.Bounds.Y
	}})
}
