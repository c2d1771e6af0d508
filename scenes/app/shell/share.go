package shell

import (
	"cmp"
	"fmt"
	"net/url"

	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// longLink is the length from which mail and chat programs may cut a link.
const longLink = 2000

// address is what goes before the # of a link.
func (a *App) address() string { return cmp.Or(a.host.Address(), a.WebAddress) }

// LinkTo implements contract.Env.
func (a *App) LinkTo(record timeline.Record) string { return a.address() + "#" + record.Fragment() }

func (a *App) copyLink(link string) { a.Copy(link, "Copied the link.") }

// lessonLink returns a link to the lesson, puzzle or journey that is on the screen, or "".
func (a *App) lessonLink() string {
	view, teaches := a.current.view().(contract.Teaching)
	if !teaches || view.Taught() == "" {
		return ""
	}
	return a.address() + "#scene=" + a.current.ID + "&learn=" + url.QueryEscape(view.Taught())
}

func (a *App) copyScreenLink() {
	if link := a.lessonLink(); link != "" {
		a.copyLink(link)
		return
	}
	a.copyLink(a.LinkTo(a.screenLink()))
}

func (a *App) shareScreen() {
	if a.lobby.Showing() {
		a.lobby.Share()
		return
	}
	if link := a.lessonLink(); link != "" {
		a.offerLink(func() string { return link }, "It opens this for them to try, with none of your answers or stars.", nil)
		return
	}
	a.Share(a.screenLink())
}

// Share implements contract.Env.
func (a *App) Share(record timeline.Record) {
	link := a.LinkTo(record)
	current := func() string { return link }
	if k, _ := a.kindNamed(record.Kind); k.Task != "" {
		a.offerLink(current, k.Task, nil)
		return
	}
	retitle := func(title string) {
		record.Title = timeline.Caption(title, timeline.LongestTitle)
		link = a.LinkTo(record)
	}
	a.offerLink(current, "It opens what is on your screen, and replaces nobody's own work.", func(n *graph.Node, r *graph.Rect) {
		n.Label("Title, if you like", r.CutTop(20, 6), ui.Caption)
		ui.Field{Name: "Title", Window: a, Text: record.Title, Placeholder: "No title", Colour: ui.Ink, Limit: timeline.LongestTitle, OnApply: retitle}.
			Build(n, r.CutTop(ui.Target, 12))
	})
}

// offerLink shows a link, and says what it opens. above, if set, cuts what changes the link from the top of the dialog.
func (a *App) offerLink(link func() string, opens string, above func(*graph.Node, *graph.Rect)) {
	a.Show(&ui.Dialog{
		Title: "Share a link", Width: 480,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			if above != nil {
				above(n, &r)
			}
			drawLink(n.Pen, r.CutTop(76, 12), link())
			r.CutTop(n.Paragraph(opens+a.adviceOn(link()), r, ui.Note), 0)
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			copyLink := ui.Dismissing(a, func() { a.copyLink(link()) })
			return []ui.Button{{Label: "Copy link", Look: ui.Primary, Keys: ui.Keys("Enter", "Ctrl+C"), OnTap: copyLink}}
		},
	})
}

// drawLink shows the start of a link, in three rows.
func drawLink(p graph.Pen, r graph.Rect, link string) {
	const rows = 3
	p.Fill(r, ui.Gap, ui.Background)
	style := ui.Code.Sized(13).In(ui.Blue)
	r = r.Inset(10, ui.Gap)
	columns := max(1, int(r.W/(style.Size*graph.MonoAdvance)))
	chars := []rune(timeline.Caption(link, rows*columns))
	for _, row := range r.Grid(1, rows, 0) {
		count := min(columns, len(chars))
		p.Text(string(chars[:count]), row.At(0, 0.5), style)
		chars = chars[count:]
	}
}

func (a *App) adviceOn(link string) (advice string) {
	if a.address() == "" {
		advice += " Paste it into any Quartet window. For a link that opens in a browser, put the address of a web build in Settings."
	}
	if len(link) > longLink {
		advice += fmt.Sprintf(" It has %d characters, so a mail or chat program may cut it: send it in a text file, which can be dropped on the window.", len(link))
	}
	return advice
}
