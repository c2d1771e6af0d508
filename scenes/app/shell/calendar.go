package shell

import (
	"slices"
	"strconv"

	"quartet/engine/library/daily"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// calendar shows a month of Today's four, and opens any day that has come.
type calendar struct {
	app *App
	// month is the first day of the one that is shown.
	month daily.Day
}

const (
	week = 7
	// mostWeeks is as many as a month can touch. Each month has room for them, so that its buttons stay put.
	mostWeeks = 6
)

func (a *App) showCalendar(day daily.Day) {
	c := &calendar{app: a, month: day.PlusMonths(0)}
	a.Show(&ui.Dialog{Title: "Calendar", Width: 720, Body: c.build})
}

func (c *calendar) build(n *graph.Node) float64 {
	r := n.Bounds
	if ui.FormOf(n) == ui.Short {
		side := r.CutLeft(250, ui.Pad)
		c.buildHeading(n, side.CutTop(ui.Target, ui.Gap))
		n.Paragraph(c.legend(), side, ui.Note)
		return c.buildMonth(n, r, ui.Target)
	}
	c.buildHeading(n, r.CutTop(ui.Target, ui.Gap))
	r.Y += c.buildMonth(n, r, 56) + ui.Gap
	return r.Y - n.Bounds.Y + n.Paragraph(c.legend(), r, ui.Note)
}

func (c *calendar) legend() string {
	words := "A tick marks a day that counts for a streak. A past day earns its stars, but no tick. " +
		"The days grow harder from Monday to Sunday, as their bars show."
	if c.month < daily.FirstGraded {
		words += " That begins on " + daily.FirstGraded.Spoken() + "; earlier days are mixed."
	}
	return words
}

func (c *calendar) buildHeading(n *graph.Node, r graph.Rect) {
	turn := func(months int) func() { return func() { c.month = c.month.PlusMonths(months) } }
	earlier := ui.Button{Label: "Earlier month", Icon: ui.BackIcon, Keys: ui.Keys("PageUp"), Repeats: true, OnTap: turn(-1)}
	later := ui.Button{Label: "Later month", Icon: ui.Icon(ui.BackIcon).Mirrored(), Keys: ui.Keys("PageDown"), Repeats: true, OnTap: turn(1)}
	later.Disabled = c.month.PlusMonths(1) > c.app.Today()
	earlier.Build(n, r.CutLeft(ui.Target, 0))
	right := r.CutRight(ui.Target, 0)
	name, title := c.month.Format("January 2006"), n.Child("month", r)
	title.Role, title.Spoken, title.News = graph.HeadingRole, name, name
	title.Label(name, r, ui.Strong.Centred())
	later.Build(n, right)
}

// buildMonth returns its height.
func (c *calendar) buildMonth(parent *graph.Node, r graph.Rect, rowHeight float64) float64 {
	const gap, namesHeight = 2, 20
	r.H = namesHeight + mostWeeks*(rowHeight+gap) - gap
	n := parent.Child("days", r)
	monday := c.month.Plus(-c.month.Weekday())
	for i, cell := range r.CutTop(namesHeight, 0).Columns(week, gap) {
		n.Pen.Muted().Label(monday.Plus(i).Format("Mon"), cell, ui.Note.Centred())
	}
	var playable []*graph.Node
	for i, cell := range r.Grid(week, mostWeeks, gap)[c.month.Weekday():] {
		day := c.month.Plus(i)
		if day.PlusMonths(0) != c.month {
			break
		}
		built := n.Child(i, cell)
		c.buildDay(built, day)
		if !built.Disabled {
			playable = append(playable, built)
		}
	}
	n.OnShortcut = func(key graph.Key) bool { return moveAmong(playable, key) }
	return n.Bounds.H
}

// moveAmong takes the focus from day to day by the arrows. The first press brings it to the latest.
func moveAmong(days []*graph.Node, key graph.Key) bool {
	dx, dy, isArrow := key.Arrow()
	if !isArrow || len(days) == 0 {
		return false
	}
	to := len(days) - 1
	if from := slices.IndexFunc(days, (*graph.Node).Focused); from >= 0 {
		to = from + dx + week*dy
	}
	if to >= 0 && to < len(days) {
		days[to].Focus()
	}
	return true
}

func (c *calendar) buildDay(n *graph.Node, day daily.Day) {
	const corner = 8
	today := c.app.Today()
	stars, inTime := c.app.starsOn(day)
	n.Behaviour = graph.Behaviour{Name: day.Spoken(), Focusable: true, Disabled: day > today, OnTap: func() { c.open(n, day) }}
	n.Spoken = day.Spoken() + ". " + standingOf(day, today, stars, inTime) + " " + hardnessOf(day)

	r := n.Bounds
	p := ui.Face(n, corner, ui.Background.Alpha(ui.Either(n.Disabled, 0.3, 1)))
	if day == today {
		p.Outline(r.Inset(1, 1), corner, 2, art.Amber.Body)
	}
	r = r.Inset(4, 3)
	drawHardness(p, r.CutBottom(3, 0).Inset(2, 0).Moved(graph.P(0, -1)), day.Level())
	top := r.CutTop(r.H/2, 0)
	p.Label(day.Format("2"), top.Moved(graph.P(2, 0)), ui.Caption.In(ui.Either(n.Disabled, ui.Muted, ui.Ink)))
	if inTime {
		ui.TickIcon(p.At(top.CutRight(14, 0).Centre(), 0.9), ui.Good)
	}
	if stars > 0 {
		score := graph.Around(r.Centre(), 36, r.H)
		p.Figure(art.Star, score.CutLeft(16, 1).Centre(), 0.7, 0, graph.White)
		p.Label(strconv.Itoa(stars), score, ui.Caption.In(art.Amber.Light))
	}
}

// open shows a day's four. If the keyboard was on the day's cell, it comes back there.
func (c *calendar) open(cell *graph.Node, day daily.Day) {
	dialog := c.app.dayDialog(day)
	if cell.Focused() {
		dialog.OnClose = cell.Focus
	}
	c.app.Show(dialog)
}

// standingOf says what a day's cell shows, as a sentence.
func standingOf(day, today daily.Day, stars int, inTime bool) string {
	switch {
	case day > today:
		return "Still to come."
	case inTime:
		return wording.Count(stars, "star") + ", and it counts for a streak."
	case stars > 0:
		return wording.Count(stars, "star") + ", won late."
	case day == today:
		return "Today, not played."
	}
	return "Not played."
}

// drawHardness fills a bar further, and redder, the harder a day is. An ungraded day has none.
func drawHardness(p graph.Pen, r graph.Rect, level daily.Level) {
	if level == daily.Ungraded {
		return
	}
	share := float64(level) / float64(daily.Hardest)
	p.Fill(r, r.H/2, ui.Ink.Alpha(0.12))
	r.W *= share
	p.Fill(r, r.H/2, ui.Good.Mix(art.Danger.Body, share))
}
