package rooms

import (
	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/sounds"
)

// table is a visit as a game's board sees it. It implements contract.Table.
type table struct{ visit *visit }

func (t table) Game() kind.Contest   { return t.visit.Position.Game }
func (t table) Side() int            { return t.visit.Position.Side }
func (t table) Names() [2]string     { return t.visit.Position.Names }
func (t table) Awaits(side int) bool { return t.visit.Position.Awaited[side] }
func (t table) Draft() string        { return t.visit.draftFor(t.visit.View.Game) }
func (t table) SetDraft(text string) { t.visit.setDraft(t.visit.View.Game, text) }
func (t table) Mine() string         { return t.visit.Position.Mine }

// MayMove holds while the connection is lost too: the move is sent once it is back.
func (t table) MayMove() bool {
	v := t.visit
	return v.myMove() && v.guest != nil && v.state.Status != guest.Ended && !v.sending(room.Resign)
}

func (t table) Move(text string) {
	v := t.visit
	if !t.MayMove() {
		return
	}
	request := room.Request{Move: text, After: new(t.Game().Len())}
	trial, err := guest.Locate(v.kind.Kind, v.View, v.state.Pending)
	if err == nil {
		err = trial.Play(text)
	}
	if err != nil {
		v.window().Play(sounds.Refuse)
		v.window().Notify(wording.Sentence(err.Error()))
		return
	}
	if v.timed() && v.state.View != nil {
		request.Left = new(v.timeLeft(t.Side()).Milliseconds())
	}
	v.noteMoved()
	v.send(request)
}
