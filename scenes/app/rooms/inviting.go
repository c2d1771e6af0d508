package rooms

import (
	"context"
	"errors"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// inviting is the dialog that asks a host for a room.
type inviting struct {
	lobby    *Lobby
	proposal contract.Proposal
	// clocks are those on offer, of which the first is none.
	clocks []room.Clock
	chosen int

	asking task.Task
	// ownHost is set if it is this device that is being asked.
	ownHost bool
	// problem says why the last try gave no room.
	problem string
}

// Invite asks for what is still to be chosen, and then opens a room.
func (l *Lobby) Invite(proposal contract.Proposal) {
	in := &inviting{lobby: l, proposal: proposal, clocks: slices.Concat([]room.Clock{{}}, proposal.Clocks)}
	l.inviting = in
	l.window.Show(&ui.Dialog{
		Title: "Invite a friend", Width: 480, OnClose: in.asking.Cancel,
		Body: func(n *graph.Node) float64 { return layout.Place(n, in.body()) },
		Actions: func() []ui.Button {
			button := ui.EnterButton(ui.Either(in.asking.Running(), "Opening a room…", "Invite"), in.askFirst)
			button.ID, button.Disabled = "invite", in.asking.Running()
			return []ui.Button{button}
		},
	})
}

func (in *inviting) body() layout.Part {
	l := in.lobby
	choice := ui.Choice{ID: "clock", Options: []string{"No clock"}, Chosen: in.chosen, OnChoose: func(i int) { in.chosen = i }}
	for _, clock := range in.proposal.Clocks {
		choice.Options = append(choice.Options, describeClock(clock))
	}
	_, chosenHost := l.window.Profile()
	problem := layout.Text(in.problem, ui.Body.In(ui.Danger))
	news := layout.Sized(0, 0, func(n *graph.Node, _ graph.Rect) { n.Child("problem", graph.Rect{}).News = in.problem })
	return layout.Column(
		problem,
		layout.If(in.problem != "" || *chosenHost != "", l.HostField()),
		layout.Text(in.proposal.About, ui.Body),
		l.nameField(l.name(), nil),
		layout.Sized(0, ui.Target, choice.Build),
		layout.Text(explainClock(in.clocks[in.chosen]), ui.Note),
		news,
	)
}

// askFirst gets the user's leave before this device starts to listen.
func (in *inviting) askFirst() {
	l := in.lobby
	l.window.Stage().Blur() // which applies a name or a host that is being typed
	if l.usualHost() != "" || l.own.wanted.Load() {
		in.ask()
		return
	}
	question := ui.Message(l.window, "Let others on this network join?",
		"This device will be the host. While it has a room, others on this network can load the game from it, and enter a room "+
			"whose code they have. They can reach none of your files or games. Your system's firewall may ask too.")
	question.Actions = func() []ui.Button {
		return []ui.Button{{Label: "Not now", OnTap: l.window.Dismiss}, ui.EnterButton("Let them join", ui.Dismissing(l.window, in.ask))}
	}
	l.window.Show(question)
}

func (in *inviting) ask() {
	l := in.lobby
	host := l.usualHost()
	setup := timeline.Record{Label: timeline.Label{Kind: in.proposal.Kind}, Setup: timeline.Setup{Terms: in.proposal.Terms}}
	order := room.Order{Link: setup.Fragment(), Clock: in.clocks[in.chosen]}
	in.ownHost, in.problem = host == "", ""
	if in.ownHost {
		l.own.want(true)
	}
	in.asking.Start(l.window.Stage(), func(ctx context.Context) func() {
		code, err := guest.Create(ctx, l.networkTo(host), host, order)
		return func() {
			if err != nil {
				in.problem = l.explain(host, err)
				return
			}
			l.enter(l.add(room.Invitation{Host: host, Code: code}))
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
