package mines

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/room"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// classDesk is a student's race: the script is sent as it is written, and after the reveal its run is played.
type classDesk struct {
	env   contract.Env
	pupil contract.Pupil
	round int
	heat  heat
	// desk is nil if the round's field cannot be read.
	desk *desk
	// sent is the script that went last. due is set while another is about to go.
	sent string
	due  bool
	// phase is as last shown. Once that is past Playing, run is that of the script which the teacher has, if there is one.
	phase room.Phase
	run   *mines.Run
	lanes *lanes
	// kept is the script's ID in Your games.
	kept string
}

// sendingDelay gathers quick edits into one message, in seconds.
const sendingDelay = 0.5

func newClassDesk(env contract.Env, pupil contract.Pupil) contract.Desk {
	class := pupil.Class()
	d := &classDesk{env: env, pupil: pupil, round: class.Round, heat: heatOf(class.Present)}
	if d.heat.field == nil {
		return d
	}
	if script, _ := race.ParsePart(d.held()); pupil.Draft() == "" && class.Open() { // it may have been written on another device
		pupil.SetDraft(script.String())
	}
	d.desk = newDesk(env, d.heat.field, pupil.Draft(), d.edited)
	d.desk.goal = "Clear every mine. Speed earns nothing."
	return d
}

// held returns the script that the teacher has, or "".
func (d *classDesk) held() string {
	group, seat := d.pupil.Group()
	return group.Places[seat].Move
}

// latest returns the script that the teacher will have, once all that was sent has arrived.
func (d *classDesk) latest() string {
	if unsent := d.pupil.Unsent(); len(unsent) > 0 {
		return unsent[len(unsent)-1]
	}
	return cmp.Or(d.held(), race.FormatPart(nil))
}

func (d *classDesk) edited(script string) {
	d.pupil.SetDraft(script)
	d.sendSoon()
}

// sendSoon uses the stage's clock, which unlike Tick runs on the menu too.
func (d *classDesk) sendSoon() {
	const closing = 2 * time.Second
	stage := d.env.Stage()
	switch {
	case timerOf(d.pupil.Class(), d.pupil.Since()) < closing:
		stage.After(0, d.send) // the desk has yet to read the edit
	case !d.due:
		d.due = true
		stage.After(sendingDelay, d.send)
	}
}

func (d *classDesk) send() {
	d.due = false
	if d.pupil.Class().Round != d.round || !d.pupil.MayMove() {
		return
	}
	if part := d.desk.part(); part != d.latest() && part != d.sent {
		d.sent = part
		d.pupil.Move(part)
		d.env.Stage().Invalidate()
	}
}

func (d *classDesk) Show() {
	if d.desk == nil {
		return
	}
	class, before := d.pupil.Class(), d.phase
	d.phase = class.Phase
	if class.Phase == room.Playing {
		d.showWriting()
	} else if class.Phase != before {
		d.showRun(before != "")
	}
}

// showWriting catches up after a reload, or an edit in another window.
func (d *classDesk) showWriting() {
	d.desk.takeIn(d.pupil.Draft())
	if d.desk.part() != d.latest() {
		d.sendSoon()
	}
}

// showRun takes the desk away. The run plays by itself if it has just been revealed.
func (d *classDesk) showRun(live bool) {
	class := d.pupil.Class()
	d.heat = heatOf(class.Present)
	d.run, d.lanes = d.heat.run(d.held()), nil
	if !class.Open() {
		d.KeepDraft()
	}
	if d.run == nil {
		return
	}
	d.lanes = newLanes(d.env, lane{"Your script", kind.Nobody, d.run})
	d.lanes.showEnd()
	if live && !class.Open() {
		d.lanes.play()
	}
}

// KeepDraft implements contract.Drafting. The draft is then dropped, so that a script which its writer deletes does not come back.
func (d *classDesk) KeepDraft() {
	if d.desk == nil || d.kept != "" {
		return
	}
	d.kept = kinds.KeepUnraced(d.env.Library(), d.desk.Now(), nil)
	if d.pupil.Class().Round == d.round {
		d.pupil.SetDraft("")
	}
}

func (d *classDesk) Tick(seconds float64) {
	switch {
	case d.lanes != nil:
		d.lanes.transport.Tick(seconds)
	case d.phase == room.Playing:
		d.desk.Tick(seconds)
	}
}

// delivery says whether the teacher has the script that is on the screen.
func (d *classDesk) delivery() (string, graph.Colour) {
	part, blank := d.desk.part(), race.FormatPart(nil)
	arrived := part == cmp.Or(d.held(), blank) && part == d.latest()
	switch {
	case arrived && part == blank && d.desk.fault != nil:
		return fmt.Sprintf("Nothing is sent until line %d is mended.", d.desk.fault.Line), ui.Danger
	case arrived && part == blank:
		return "Your script is sent as you write it.", ui.Ink
	case arrived && d.desk.fault != nil:
		return fmt.Sprintf("The teacher has the steps above line %d.", d.desk.fault.Line), ui.Amber
	case arrived:
		return "The teacher has this. You can still change it.", ui.Good
	case !d.pupil.Connected():
		return "Not sent yet: there is no connection.", ui.Danger
	}
	return "Sending…", ui.Amber
}

// outcome says what counts, once the round has ended, and after the reveal what it scored.
func (d *classDesk) outcome() (title, detail string) {
	if written := d.desk.part(); written != race.FormatPart(nil) && written != d.held() {
		detail = "Your last change did not arrive in time. "
	}
	if d.run == nil && d.desk.fault != nil {
		detail += fmt.Sprintf("Line %d has a mistake. ", d.desk.fault.Line)
	}
	if d.kept != "" {
		detail += "What you wrote is in Your games."
	}
	switch open := d.pupil.Class().Open(); {
	case open && d.run == nil:
		title = "The teacher has no script from you."
	case open:
		title = "The teacher has this script."
	case d.run == nil:
		title = fmt.Sprintf("You had no script. %s.", d.heat.par())
	case d.heat.proven && d.heat.best != nil && d.run.Score() == d.heat.best.Score():
		title = fmt.Sprintf("You scored %d, which is par!", d.run.Score())
	default:
		title = fmt.Sprintf("You scored %d. %s.", d.run.Score(), d.heat.par())
	}
	return title, strings.TrimSpace(detail)
}

func (d *classDesk) Layout(n *graph.Node) (layout.Screen, []ui.Button) {
	switch {
	case d.desk == nil:
		return layout.Screen{Stage: layout.Column(layout.Panel(layout.Text(unreadableField, ui.Body.Centred()))).Build}, nil
	case d.phase != room.Playing:
		return d.layoutRun(n)
	}
	words, colour := d.delivery()
	screen := d.desk.layout(n)
	screen.Heading = layout.Sized(0, 28, func(n *graph.Node, r graph.Rect) {
		ui.Glass(n.Pen, r)
		n.Label(words, r.Inset(ui.Gap, 0), ui.Caption.In(colour).Centred())
	})
	return screen, nil
}

func (d *classDesk) layoutRun(n *graph.Node) (screen layout.Screen, buttons []ui.Button) {
	screen.Stage = func(n *graph.Node, r graph.Rect) { sea.BuildField(n, r, d.heat.field) }
	if d.lanes != nil {
		screen.Stage, buttons = d.lanes.build, d.lanes.buttons(n)
	}
	title, detail := d.outcome()
	n.Child("outcome", graph.Rect{}).News = title
	card := layout.Panel(layout.Column(layout.Text(title, ui.Heading.In(art.Amber.Light).Centred()), layout.Text(detail, ui.Body.Centred())))
	if ui.FormOf(n) == ui.Short {
		screen.Aside = card
	} else {
		screen.Heading = card
	}
	return screen, buttons
}
