package rooms

import (
	"quartet/engine/room"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// moment is how a room stood, to tell what has changed since.
type moment struct {
	view   *room.View
	moves  int
	myMove bool
	vacant bool
}

func (v *visit) moment() moment {
	if v.Position.Game == nil {
		return moment{}
	}
	return moment{v.View, v.Position.Game.Len(), v.myMove(), v.vacant()}
}

func (v *visit) myMove() bool {
	return v.seated() && !v.View.Over && !v.vacant() && v.Position.Awaited[v.Position.Side]
}

// tell shows what has changed: on the board if the room is on the screen, and otherwise in a notice.
func (v *visit) tell(before moment) {
	if v.lobby.front != v {
		if news := v.newsSince(before); news != "" {
			v.window().Play(sounds.Page)
			v.window().Notify(v.game.Title + ": " + news + ui.Either(v.lobby.window.OnMenu(), "", " Go there from the menu."))
		}
		return
	}
	moves := v.Position.Game.Len()
	switch {
	case v.View.Game != before.view.Game:
		v.newBoard()
		v.window().Play(sounds.Whoosh)
		v.window().Notify("A rematch, with the seats swapped.")
	case v.View.Epoch != before.view.Epoch:
		v.board.Show(0)
		v.window().Play(sounds.Rewind)
		v.window().Notify("The move was taken back.")
	case moves != before.moves:
		v.board.Show(max(0, moves-before.moves))
	case v.View.Over != before.view.Over && v.outcome().Conceded != "":
		v.board.Show(0)
	}
	if v.View.Over && !before.view.Over {
		v.ending = true
	}
	if before.vacant && !v.vacant() || v.offered() != "" && before.view.Offer == nil {
		v.window().Play(sounds.Star)
	}
}

// newsSince returns what a player who is elsewhere should hear of, if anything.
func (v *visit) newsSince(before moment) string {
	switch {
	case !v.seated():
		return ""
	case before.vacant && !v.vacant():
		return v.otherName() + " has joined."
	case v.View.Game != before.view.Game:
		return "the rematch with " + v.otherName() + " has begun."
	case v.View.Over && !before.view.Over:
		return "your game with " + v.otherName() + " is over."
	case v.offered() != "" && before.view.Offer == nil:
		return v.offerWords()
	case v.myMove() && !before.myMove:
		return "your move against " + v.otherName() + "."
	}
	return ""
}

// offered returns what the opponent is asking for, if anything.
func (v *visit) offered() room.Action {
	offer := v.View.Offer
	if offer == nil || offer.Declined || !v.seated() || offer.From == v.Position.Side {
		return ""
	}
	return offer.Of
}

// asking reports whether this seat has asked for something, and has no answer yet.
func (v *visit) asking(action room.Action) bool {
	offer := v.View.Offer
	return v.sending(action) || offer != nil && offer.Of == action && offer.From == v.Position.Side && !offer.Declined
}

// declined reports whether the opponent has refused something that this seat asked for.
func (v *visit) declined(action room.Action) bool {
	offer := v.View.Offer
	return offer != nil && offer.Of == action && offer.From == v.Position.Side && offer.Declined
}

// offerWords says how an offer stands, or is empty if there is none to speak of.
func (v *visit) offerWords() string {
	switch {
	case !v.seated():
		return ""
	case v.offered() == room.TakeBack:
		return v.otherName() + " asks to take back a move."
	case v.offered() == room.Rematch:
		return v.otherName() + " offers a rematch."
	case v.asking(room.TakeBack):
		return "You have asked to take back a move."
	case v.asking(room.Rematch):
		return "You have offered a rematch."
	case v.declined(room.TakeBack):
		return v.otherName() + " declined the take-back."
	case v.declined(room.Rematch):
		return v.otherName() + " declined the rematch."
	}
	return ""
}
