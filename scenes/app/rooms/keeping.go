package rooms

import (
	"slices"
	"strconv"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

func (v *visit) save() {
	v.Changed = v.window().Now()
	v.window().Library().Set(ticketPrefix+v.id, v.ticket)
	if v.lobby.front == v {
		v.lobby.NoteShown()
	}
}

func (v *visit) erase() {
	v.window().Library().Delete(ticketPrefix + v.id)
	v.window().Library().Delete(draftPrefix + v.id)
}

// draftFor returns what was prepared for a game of the series, or a round of the class.
func (v *visit) draftFor(game int) string {
	var saved draft
	if found, _ := v.window().Library().Get(draftPrefix+v.id, &saved); !found || saved.Game != game {
		return ""
	}
	return saved.Text
}

func (v *visit) setDraft(game int, text string) {
	v.window().Library().Set(draftPrefix+v.id, draft{game, text})
}

// gameID is the present game's in Your games. It is the same in every window, so that two keep it once.
func (v *visit) gameID() string { return v.id + "-" + strconv.Itoa(v.View.Game) }

// keepIfOver puts a finished game in Your games, once: a game that the player deletes does not come back.
func (v *visit) keepIfOver() {
	if !v.seated() {
		return
	}
	v.Told = v.View.Over && (v.Told || v.other().Here || v.other().Gone)
	if v.View.Over && v.Kept <= v.View.Game {
		v.keepDraft()
		v.keep()
		v.Kept = v.View.Game + 1
	}
}

// keep puts the game in Your games, unless no move was made in it.
func (v *visit) keep() {
	games := v.window().Library()
	if v.Position.Game == nil || len(v.View.Moves) == 0 || games.Has(v.gameID()) {
		return
	}
	record, _ := guest.RecordOf(v.kind.Kind, v.View) // it was read when it came
	var persons [2]string
	if v.seated() {
		persons[v.Position.Side] = record.Names[v.Position.Side]
	}
	games.Put(v.gameID(), record, persons, false)
}

// keepDraft lets a board keep what the player has prepared, even if the room is not on the screen.
func (v *visit) keepDraft() {
	board := v.kind.NewBoard(v.window(), table{v})
	if drafting, is := board.(contract.Drafting); is {
		board.Show(0)
		drafting.KeepDraft()
	}
}

func (v *visit) isKept() bool { return v.window().Library().Has(v.gameID()) }

// review opens the game, which a watcher has only from now on.
func (v *visit) review() {
	v.keep()
	v.window().Reopen(v.gameID(), contract.Review)
}

// askToLeave gives up the room, after a question if anyone would lose by it.
func (v *visit) askToLeave() {
	switch {
	case !v.seated() || v.vacant() || v.state.Status == guest.Ended:
		v.leave()
	case !v.View.Over:
		ui.Confirm(v.window(), "Give up this game?", "You cannot come back to your seat. The moves so far stay in Your games.", "Give it up", v.leave)
	case v.Host == "" && !v.Told:
		text := v.otherName() + " has not seen how the game ended, and cannot once this device closes the room."
		ui.Confirm(v.window(), "Close the room?", text, "Close it", v.leave)
	default:
		v.leave()
	}
}

// leave gives up the room at once. The connection lasts a moment longer, for the opponent to hear of it.
func (v *visit) leave() {
	const moment = 3 // seconds
	if v.seated() && v.Kept <= v.View.Game {
		v.keepDraft()
		v.keep()
	}
	switch {
	case v.seated():
		v.do(room.Leave)
	case v.teaches():
		line{v}.Send(room.Request{Do: room.Leave})
	}
	l := v.lobby
	l.leaving = append(l.leaving, v)
	l.drop(v)
	v.erase()
	v.window().Stage().After(moment, func() {
		v.disconnect()
		l.leaving = slices.DeleteFunc(l.leaving, func(other *visit) bool { return other == v })
	})
}
