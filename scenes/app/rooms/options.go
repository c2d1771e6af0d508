package rooms

import (
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// nameField edits the name that this device plays under. onChange may be nil.
func (l *Lobby) nameField(shown string, onChange func(string)) layout.Part {
	return layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		n.Label("Your name", r.CutLeft(96, ui.Gap), ui.Caption)
		ui.Field{
			Name: "Your name", Window: l.window, Text: shown, Placeholder: "If you like", Colour: ui.Ink, Limit: timeline.LongestName,
			OnApply: func(typed string) {
				name, _ := l.window.Profile()
				*name = typed
				if onChange != nil {
					onChange(l.name())
				}
			},
		}.Build(n, r)
	})
}

func (v *visit) rename(name string) {
	if v.guest != nil {
		v.guest.Rename(name)
	}
}

// showOptions has what a player seldom needs in a game.
func (v *visit) showOptions() {
	window := v.window()
	window.Show(&ui.Dialog{Title: "This room", Width: 420, Body: func(n *graph.Node) float64 {
		about := v.View.Clock.Explain()
		if v.View.Game > 0 {
			about += " " + v.series() + "."
		}
		if v.View.Watchers > 0 {
			about += " It has " + wording.Count(v.View.Watchers, "watcher") + "."
		}
		return layout.Place(n, layout.Column(
			layout.Text(about, ui.Body),
			v.lobby.nameField(v.Position.Names[v.Position.Side], v.rename),
			layout.Button(ui.Button{Label: "Invite watchers", OnTap: ui.Dismissing(window, v.share)}),
			layout.Button(ui.Button{Label: "Move to another device", OnTap: ui.Dismissing(window, v.showPrivateLink)}),
			layout.If(!v.connected() && !v.View.Over, layout.Button(ui.Button{Label: "Give up the room", OnTap: ui.Dismissing(window, v.askToLeave)})),
		))
	}})
}

// Share offers the link of the room that is on the screen.
func (l *Lobby) Share() { l.front.share() }

func (v *visit) share() {
	v.showLink("Link to this room", "", func() layout.Part {
		who := ui.Either(v.vacant(), "The first to open it plays, and anyone later watches.", "Whoever opens it watches the game.")
		if v.Class != nil {
			who = "Whoever opens it joins the class."
		}
		return layout.Column(v.codeAndLink(34), layout.Text(who, ui.Body.Centred()))
	})
}

func (v *visit) showPrivateLink() {
	words := "Open this on your other device to go on there. Keep it to yourself: whoever has it can play as you."
	if v.Host == "" {
		words += " Quartet must stay open here, since this device is the host."
	}
	if (table{v}).Draft() != "" && v.myMove() {
		words += " What you have written and not handed in stays on this device."
	}
	v.showLink("Your private link", v.Key, func() layout.Part { return layout.Text(words, ui.Body.Centred()) })
}

func (v *visit) showLink(title, key string, words func() layout.Part) {
	v.window().Show(&ui.Dialog{
		Title: title, Width: 440,
		Body: func(n *graph.Node) float64 {
			side := ui.Either(ui.FormOf(n) == ui.Short, 150.0, 250)
			picture := layout.Sized(0, side, func(n *graph.Node, r graph.Rect) { ui.QRCode(n, r, v.link(key)) })
			return layout.Place(n, layout.Column(picture, words(), layout.If(v.link(key) == "", layout.Text(v.reach(), ui.Note))))
		},
		Actions: func() []ui.Button { return []ui.Button{v.copyButton(key)} },
	})
}
