package learn

import (
	"cmp"
	"fmt"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func (r *runner) build(parent *graph.Node) {
	n := parent.Child(r.sitting.Step, parent.Bounds)
	screen, status := r.exercise.Screen(n), r.exercise.Status()
	title := layout.Sized(0, ui.Target+4, r.buildTitle)
	buttons := layout.Sized(0, ui.Target, func(n *graph.Node, area graph.Rect) { ui.Row(n, area, r.buttons(status)...) })
	buttons = layout.Row(screen.Actions, buttons.Growing(1)).Growing(0)
	// On a phone the words have a set height, so that the board does not move when they change.
	phoneWords := ui.Either(screen.Aside.Build == nil, 150.0, 112)
	brief := layout.Fill(phoneWords, func(n *graph.Node, area graph.Rect) { r.buildBrief(n, area, status) })
	switch ui.FormOf(n) {
	case ui.Upright, ui.Short:
		screen.Heading, screen.Aside, screen.Actions = title, layout.Column(screen.Aside, brief), buttons
	default:
		own := ui.Either(screen.Aside.Build == nil, layout.Space, screen.Aside)
		screen.Aside, screen.Actions = layout.Panel(layout.Column(title, r.words(n, status), own, buttons)), layout.Part{}
		screen.Aside.Width = ui.Either(ui.Roomy(n), 420.0, 300)
	}
	screen.Build(n)
	remark := r.remarkOn(status)
	n.News = r.sitting.Challenge().Say + " " + r.sitting.Challenge().Do
	n.Child("remark", graph.Rect{}).News = strings.TrimPrefix(remark.heading+". "+remark.text, ". ")
}

func shelvesIcon(p graph.Pen, c graph.Colour) {
	for _, y := range []float64{-6, 0, 6} {
		p.Disc(graph.P(-7, y), 1.8, c)
		p.Line(graph.P(-2, y), graph.P(8, y), 2.2, c)
	}
}

func pathIcon(p graph.Pen, c graph.Colour) {
	from, to := graph.P(-8, 7), graph.P(8, -7)
	p.Path(2.2, c, graph.Curve(10, from, graph.P(22, 7), graph.P(-22, -7), to)...)
	p.Disc(from, 3.2, c)
	p.Disc(to, 3.2, c)
}

func (r *runner) buildTitle(n *graph.Node, area graph.Rect) {
	list := graph.Around(area.CutRight(ui.Target, ui.Gap).Centre(), ui.Target, ui.Target)
	back := ui.Button{Label: "The path", Icon: pathIcon, Keys: ui.Keys("Escape"), OnTap: r.leave}
	if r.shelf != nil {
		back.Label, back.Icon = "The list", shelvesIcon
	}
	back.Build(n, list)
	top := area.CutTop(18, 0)
	if steps := len(r.unit().Steps); steps > 1 {
		dashes := graph.Around(top.CutRight(22*float64(steps), ui.Gap).Centre(), 22*float64(steps), 6)
		for i, dash := range dashes.Columns(steps, 4) {
			n.Fill(dash, 3, r.dashColour(i))
		}
		n.Child("steps", dashes).Description = fmt.Sprintf("Step %d of %d.", r.sitting.Step+1, steps)
	}
	caption := r.captionWithChapter()
	if ui.Caption.Width(caption) > top.W {
		caption = r.caption()
	}
	n.Label(caption, top, ui.Caption)
	n.Heading().Label(r.unit().Title, area, ui.Title)
}

func (r *runner) dashColour(step int) graph.Colour {
	switch {
	case step < r.sitting.Step, step == r.sitting.Step && r.sitting.Solved:
		return ui.Good
	case step == r.sitting.Step:
		return ui.Ink.Alpha(0.8)
	}
	return ui.Ink.Alpha(0.2)
}

func (r *runner) buttons(status Status) (buttons []ui.Button) {
	if r.sitting.Step > 0 {
		buttons = append(buttons, ui.Button{Label: "Previous step", Icon: ui.StepBackIcon, OnTap: func() { r.goTo(r.sitting.Step - 1) }})
	}
	var primary ui.Button
	switch status.Standing {
	case challenge.Open:
		return append(buttons, r.hintButton(status))
	case challenge.Right:
		primary = r.onwards()
	case challenge.Wrong:
		if status.Replay != nil {
			buttons = append(buttons, ui.Button{Label: "Show me", OnTap: status.Replay})
		}
		primary = ui.Button{Label: "Try again", OnTap: r.retry}
	}
	primary.Look, primary.Keys = ui.Primary, ui.Keys("Enter")
	return append(buttons, primary)
}

func (r *runner) hintButton(status Status) ui.Button {
	hint, given := r.sitting.Hint(r.exercise.Attempt())
	nothingNew := given > 0 && !hint.More
	label := ui.Either(r.worth(status) == 1, "Hint", "Hint (costs a star)")
	return ui.Button{ID: "ask for a hint", Label: label, Keys: ui.Keys("h"), Disabled: status.Busy || nothingNew, OnTap: r.askHint}
}

// remark is what the runner says of the exercise just now. It has no heading while that is open.
type remark struct {
	heading, text string
	tones         art.Tones
	stars         int
}

func (r *runner) remarkOn(status Status) remark {
	switch status.Standing {
	case challenge.Wrong:
		return remark{heading: "Not that one", text: status.Text, tones: art.Danger}
	case challenge.Open:
		hint, _ := r.sitting.Hint(r.exercise.Attempt())
		if status.Busy {
			hint.Text = ""
		}
		return remark{text: cmp.Or(status.Refusal, hint.Text, status.Text), tones: art.Blue}
	}
	right := remark{heading: "Right", text: strings.TrimSpace(status.Text + " " + r.sitting.Challenge().Right), tones: art.Good}
	switch {
	case !r.sitting.OnLastStep():
	case r.isLesson():
		right.heading = "Lesson done"
	default:
		right.heading, right.stars = "Solved", r.worth(status)
	}
	if day := r.unit().Day; day != "" && day != r.env.Today() {
		right.text = "The stars count for " + day.Spoken() + ", and not for today. " + right.text
	}
	return right
}

// words has room for all that a step says, except in a small window, where a remark takes the introduction's place.
func (r *runner) words(n *graph.Node, status Status) layout.Part {
	size := ui.Either(ui.Roomy(n), 18.0, 15)
	remark := r.remarkOn(status)
	body, task := ui.Body.Sized(size), ui.Strong.Sized(size+2).In(art.Good.Light)
	const padding = 12
	taskBox := layout.Part{
		Height: func(width float64) float64 { return task.Height(r.sitting.Challenge().Do, width-2*padding) + 2*padding },
		Build: func(n *graph.Node, area graph.Rect) {
			n.Fill(area, 12, art.Good.Shade.Alpha(0.25))
			n.Outline(area, 12, 2, ui.Good)
			n.Paragraph(r.sitting.Challenge().Do, area.Inset(padding, padding), task)
		},
	}
	note := ui.Body.Sized(max(15, size-1))
	remarkBox := layout.Part{
		Height: func(width float64) float64 {
			return note.Height(remark.text, width-2*padding) + 2*padding + ui.Either(remark.heading == "", 0, headingHeight)
		},
		Build: func(n *graph.Node, area graph.Rect) {
			r.drawRemark(n, area, area.Inset(padding, padding), remark, note)
		},
	}
	remarked := remark.heading != "" || remark.text != ""
	return layout.Column(layout.If(ui.Roomy(n) || !remarked, layout.Text(r.sitting.Challenge().Say, body)), taskBox, layout.If(remarked, remarkBox))
}

const headingHeight = 28.0

// buildBrief shows a verdict alone, and otherwise the task under the latest words.
func (r *runner) buildBrief(n *graph.Node, area graph.Rect, status Status) {
	remark := r.remarkOn(status)
	inside := ui.Panel(n.Pen, area, "").Inset(-2, -3)
	if remark.heading != "" {
		r.drawRemark(n, area, inside, remark, ui.Body.Sized(16))
		return
	}
	task := ui.Strong.In(art.Good.Light)
	text, style := cmp.Or(remark.text, r.sitting.Challenge().Say), ui.Body.Sized(16).In(ui.Either(remark.text == "", ui.Ink, art.Blue.Light))
	room := inside.H - task.Height(r.sitting.Challenge().Do, inside.W) - 4
	n.Block(text, inside.CutTop(min(room, style.Height(text, inside.W)), 4), style)
	n.Paragraph(r.sitting.Challenge().Do, inside, task)
}

func (r *runner) drawRemark(n *graph.Node, box, inside graph.Rect, remark remark, style graph.Style) {
	t := n.Stage.Progress(r.judgedAt, 1)
	n.Fill(box, 12, remark.tones.Shade.Alpha(0.32))
	n.Outline(box, 12, 1.5, remark.tones.Body.Alpha(0.6))
	if remark.heading != "" {
		row := inside.CutTop(headingHeight-4, 4)
		badge, right := row.CutLeft(24, ui.Gap).Centre(), remark.tones == art.Good
		n.Disc(badge, 12*graph.Overshoot(graph.Span(t, 0, 0.3)), remark.tones.Body)
		if right {
			ui.TickIcon(n.At(badge, 0.9), ui.Background)
		} else {
			ui.CloseIcon(n.At(badge, 0.9), ui.Background)
		}
		if remark.stars > 0 {
			art.Stars(n.Pen, row.CutRight(78, 0), remark.stars)
			n.Child("stars", row).Description = wording.Count(remark.stars, "star") + "."
		}
		n.Label(remark.heading, row, ui.Heading.In(remark.tones.Light))
		if right && r.sitting.OnLastStep() {
			art.Sparkles(n.Pen, graph.Burst{Seed: 3, Count: 18, From: row.Centre(), Reach: 150}, t, 12, art.Amber.Light)
		}
	}
	inside.H = min(inside.H, style.Height(remark.text, inside.W)) // so that it starts under the heading
	n.Block(remark.text, inside, style)
}
