package classes

import (
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// command ties what the teacher does to the round on the screen.
func (p *projector) command(command room.Command) {
	command.Round = p.line.Class().Round
	p.line.Send(room.Request{Teach: &command})
}

// busy reports that a command cannot be given just now. One that waited for the host would act when nobody expects it.
func (p *projector) busy() bool {
	return !p.line.Connected() || slices.ContainsFunc(p.line.Pending(), func(request room.Request) bool { return request.Teach != nil })
}

func (p *projector) verbButton(label string, verb room.Verb) ui.Button {
	return ui.Button{Label: label, Disabled: p.busy(), OnTap: func() { p.command(room.Command{Do: verb}) }}
}

// mainButton takes the class a step on.
func (p *projector) mainButton() ui.Button {
	class := p.line.Class()
	button := p.endingButton("Reveal this round", room.Reveal)
	switch {
	case !class.Open():
		button = p.verbButton(fmt.Sprint("Start round ", class.Round+1), room.Start)
		button.Disabled = button.Disabled || class.Size == 0
	case class.Phase == room.Playing && p.activity.EndsFirst:
		button = p.endingButton("End this round", room.End)
	}
	button.ID, button.Look, button.Keys = "main", ui.Primary, ui.Keys("Enter")
	button.Disabled = button.Disabled || p.env.Stage().Now() < p.restsUntil
	return button
}

// buttons puts the teacher's around the activity's.
func (p *projector) buttons(activitys []ui.Button) []ui.Button {
	class := p.line.Class()
	if class.Phase == room.Finished {
		done := ui.Button{Label: "Close the class", Look: ui.Primary, Disabled: len(p.line.Rounds()) < class.Told && p.line.Trouble() == "", OnTap: p.line.Leave}
		done.Disabled = done.Disabled || p.env.Stage().Now() < p.restsUntil
		return append(activitys, p.saveButton(), done)
	}
	first := ui.Button{Label: "Change", About: "the terms of the next round", Disabled: p.busy(), OnTap: p.showPlan}
	switch {
	case class.Open() && class.Paused:
		first = p.verbButton("Resume", room.Resume)
	case class.Open():
		first = p.verbButton("Pause", room.Pause)
		first.Disabled = first.Disabled || class.Phase == room.Closed
	}
	first.ID = "first"
	return slices.Concat([]ui.Button{first}, activitys, []ui.Button{
		{Label: "Students", Keys: ui.Keys("s"), OnTap: p.showRoster},
		{Label: "More", OnTap: p.showMore},
		p.mainButton(),
	})
}

func (p *projector) saveButton() ui.Button {
	return saveButton(p.env, results.Results{Class: *p.line.Class(), Rounds: p.line.Rounds()})
}

func (p *projector) showPlan() {
	plan := p.activity.NewPlan(p.env, p.line.Class().Terms)
	p.env.Show(&ui.Dialog{
		Title: "The next round", Width: PlanWidth,
		Body:    func(n *graph.Node) float64 { return layout.Place(n, plan.Layout(n)) },
		Actions: ui.Submit(p.env, "Use this", func() { p.command(room.Command{Do: room.Change, Terms: plan.Terms()}) }),
	})
}

// PlanWidth is that of a dialog with a contract.Plan in it.
const PlanWidth = 680

func (p *projector) showMore() {
	p.env.Show(&ui.Dialog{Title: "This class", Width: 460, Body: func(n *graph.Node) float64 {
		door, class := p.line.Door(), p.line.Class()
		copyButton := func(label, link, notice string) layout.Part {
			return layout.Button(ui.Button{Label: label, Disabled: link == "", OnTap: ui.Dismissing(p.env, func() { p.env.Copy(link, notice) })})
		}
		last := ui.Button{Label: "Finish the class", Tint: art.Danger.Light, OnTap: ui.Dismissing(p.env, p.askToFinish)}
		if !p.line.Connected() {
			last = ui.Button{Label: "Give up the class", Tint: art.Danger.Light, OnTap: ui.Dismissing(p.env, p.askToGiveUp)}
		}
		end := p.endingButton("End this round, and reveal it later", room.End)
		end.OnTap = ui.Dismissing(p.env, end.OnTap)
		return layout.Place(n, layout.Column(
			layout.Text(door.Advice, ui.Note),
			layout.If(door.Other != nil, layout.Button(ui.Button{Label: ui.Either(door.Link == "", "Check again", "Other address"), OnTap: ui.Dismissing(p.env, door.Other)})),
			copyButton("Copy the students' link", door.Link, "Copied the students' link."),
			copyButton("Copy your own link", door.TeachersLink, "Copied. Whoever has this link can run the class, so do not show it."),
			layout.If(class.Phase == room.Playing && !p.activity.EndsFirst, layout.Button(end)),
			layout.Button(p.saveButton()),
			layout.Button(ui.Button{Label: "Sound and fullscreen", OnTap: ui.Dismissing(p.env, p.line.ShowSettings)}),
			layout.Button(last),
		))
	}})
}

func (p *projector) askToFinish() {
	text := "No more rounds can be played. The class is kept in Your games."
	switch class := p.line.Class(); {
	case class.Open():
		text = "This round is revealed as it stands. " + text
	case class.Round == 0:
		text = "No round has been played, so nothing is kept."
	}
	ui.Confirm(p.env, "Finish the class?", text, "Finish", func() { p.command(room.Command{Do: room.Finish}) })
}

func (p *projector) askToGiveUp() {
	text := "Its host cannot be reached. You cannot come back to the class. The rounds that were revealed stay in Your games."
	ui.Confirm(p.env, "Give up the class?", text, "Give it up", p.line.Leave)
}
