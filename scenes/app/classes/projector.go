package classes

import (
	"fmt"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// projector is the teacher's screen, which the whole class sees. It never draws the teacher's key.
type projector struct {
	frame
	activity *contract.Activity
	line     Line
	timer    timer
	// phase and round are as last shown. The main button rests until restsUntil, so that a second press does not take the next step.
	phase      room.Phase
	round      int
	size       int
	restsUntil float64
	// enlarged gives the activity the whole width.
	enlarged bool
}

func newProjector(env contract.Env, activity *contract.Activity, line Line) *projector {
	class := line.Class()
	p := &projector{activity: activity, line: line, phase: class.Phase, round: class.Round, size: class.Size}
	p.frame = frame{env: env, lecture: line, projection: activity.NewProjection(env, line)}
	return p
}

// Immersed and Emerge implement contract.Immersive.
func (*projector) Immersed() bool { return true }
func (p *projector) Emerge()      { p.line.Hide() }

func (p *projector) Show() {
	const rest = 1.5 // seconds
	class, stage := p.line.Class(), p.env.Stage()
	switch {
	case class.Phase != p.phase || class.Round != p.round:
		p.restsUntil = stage.Now() + rest
		stage.After(rest, stage.Invalidate)
		p.env.Play(ui.Either(class.Phase == room.Playing, sounds.Whoosh, sounds.Star))
	case class.Size > p.size && class.Phase == room.Gathering:
		p.env.Play(sounds.Snap)
	}
	p.phase, p.round, p.size = class.Phase, class.Round, class.Size
	p.projection.Show()
}

func (*projector) Live() {}

func (p *projector) Tick(seconds float64) {
	p.timer.tick(p.env, p.line)
	p.projection.Tick(seconds)
}

func (p *projector) Build(n *graph.Node) {
	class, r := p.line.Class(), n.Bounds
	p.buildHeader(n, &r)
	leaders, buttons := p.arrange(n)
	var door layout.Part
	switch {
	case class.Phase == room.Finished:
	case ui.FormOf(n) == ui.Upright && class.Phase != room.Gathering:
		layout.Sized(0, 30, p.buildCount).Build(n, r.CutTop(30, ui.Gap))
	case class.Phase == room.Gathering:
		door, leaders, buttons = p.door(max(sideWidth(n), min(0.38*r.W, 0.62*r.H))), layout.Part{}, p.projection.Buttons()
	default:
		door = p.door(sideWidth(n))
	}
	if p.enlarged && p.mayEnlarge(n) {
		door, leaders = layout.Part{}, layout.Part{}
	}
	middle := layout.Row(door, p.stage(), leaders)
	if ui.FormOf(n) == ui.Upright && door.Build != nil {
		middle = door.Growing(1)
	}
	way := p.line.Door()
	warning := layout.If(way.Blocked && class.Phase == room.Gathering, layout.Text(way.Advice, ui.Body.In(ui.Danger).Centred()))
	layout.Column(middle.Growing(1), warning, layout.Buttons(p.buttons(buttons)...)).Build(n, r)
}

func (p *projector) mayEnlarge(n *graph.Node) bool {
	return ui.FormOf(n) != ui.Upright && p.line.Class().Phase != room.Gathering
}

func (p *projector) buildHeader(n *graph.Node, area *graph.Rect) {
	size := ui.Either(ui.FormOf(n) == ui.Wide, 34.0, 22)
	r := area.CutTop(ui.Target, ui.Gap)
	ui.Button{Label: "Menu", Icon: ui.BackIcon, Look: ui.Quiet, Keys: ui.Keys("Escape"), OnTap: p.line.Hide}.Build(n, r.CutLeft(ui.Target, 0))
	if p.mayEnlarge(n) {
		label := ui.Either(p.enlarged, "Show the side panels", "Hide the side panels")
		enlarge := ui.Button{ID: "enlarge", Label: label, Icon: ui.SwapIcon, Look: ui.Quiet, Keys: ui.Keys("h"), OnTap: func() { p.enlarged = !p.enlarged }}
		enlarge.Build(n, r.CutRight(ui.Target, 4))
	}
	words, colour := p.progress()
	n.Child("progress", graph.Rect{}).News = words
	if p.timer.face != "" {
		words += "   " + p.timer.face
	}
	style := ui.Title.Sized(0.85 * size).In(colour)
	if ui.FormOf(n) == ui.Upright {
		n.Label(words, area.CutTop(28, ui.Gap), style.Centred())
	} else {
		n.Label(words, r.CutRight(min(style.Width(words)+1, 0.55*r.W), ui.Pad), style.Right())
	}
	n.Title().Label(p.line.Class().Title, r, ui.Title.Sized(size))
}

// progress says how far the class is.
func (p *projector) progress() (string, graph.Colour) {
	class := p.line.Class()
	round := fmt.Sprint("Round ", class.Round)
	switch trouble := p.line.Trouble(); {
	case trouble != "":
		return trouble, ui.Danger
	case class.Phase == room.Gathering:
		return "Join now", art.Amber.Light
	case class.Phase == room.Finished:
		return "Finished after " + wording.Count(class.Told, "round"), art.Amber.Light
	case class.Phase == room.Revealed && class.Present != nil && class.Present.Title != class.Title: // which is the next round's
		return fmt.Sprint("Ready for round ", class.Round+1), art.Amber.Light
	case class.Phase == room.Revealed:
		return round + " revealed", art.Amber.Light
	case class.Phase == room.Closed:
		return round + " has ended", art.Amber.Light
	case class.Paused:
		return round + " is paused", ui.Danger
	}
	return round, art.Amber.Light
}
