package guest

import (
	"context"
	"errors"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Position is a view with its game loaded, and with the guest's own moves that are still on their way.
type Position struct {
	Game kind.Contest
	// Side is the guest's seat, or timeline.Watcher.
	Side    int
	Names   [2]string
	Awaited [2]bool
	// Mine is this seat's part of the next move, while the other's is awaited.
	Mine string
}

// KindOf returns the ID of the kind of game that a view is of.
func KindOf(view *room.View) string { return timeline.ParseLink(view.Link)["game"] }

// RecordOf returns a view's game as Your games keeps it.
func RecordOf(its kind.Kind, view *room.View) (timeline.Record, error) {
	record, err := its.ReadLink(context.Background(), timeline.ParseLink(view.Link))
	record.Origin, record.Moves, record.Place = timeline.Apart, strings.Join(view.Moves, ","), nil
	for side, player := range view.Players {
		record.Names[side] = timeline.Caption(player.Name, timeline.LongestName+4) // the host may have added a number
	}
	return record, err
}

// Locate checks a view by the rules of its kind, since any program may be at a host's address, and plays the pending moves.
func Locate(its kind.Kind, view *room.View, pending []room.Request) (Position, error) {
	if its.Apart == nil || !seatsExist(view) {
		return Position{}, errors.New("it is not a game for two devices")
	}
	record, err := RecordOf(its, view)
	if err != nil {
		return Position{}, err
	}
	content, err := its.Load(context.Background(), record, nil)
	if err != nil {
		return Position{}, err
	}
	p := Position{Game: content.(kind.Contest), Side: timeline.Watcher, Names: record.Names, Mine: view.Mine}
	p.Awaited = [2]bool{view.Players[0].Awaited, view.Players[1].Awaited}
	if view.Seat != nil {
		p.Side = *view.Seat
	}
	for _, request := range pending {
		if request.Move != "" && *request.Epoch == view.Epoch && *request.After == p.Game.Len() {
			_ = p.Play(request.Move) // the view has it already, or the host is about to say why not
		}
	}
	return p, nil
}

func seatsExist(view *room.View) bool {
	isSeat := func(side *int) bool { return side == nil || *side == 0 || *side == 1 }
	return isSeat(view.Seat) && isSeat(view.Winner) && (view.Offer == nil || isSeat(&view.Offer.From))
}

// Play makes the guest's own move here, ahead of the host.
func (p *Position) Play(move string) error {
	if p.Side == timeline.Watcher || !p.Awaited[p.Side] {
		return timeline.ErrNotYourTurn
	}
	before := p.Game.Len()
	if err := p.Game.PlayAs(p.Side, move); err != nil {
		return err
	}
	if isPart := p.Game.Len() == before; isPart {
		p.Mine, p.Awaited[p.Side] = move, false
	} else {
		p.Awaited = [2]bool{p.Game.Awaits(0), p.Game.Awaits(1)}
	}
	return nil
}
