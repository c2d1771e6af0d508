package rooms

import (
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/scenes/app/classes"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Invite asks for what is still to be chosen, and then opens a room for a game.
func (l *Lobby) Invite(proposal contract.Proposal) {
	clocks := slices.Concat([]room.Clock{{}}, proposal.Clocks)
	choice := ui.Choice{ID: "clock", Options: []string{"No clock"}}
	choice.OnChoose = func(i int) { choice.Chosen = i }
	for _, clock := range proposal.Clocks {
		choice.Options = append(choice.Options, clock.Brief())
	}
	body := func(*graph.Node) layout.Part {
		return layout.Column(
			layout.Text(proposal.About, ui.Body),
			l.nameField(l.name(), nil),
			layout.Sized(0, ui.Target, choice.Build),
			layout.Text(clocks[choice.Chosen].Explain(), ui.Note),
		)
	}
	order := func() room.Order {
		setup := timeline.Record{Label: timeline.Label{Kind: proposal.Kind}, Setup: timeline.Setup{Terms: proposal.Terms}}
		return room.Order{Link: setup.Fragment(), Clock: clocks[choice.Chosen]}
	}
	l.showOpener("Invite a friend", 480, body, func(o *opener) []ui.Button {
		return []ui.Button{o.button(ui.EnterButton("Invite", nil), order)}
	})
}

// rehearsers is how many computer students a rehearsal has.
const rehearsers = 28

// OpenClass asks for an activity's terms, and then opens a live class.
func (l *Lobby) OpenClass(activity *contract.Activity) {
	plan, realNames := activity.NewPlan(l.window, nil), false
	body := func(n *graph.Node) layout.Part {
		names := ui.Checkbox{Label: "Ask for real names", On: realNames, OnChange: func(on bool) { realNames = on }}
		return layout.Column(
			plan.Layout(n),
			layout.Sized(0, ui.Target, names.Build),
			layout.Text(fmt.Sprintf("Otherwise students get animal names. Rehearse adds %d computer students, for you to try it alone.", rehearsers), ui.Note),
		)
	}
	orderWith := func(computers int) func() room.Order {
		return func() room.Order {
			return room.Order{Class: &room.ClassOrder{Activity: activity.ID, Terms: plan.Terms(), RealNames: realNames, Computers: computers}}
		}
	}
	l.showOpener(activity.Title, classes.PlanWidth, body, func(o *opener) []ui.Button {
		return []ui.Button{o.button(ui.Button{Label: "Rehearse"}, orderWith(rehearsers)), o.button(ui.EnterButton("Open the class", nil), orderWith(0))}
	})
}
