package rooms

import (
	"net/netip"
	"net/url"
	"strings"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// publicHost returns where other devices find the room's host, or "" if none can.
func (v *visit) publicHost() string {
	public := v.lobby.serving.Public
	switch {
	case v.Host != "":
		return v.Host
	case len(public) == 0:
		return ""
	}
	return public[v.address%len(public)]
}

// link returns one to the room, or with a key to its seat. It is empty if no other device could follow it.
func (v *visit) link(key string) string {
	host, page := v.publicHost(), v.window().Page()
	if host == "" {
		return ""
	}
	if site, err := room.ParseHost(page); err != nil || site == host {
		page = ""
	}
	return room.Invitation{Host: host, Code: v.Code, Key: key}.Link(page)
}

// reach says who can follow a link.
func (v *visit) reach() string {
	switch obstacle := v.obstacle(); {
	case obstacle != "":
		return obstacle
	case v.Host != "":
		return "It opens in any browser, or can be pasted into the desktop game."
	case v.lobby.serving.Local == "":
		return "Starting to listen…"
	}
	return "Others must be on this network, and need only a browser. Play goes on while Quartet is open here."
}

// obstacle says why a phone could not follow a link, if that is known.
func (v *visit) obstacle() string {
	l := v.lobby
	switch {
	case v.Host != "" && isLoopback(v.Host):
		return "This host answers only on this device. For other devices, start it with --listen and this machine's address on the network."
	case v.Host != "":
		return ""
	case l.cannotServe != nil:
		return "This device cannot host just now. " + wording.Sentence(l.cannotServe.Error())
	case l.serving.Local != "" && len(l.serving.Public) == 0:
		return "This device is on no network. Connect it, and then check again."
	case l.serving.NoWeb != "":
		return "Others must be on this network, and paste the link into the desktop game. " + l.serving.NoWeb
	}
	return ""
}

// typedHost is publicHost as a person would type it.
func (v *visit) typedHost() string {
	_, address, _ := strings.Cut(v.publicHost(), "://")
	return address
}

// waysIn says what a friend can do with the invitation.
func (v *visit) waysIn() string {
	address := v.typedHost()
	if address == "" {
		return ""
	}
	return "They can scan the picture, open the link, or type " + address + "/" + v.Code + " into a browser, or under Friends in Quartet."
}

func isLoopback(host string) bool {
	address, _ := url.Parse(host) // ParseHost has read it
	number, err := netip.ParseAddr(address.Hostname())
	return address.Hostname() == "localhost" || err == nil && number.IsLoopback()
}

// nextAddress looks again at the networks that this device is on, and shows its address on another.
func (v *visit) nextAddress() {
	v.address++
	go func() { _, _ = v.lobby.own.start() }() // it reports what it finds
}

func (v *visit) copyButton(key string) ui.Button {
	link := v.link(key)
	return ui.Button{
		Label: "Copy link", Look: ui.Primary, Keys: ui.Keys("Ctrl+C"), Disabled: link == "",
		OnTap: func() { v.window().Copy(link, "Copied the link.") },
	}
}

// codeAndLink is the room's code in large letters, and its link.
func (v *visit) codeAndLink(codeSize float64) layout.Part {
	code := layout.Sized(0, 1.15*codeSize, func(n *graph.Node, r graph.Rect) {
		n.Label(room.Spaced(v.Code), r, ui.Title.Sized(codeSize).In(ui.Amber).Centred())
	})
	return layout.Column(code, linkLine(v.link("")))
}

// linkLine shows a link in rows, since it has no spaces to wrap at.
func linkLine(link string) layout.Part {
	const rowHeight, mostRows = 18, 4
	style := ui.Code.Sized(13).In(ui.Blue).Centred()
	rows := func(width float64) (rows []string) {
		columns := max(1, int(width/(style.Size*graph.MonoAdvance)))
		for rest := link; rest != "" && len(rows) < mostRows; rest = rest[min(columns, len(rest)):] {
			rows = append(rows, strings.ToValidUTF8(rest[:min(columns, len(rest))], ""))
		}
		return rows
	}
	return layout.If(link != "", layout.Part{
		Height: func(width float64) float64 { return rowHeight * float64(len(rows(width))) },
		Build: func(n *graph.Node, r graph.Rect) {
			for _, row := range rows(r.W) {
				n.Text(row, r.CutTop(rowHeight, 0).Centre(), style)
			}
		},
	})
}

// buildInvitation fills the screen while the second seat is free.
func (v *visit) buildInvitation(n *graph.Node) {
	status := v.trouble()
	if status == "" {
		status = "Waiting for your friend"
	}
	n.Child("status", graph.Rect{}).News = status
	buttons := []ui.Button{v.copyButton(""), {Label: "Cancel invitation", OnTap: v.askToLeave}}
	if public := len(v.lobby.serving.Public); v.Host == "" && public != 1 {
		buttons = append(buttons, ui.Button{Label: ui.Either(public == 0, "Check again", "Other address"), OnTap: v.nextAddress})
	}
	short := ui.FormOf(n) == ui.Short
	words := layout.Column(
		layout.Heading(status, ui.Heading.Centred()),
		layout.If(!short, layout.Text(v.waysIn(), ui.Body.Centred())),
		v.codeAndLink(ui.Either(short, 36.0, 52)),
		layout.Text(v.reach(), ui.Note.Centred()),
		layout.Buttons(buttons...),
	)
	picture := func(n *graph.Node, r graph.Rect) { ui.QRCode(n, r, v.link("")) }
	if ui.FormOf(n) == ui.Upright {
		side := min(n.Bounds.W-28, n.Bounds.H-words.Height(n.Bounds.W-28)-28)
		panel := layout.Panel(layout.Column(layout.Sized(0, side, picture), words))
		panel.Build(n, graph.Around(n.Bounds.Centre(), n.Bounds.W, panel.Height(n.Bounds.W)))
		return
	}
	panel := graph.Around(n.Bounds.Centre(), min(n.Bounds.W, 900), min(n.Bounds.H, 420))
	ui.Glass(n.Pen, panel)
	r := panel.Inset(ui.Pad, ui.Pad)
	picture(n, r.CutLeft(min(r.H, r.W*0.42), ui.Pad))
	words.Build(n, graph.Around(r.Centre(), r.W, words.Height(r.W)))
}
