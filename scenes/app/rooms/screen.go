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
	more := ui.Button{Label: "Room", About: "your name, and links for watchers or another device", OnTap: s.showOptions}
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
		allow := s.actionButton("Allow", room.Allow)
		allow.Look = ui.Primary
		return []ui.Button{allow, s.actionButton("Decline", room.Decline), more}
	}
	return []ui.Button{s.takeBackButton(), {Label: "Resign", Disabled: s.sending(room.Resign), OnTap: s.askToResign}, more}
}

// partingButtons are for someone who wants no more.
func (v *visit) partingButtons() []ui.Button {
	leave := ui.Button{Label: ui.Either(v.seated(), "Leave", "Stop watching"), OnTap: v.askToLeave}
	if v.offered() == room.Rematch {
		return []ui.Button{v.actionButton("Decline", room.Decline), leave}
	}
	return []ui.Button{leave}
}

func (v *visit) actionButton(label string, action room.Action) ui.Button {
	return ui.Button{Label: label, Disabled: v.sending(action), OnTap: func() { v.do(action) }}
}

func (v *visit) takeBackButton() ui.Button {
	if v.asking(room.TakeBack) {
		return v.actionButton("Never mind", room.Decline)
	}
	button := v.actionButton("Take back", room.TakeBack)
	button.Keys, button.Disabled = ui.Keys("u"), !v.hasMoved() || v.declined(room.TakeBack)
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
