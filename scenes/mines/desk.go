package mines

import (
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/kit/undo"
)

// desk is where a racer writes: a workbench with no way to the solver, whose script its owner keeps.
type desk struct {
	*workbench
	history *undo.History[kinds.Plan]
	// onEdit hears of the script after each change.
	onEdit func(script string)
}

func newDesk(env contract.Env, field *mines.Field, script string, onEdit func(script string)) *desk {
	size := func(plan kinds.Plan) int { return len(plan.Script) }
	d := &desk{history: undo.New(kinds.Plan{Field: field, Script: script}, size), onEdit: onEdit}
	d.workbench = newWorkbench(env, d)
	d.goal = "Clear every mine, then hand in. The higher score wins."
	d.show(true)
	d.buffer.MoveTo(len(script), false)
	return d
}

func (d *desk) Now() kinds.Plan { return d.history.Now() }
func (d *desk) CanUndo() bool   { return d.history.CanUndo() }
func (d *desk) CanRedo() bool   { return d.history.CanRedo() }

func (d *desk) Edit(next kinds.Plan, joins bool) {
	if joins {
		d.history.Amend(next)
	} else {
		d.history.Do(next)
	}
	d.edited()
}

func (d *desk) Undo() {
	d.history.Undo()
	d.edited()
}

func (d *desk) Redo() {
	d.history.Redo()
	d.edited()
}

func (d *desk) edited() {
	d.onEdit(d.Now().Script)
	d.show(false)
}

// takeIn shows a script that was written elsewhere, as an edit that Undo takes back.
func (d *desk) takeIn(script string) {
	if plan := d.Now(); script != plan.Script {
		plan.Script = script
		d.Edit(plan, false)
		d.env.Stage().Invalidate()
	}
}

// part returns the script as it is handed in: as far as its first mistake.
func (d *desk) part() string { return race.FormatPart(d.transport.Script) }

// flaw says why the script would score less than its writer may think. It is empty for a clean pass.
func (d *desk) flaw() string {
	run := d.transport.Run
	switch {
	case d.fault != nil:
		return fmt.Sprintf("Line %d has a mistake. Only the steps above it would count, and they score %d.", d.fault.Line, run.Score())
	case run.Ending != mines.Cleared:
		return fmt.Sprintf("Your script scores %s: %s.", run.Result(), run.Reason())
	}
	return ""
}

// handInButton calls send, but asks first about a script with a flaw.
func (d *desk) handInButton(send func()) ui.Button {
	button := ui.Button{Label: "Hand in", Keys: ui.Keys("Ctrl+S"), Look: ui.Primary, OnTap: send}
	if flaw := d.flaw(); flaw != "" {
		button.Look = ui.Plain
		button.OnTap = func() {
			ui.Confirm(d.env, "Hand it in as it is?", flaw, "Hand in anyway", send)
		}
	}
	return button
}

// layout puts the run's controls under the stage, which leaves the screen's actions free for its owner's buttons.
func (d *desk) layout(n *graph.Node) layout.Screen {
	const fourButtons = 380
	screen := d.screen(n, topBar{}, nil)
	if ui.FormOf(n) == ui.Short { // a second row of them would leave the script no room
		screen.Aside.Width = min(fourButtons, n.Bounds.W/2)
	}
	stage := layout.Column(layout.Fill(0, screen.Stage), screen.Actions)
	return layout.Screen{Stage: stage.Build, Heading: screen.Heading, Aside: screen.Aside}
}
