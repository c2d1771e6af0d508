package rooms

import (
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// screen is a room in the window: its invitation while a seat is free, and then its game's board.
type screen struct{ *visit }

func (s screen) Tick(seconds float64) {
	s.board.Tick(seconds)
	if s.ending && s.board.Settled() {
		s.ending, s.endedAt = false, s.window().Stage().Now()
		s.soundConcession()
		s.window().Stage().Invalidate()
	}
}

// Tension implements contract.Tense.
func (s screen) Tension() float64 {
	if tense, is := s.board.(contract.Tense); is && !s.View.Over {
		return tense.Tension()
	}
	return 0
}

func (s screen) Build(parent *graph.Node) {
	if s.vacant() {
		s.buildInvitation(parent)
		return
	}
	area := parent.Bounds
	s.buildStrip(parent, &area)
	n := parent.Child(s.View.Game, area)
	frame, buttons := s.board.Layout(n)
	frame.Actions = layout.Buttons(slices.Concat(buttons, s.buttons())...)
	if s.told() {
		frame.Result = new(s.result())
		frame.ActionsWithResult = layout.Buttons(slices.Concat(buttons, s.partingButtons())...)
	}
	frame.Build(n)
}

// told reports that the game is over, and that its last move has been played out.
func (v *visit) told() bool { return v.View.Over && !v.ending }

func (s screen) buttons() []ui.Button {
	more := s.optionsButton()
	switch {
	case !s.seated():
		return s.partingButtons()
	case s.View.Over && !s.told():
		return []ui.Button{more}
	case s.View.Over:
		return append([]ui.Button{s.rematchButton(), s.reviewButton()}, s.partingButtons()...)
	case s.state.Status == guest.Ended:
		return s.partingButtons()
	case s.offered() == room.TakeBack:
		allow := ui.Button{Label: "Allow", Look: ui.Primary, Disabled: s.sending(room.Allow), OnTap: s.allow}
		return []ui.Button{allow, s.actionButton("Decline", room.Decline), more}
	}
	return []ui.Button{s.takeBackButton(), {Label: "Resign", Disabled: s.sending(room.Resign), OnTap: s.askToResign}, more}
}

// partingButtons are for someone who may want no more.
func (v *visit) partingButtons() []ui.Button {
	leave := ui.Button{Label: "Leave", OnTap: v.askToLeave}
	switch {
	case !v.seated():
		return []ui.Button{{Label: "Stop watching", OnTap: v.leave}}
	case v.offered() == room.Rematch:
		return []ui.Button{v.actionButton("Decline", room.Decline), leave}
	}
	return []ui.Button{leave, v.optionsButton()}
}

func (v *visit) optionsButton() ui.Button {
	return ui.Button{Label: "Room", About: "your name, and links for watchers or another device", OnTap: v.showOptions}
}

func (v *visit) actionButton(label string, action room.Action) ui.Button {
	return ui.Button{Label: label, Disabled: v.sending(action), OnTap: func() { v.do(action) }}
}

// allow keeps Take back off for a moment, since it comes where Allow was, under a second press.
func (v *visit) allow() {
	const moment = 2 // seconds
	stage := v.window().Stage()
	v.allowedUntil = stage.Now() + moment
	stage.After(moment, stage.Invalidate)
	v.do(room.Allow)
}

func (v *visit) takeBackButton() ui.Button {
	if v.asking(room.TakeBack) {
		return v.actionButton("Never mind", room.Decline)
	}
	button := v.actionButton("Take back", room.TakeBack)
	button.Keys, button.Disabled = ui.Keys("u"), !v.hasMoved() || v.declined(room.TakeBack) || v.window().Stage().Now() < v.allowedUntil
	return button
}

// hasMoved reports whether this seat has a move to take back.
func (v *visit) hasMoved() bool {
	return v.Position.Mine != "" || v.Position.Game.HasMoved(v.Position.Side)
}

func (v *visit) askToResign() {
	game := v.View.Game
	ui.Confirm(v.window(), "Resign this game?", v.otherName()+" then wins it.", "Yes, resign", func() {
		if v.View.Game == game { // the dialog may have outlasted it
			v.do(room.Resign)
		}
	})
}

func (v *visit) rematchButton() ui.Button {
	switch {
	case v.offered() == room.Rematch:
		return v.actionButton("Accept rematch", room.Rematch)
	case v.asking(room.Rematch):
		return ui.Button{Label: "Rematch offered", Disabled: true}
	}
	button := v.actionButton("Rematch", room.Rematch)
	button.Disabled = v.deserted() || v.state.Status == guest.Ended
	return button
}

func (v *visit) reviewButton() ui.Button {
	return ui.Button{Label: "Review game", Disabled: len(v.View.Moves) == 0, OnTap: v.review}
}
