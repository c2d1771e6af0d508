package rooms

import (
	"context"
	"errors"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// opener asks a host for a room, from within a dialog.
type opener struct {
	lobby  *Lobby
	asking task.Task
	// ownHost is set if it is this device that is being asked.
	ownHost bool
	// problem says why the last try gave no room.
	problem string
}

// showOpener shows a dialog whose buttons each open a room. body is asked at each build.
func (l *Lobby) showOpener(title string, width float64, body func(*graph.Node) layout.Part, buttons func(*opener) []ui.Button) {
	o := &opener{lobby: l}
	l.opener = o
	l.window.Show(&ui.Dialog{
		Title: title, Width: width, OnClose: o.asking.Cancel,
		Actions: func() []ui.Button { return buttons(o) },
		Body: func(n *graph.Node) float64 {
			_, chosenHost := l.window.Profile()
			n.Child("problem", graph.Rect{}).News = o.problem
			return layout.Place(n, layout.Column(
				layout.Text(o.problem, ui.Body.In(ui.Danger)),
				layout.If(o.problem != "" || *chosenHost != "", l.HostField()),
				body(n),
			))
		},
	})
}

// button opens the room of an order, which is read once all that is being typed has been applied.
func (o *opener) button(button ui.Button, order func() room.Order) ui.Button {
	button.ID, button.Disabled = button.Label, o.asking.Running()
	if o.asking.Running() && button.Look == ui.Primary {
		button.Label = "Opening a room…"
	}
	button.OnTap = func() {
		o.lobby.window.Stage().Blur()
		o.askFirst(order())
	}
	return button
}

// askFirst gets the user's leave before this device starts to listen.
func (o *opener) askFirst(order room.Order) {
	l := o.lobby
	if l.usualHost() != "" || l.own.wanted.Load() {
		o.ask(order)
		return
	}
	question := ui.Message(l.window, "Let others on this network join?",
		"This device will be the host. While it has a room, others on this network can load the game from it, and enter a room "+
			"whose code they have. They can reach none of your files or games. Your system's firewall may ask too.")
	question.Actions = func() []ui.Button {
		allow := ui.Dismissing(l.window, func() { o.ask(order) })
		return []ui.Button{{Label: "Not now", OnTap: l.window.Dismiss}, ui.EnterButton("Let them join", allow)}
	}
	l.window.Show(question)
}

func (o *opener) ask(order room.Order) {
	l := o.lobby
	invitation := room.Invitation{Host: l.usualHost(), Key: room.NewKey()}
	if order.Class != nil {
		order.Class.Key = invitation.Key
	}
	o.ownHost, o.problem = invitation.Host == "", ""
	if o.ownHost {
		l.own.want(true)
	}
	o.asking.Start(l.window.Stage(), func(ctx context.Context) func() {
		code, err := guest.Create(ctx, l.networkTo(invitation.Host), invitation.Host, order)
		return func() {
			if err != nil {
				o.problem = l.explain(invitation.Host, err)
				return
			}
			invitation.Code = code
			l.enter(l.add(invitation))
		}
	})
}

// explain says why a host gave no room, and what to do about it.
func (l *Lobby) explain(host string, err error) string {
	_, chosen := l.window.Profile()
	switch {
	case host == "" && l.cannotServe != nil:
		return "This device cannot be the host. " + wording.Sentence(l.cannotServe.Error())
	case errors.Is(err, guest.ErrNotAHost) && *chosen == "":
		return "This site only serves the game's files, so it cannot invite anyone without the address of a host."
	case errors.Is(err, guest.ErrNotAHost):
		return host + " answers, but is no Quartet host."
	case errors.Is(err, guest.ErrUnreachable):
		return l.unreachable(host)
	}
	return "The host gave no room. " + wording.Sentence(err.Error())
}

// unreachable says what may keep a host from answering. A page is not told which it is.
func (l *Lobby) unreachable(host string) string {
	words := "The host at " + host + " cannot be reached. Check that it is running, and on a network that this device is on."
	if site, err := room.ParseHost(l.window.Page()); err == nil && site != host {
		words += " It must also allow this site with --origin, and have https if this site does."
	}
	return words
}

// HostField edits the address of the host on which new rooms are made.
func (l *Lobby) HostField() layout.Part {
	_, chosen := l.window.Profile()
	return layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		n.Label("Host of rooms", r.CutLeft(96, ui.Gap), ui.Caption)
		ui.Field{
			Name: "Host of rooms", Window: l.window, Text: *chosen, Colour: ui.Ink, Limit: longestLink,
			Placeholder: ui.Either(l.window.Page() == "", "This device", "A host's address"),
			Check:       CheckHost,
			OnApply:     func(typed string) { *chosen, _ = room.ParseHost(typed) }, // none is left empty
		}.Build(n, r)
	})
}

// CheckHost refuses what is neither empty nor a host's address.
func CheckHost(typed string) error {
	if typed == "" {
		return nil
	}
	_, err := room.ParseHost(typed)
	return err
}
