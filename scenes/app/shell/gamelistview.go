package shell

import (
	"cmp"
	"fmt"
	"math"
	"time"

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
	ui.Button{Label: "Paste a link", OnTap: a.Paste}.Build(n, header.CutRight(128+ui.Gap, 0).Inset(ui.Gap, 0))
	area = graph.Around(area.Centre(), min(area.W, 880), area.H)
	if ui.FormOf(n) == ui.Upright {
		ui.Row(n, area.CutBottom(ui.Target, ui.Gap), a.saveEverythingButton(), a.openBackupButton())
	} else {
		ui.Row(n, header.CutRight(320, ui.Gap), a.saveEverythingButton(), a.openBackupButton())
	}
	n.Title().Label("Your games", header, ui.Title)

	note, style := l.note()
	n.Block(note, area.CutBottom(max(20, style.Height(note, area.W)), 0), style)
	if len(l.all) > 0 {
		l.buildFilterBar(n, area.CutTop(ui.Target, 4))
	}
	n.Child("count", graph.Rect{}).News = note
	switch {
	case len(l.cards) > 0:
		l.buildRows(n, area)
	case len(l.all) > 0:
		n.Block(ui.Either(l.survey.busy(), "", "No game passes this filter."), area, ui.Body.In(ui.Muted).Centred())
	case l.complete || !a.library.HasArchive():
		const text = "Nothing here yet. Every game that you play is kept here, with your scripts, fields and machines, " +
			"so starting another never loses one."
		middle := graph.Around(area.Centre(), min(area.W, 400), 190)
		art.Face{Who: art.Owl, Side: 1}.Draw(n.Pen, middle.CutTop(110, 0).Centre(), 50)
		n.Block(text, middle, ui.Body.In(ui.Muted).Centred())
	}
}

// note returns what is said under the list.
func (l *gameList) note() (string, graph.Style) {
	style, trouble := ui.Note.Centred(), l.app.library.ArchiveTrouble()
	switch {
	case !l.complete && l.app.library.HasArchive():
		return "Fetching your older games…", style
	case trouble != nil:
		return "Some older games cannot be listed: " + trouble.Error() + ".", style.In(ui.Danger)
	case l.filter != gameFilter{} && l.survey.busy():
		return "Looking through your games…", style
	case l.filter != gameFilter{}:
		return fmt.Sprintf("The filter shows %d of %d.", len(l.cards), len(l.all)), style
	case len(l.cards) == 0:
		return "A backup brings your games here from another device.", style
	case l.app.erasable:
		return fmt.Sprintf("%d in all. This browser may erase them, so save a backup now and then.", len(l.cards)), style
	}
	return fmt.Sprintf("%d in all. Each is kept until you delete it.", len(l.cards)), style
}

func (l *gameList) buildRows(n *graph.Node, area graph.Rect) {
	const longList = 30 // games, beyond which scrolling is too slow a way to the oldest
	var slider graph.Rect
	if len(l.cards) > longList {
		slider = area.CutBottom(ui.Target, 0)
	}
	top := len(l.cards)
	row := func(list *graph.Node, i int, r graph.Rect) {
		top = min(top, i)
		l.buildRow(list, i, r)
	}
	ui.List{ID: "games", Count: len(l.cards), RowHeight: gameRowHeight, Steady: true, Follow: l.jumpTo, Jumps: l.jumps, Row: row}.Build(n, area)
	if top != l.top { // a build changes nothing, so the list is told afterwards
		n.Stage.Post(func() { l.scrolled(top) })
	}
	if len(l.cards) > longList {
		l.buildSlider(n, slider, top, len(l.cards)-int(area.H/gameRowHeight))
	}
}

func (l *gameList) buildSlider(n *graph.Node, r graph.Rect, top, lastTop int) {
	n.Label("Latest", r.CutLeft(46, 0), ui.Note)
	n.Label("Oldest", r.CutRight(46, 0), ui.Note.Right())
	jump := func(row float64) { l.jumpTo, l.jumps = int(math.Round(row)), l.jumps+1 }
	ui.Slider{Name: "Place in the list", Value: float64(min(top, lastTop)), Max: float64(lastTop), Step: math.Ceil(float64(lastTop) / 100), OnChange: jump}.Build(n, r)
}

func (r *gameRow) title() string { return cmp.Or(r.Title, r.kind.Title) }

func (r *gameRow) date() string { return r.Date.Local().Format("2 Jan 2006, 15:04") }

func (r *gameRow) shortDate(now time.Time) string {
	date := r.Date.Local()
	return date.Format(ui.Either(date.Year() == now.Year(), "2 Jan", "Jan 2006"))
}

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
	row := l.rowOf(l.cards[i])
	n := list.Child(row.ID, r.Inset(0, 3))
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Game ", i+1), Focusable: true, OnTap: func() { l.showActions(row.Card) }}
	ui.Glass(n.Pen, n.Bounds)
	p := ui.Face(n, ui.Corner, graph.Colour{})
	r = n.Bounds.Inset(ui.Gap, 7)
	row.drawPicture(p, r.CutLeft(r.H*art.PictureWidth/art.PictureHeight, 12))
	lines := r.Inset(0, 1).Grid(1, 3, 0)
	date := ui.Note.Sized(12).Right()
	day := ui.Either(ui.FormOf(n) == ui.Upright, row.shortDate(l.app.Clock()), row.date())
	p.Label(day, lines[0].CutRight(date.Width(day)+4, ui.Gap).Moved(graph.P(-4, 0)), date)
	p.Label(row.title(), lines[0], ui.Strong)
	p.Label(row.preview.Players, lines[1], ui.Note)
	p.Label(row.result(), lines[2], ui.Body.Sized(14).In(ui.Either(row.problem == nil, ui.Ink, ui.Danger)))
}

func (l *gameList) showActions(card library.Card) {
	a := l.app
	a.Show(&ui.Dialog{Title: l.rowOf(card).title(), Width: 440, Body: func(n *graph.Node) float64 {
		row, r := l.rowOf(card), n.Bounds
		row.drawPicture(n.Pen, r.CutTop(ui.Either(ui.FormOf(n) == ui.Short, 90, art.PictureHeight), 12))
		r.CutTop(n.Paragraph(row.result(), r, ui.Heading.Centred()), 2)
		r.CutTop(n.Paragraph(row.preview.Players+"\n"+row.kind.Title+", "+row.date(), r, ui.Note.Centred()), 12)
		var ways []ui.Button
		for _, purpose := range row.preview.Purposes {
			ways = append(ways, ui.Button{Label: purpose.Label(), OnTap: func() { l.app.Reopen(row.ID, purpose) }})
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
