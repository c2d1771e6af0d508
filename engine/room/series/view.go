package series

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Public returns what a watcher may see. here holds the keys that are present.
func (s *Series) Public(now time.Time, here map[string]bool) room.View {
	record, result := s.contest.Public(), s.result
	setup := timeline.Record{Label: timeline.Label{Kind: s.Kind}, Setup: timeline.Setup{Terms: record.Terms}}
	view := room.View{
		Moves: []string{}, Over: result.Over, Link: setup.Fragment(),
		Game: s.Game, Ties: s.Ties, Epoch: s.Epoch, Offer: s.Offer,
		Watchers: len(here), Clock: s.Clock, Ticking: s.ticking(),
	}
	if record.Moves != "" {
		view.Moves = strings.Split(record.Moves, ",")
	}
	for seat := range view.Players {
		view.Players[seat] = room.Player{Awaited: s.awaits(seat), Left: max(0, s.left(seat, now).Milliseconds())}
	}
	for i, player := range s.Players {
		shown := &view.Players[s.seatOf(player.Key)]
		shown.Name, shown.Here, shown.Gone, shown.Wins = s.nameOf(i), here[player.Key], player.Gone, player.Wins
		if shown.Here {
			view.Watchers--
		}
	}
	if result.Over && result.Leader == kind.Nobody {
		view.Ties++
	} else if result.Over {
		view.Winner = new(result.Leader)
		view.Players[result.Leader].Wins++
	}
	return view
}

// Private adds to the Public view what only one key may see.
func (s *Series) Private(view room.View, key string) room.View {
	if seat := s.seatOf(key); seat != timeline.Watcher {
		view.Seat, view.Mine = &seat, s.heldPart(seat)
	}
	return view
}

// nameOf returns what a player is called, by the order of joining.
func (s *Series) nameOf(i int) string {
	name := cmp.Or(s.Players[i].Name, "Player "+strconv.Itoa(i+1))
	if i == 1 && strings.EqualFold(name, s.nameOf(0)) {
		return name + " (2)"
	}
	return name
}
