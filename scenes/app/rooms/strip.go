package rooms

import (
	"strings"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// slowSending is after how many seconds the strip says that a move has not arrived.
const slowSending = 2

// buildStrip takes the top of an area for who is there, their clocks, and what is going on.
func (v *visit) buildStrip(parent *graph.Node, area *graph.Rect) {
	const row, playerWidth = 30, 250
	var strip, middle graph.Rect
	var ends []graph.Rect
	if ui.FormOf(parent) == ui.Upright {
		strip = area.CutTop(2*row, ui.Gap)
		inside := strip.Inset(10, 2)
		middle, ends = inside.CutTop(row-2, 0), inside.Columns(2, ui.Pad)
	} else {
		strip = area.CutTop(ui.Either(ui.FormOf(parent) == ui.Wide, row+8.0, row), ui.Gap)
		middle = strip.Inset(14, 0)
		width := min(playerWidth, middle.W/4+10)
		ends = []graph.Rect{middle.CutLeft(width, ui.Pad), middle.CutRight(width, ui.Pad)}
	}
	n := parent.Child("strip", strip)
	ui.Glass(n.Pen, strip)
	words, colour := v.status()
	n.News = words
	n.Label(words, middle, ui.Strong.In(colour).Centred())
	for side, end := range ends {
		v.drawPlayer(n.Child(side, end), side)
	}
}

// status says what matters most just now.
func (v *visit) status() (string, graph.Colour) {
	if trouble := v.trouble(); trouble != "" {
		return trouble, ui.Danger
	}
	offer := strings.TrimSuffix(v.offerWords(), ".")
	switch {
	case v.deserted():
		return v.otherName() + " has left", ui.Muted
	case v.myMove() && v.declined(room.TakeBack):
		return "Take-back declined. Your move", ui.Good
	case offer != "":
		return offer, ui.Amber
	case v.told():
		return v.verdict(), ui.Ink
	case v.myMove() && v.otherIsReady():
		return "Your move. " + v.otherName() + " is ready", ui.Good
	case v.myMove():
		return "Your move", ui.Good
	}
	return v.awaiting(), ui.Ink
}

// trouble says what is wrong with the connection, if anything is.
func (v *visit) trouble() string {
	switch {
	case v.deserted(), v.Class != nil && v.Told:
		return ""
	case v.unreadable != nil:
		return "The host's answer makes no sense"
	case v.state.Status == guest.Ended:
		return "The host no longer has this room"
	case v.state.Status == guest.Connecting:
		return "Connecting…"
	case v.state.Status == guest.Reconnecting && len(v.Unsent) > 0:
		return "Reconnecting, to send your move…"
	case v.state.Status == guest.Reconnecting && (v.seated() || v.Class != nil && !v.teaches()):
		return "Reconnecting… Your seat is kept"
	case v.state.Status == guest.Reconnecting:
		return "Reconnecting…"
	case len(v.Unsent) > 0 && v.window().Stage().Now() >= v.movedAt+slowSending:
		return "Sending your move…"
	}
	return ""
}

// otherIsReady reports that both seats choose at once, and that the opponent has.
func (v *visit) otherIsReady() bool {
	other := 1 - v.Position.Side
	return v.Position.Game.Awaits(other) && !v.Position.Awaited[other]
}

// awaiting names those whose move it is, or says that the last move is being played out.
func (v *visit) awaiting() string {
	awaited, names := v.Position.Awaited, v.Position.Names
	prefix := ui.Either(v.seated(), "", "Watching. ")
	switch {
	case awaited[0] && awaited[1]:
		return prefix + "Both are to move"
	case awaited[0]:
		return prefix + "Waiting for " + names[0]
	case awaited[1]:
		return prefix + "Waiting for " + names[1]
	}
	return prefix + "The last move is in"
}

// presence says whether a player is there, in full and with no name. That is unknown while this device is cut off itself.
func (v *visit) presence(side int) (words, brief string, colour graph.Colour) {
	name, player := v.Position.Names[side], v.View.Players[side]
	switch {
	case side == v.Position.Side:
		return "You (" + name + ")", "You", ui.Ink
	case player.Gone:
		return name + " left", "Left", ui.Muted
	case !v.connected():
		return name, "Not known", ui.Muted
	case player.Here:
		return name + " is here", "Here", ui.Ink
	}
	return name + " is away", "Away", ui.Danger
}

func (v *visit) drawPlayer(n *graph.Node, side int) {
	r := n.Bounds
	words, brief, colour := v.presence(side)
	if side != v.Position.Side {
		n.News = words
	}
	if v.View.Game > 0 {
		wins := ", " + wording.Count(v.View.Players[side].Wins, "win")
		words, brief = words+wins, brief+wins
	}
	style := ui.Caption.In(colour)
	style.Align = float64(side)
	cutOuter := r.CutLeft
	if side == 1 {
		cutOuter = r.CutRight
	}
	ui.Mark(n.Pen, cutOuter(12, 6).Centre(), 6, side)
	if v.timed() {
		v.drawClock(n.Pen, cutOuter(52, 6), side)
	}
	n.Label(ui.Either(style.Width(words) <= r.W, words, brief), r, style)
}

func (v *visit) drawClock(p graph.Pen, r graph.Rect, side int) {
	left := v.timeLeft(side)
	back, ink := ui.Background, ui.Muted
	shown := wording.Clock(left)
	switch {
	case !v.connected() && !v.View.Over: // it runs on if only this device is cut off, but not if the host is down
		shown = wording.UnknownClock
	case v.running(side):
		back, ink = ui.Either(left < room.LowTime, ui.Danger, ui.Ink), ui.Background
	}
	r = graph.Around(r.Centre(), r.W, 24)
	p.Fill(r, 6, back)
	p.Label(shown, r, ui.Strong.In(ink).Centred())
}
