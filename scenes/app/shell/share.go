package shell

import (
	"cmp"
	"fmt"

	"quartet/engine/timeline"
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

// Share implements contract.Env.
func (a *App) Share(record timeline.Record) {
	link := a.LinkTo(record)
	k, _ := a.kindNamed(record.Kind)
	retitle := func(title string) {
		record.Title = timeline.Caption(title, timeline.LongestTitle)
		link = a.LinkTo(record)
	}
	a.Show(&ui.Dialog{
		Title: "Share a link", Width: 480,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			if k.Task == "" {
				n.Label("Title, if you like", r.CutTop(20, 6), ui.Caption)
				ui.Field{Name: "Title", Window: a, Text: record.Title, Placeholder: "No title", Colour: ui.Ink, Limit: timeline.LongestTitle, OnApply: retitle}.
					Build(n, r.CutTop(ui.Target, 12))
			}
			drawLink(n.Pen, r.CutTop(76, 12), link)
			r.CutTop(n.Paragraph(a.adviceOn(link, k), r, ui.Note), 0)
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			copyLink := ui.Dismissing(a, func() { a.copyLink(link) })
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

func (a *App) adviceOn(link string, k ownedKind) string {
	advice := cmp.Or(k.Task, "It opens what is on your screen, and replaces nobody's own work.")
	if a.address() == "" {
		advice += " Paste it into any Quartet window. For a link that opens in a browser, put the address of a web build in Settings."
	}
	if len(link) > longLink {
		advice += fmt.Sprintf(" It has %d characters, so a mail or chat program may cut it: send it in a text file, which can be dropped on the window.", len(link))
	}
	return advice
}
