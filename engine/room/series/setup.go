package series

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The most seconds that a clock can start with, and gain with a move.
const longestClock, longestIncrement = 24 * 60 * 60, 10 * 60

// Setup is what a series is played by.
type Setup struct {
	Kind  kind.Kind
	Terms timeline.Terms
	Clock room.Clock
}

// ReadOrder returns the set-up that an order asks for, or why it cannot have a room.
func ReadOrder(ctx context.Context, kinds []kind.Kind, order room.Order) (Setup, error) {
	clock := order.Clock
	if clock != (room.Clock{}) && (clock.Seconds < 1 || clock.Seconds > longestClock || clock.Increment < 0 || clock.Increment > longestIncrement) {
		return Setup{}, fmt.Errorf("a clock starts with 1 to %d seconds, and gains 0 to %d with a move", longestClock, longestIncrement)
	}
	link := timeline.ParseLink(timeline.BareLink(order.Link))
	found := slices.IndexFunc(kinds, func(k kind.Kind) bool { return k.Apart != nil && k.Owns(link) })
	if found < 0 && !link.Has("game") {
		return Setup{}, errors.New("the link names no game that can be played on two devices")
	}
	if found < 0 {
		return Setup{}, fmt.Errorf("this host has no game %s that can be played on two devices", textfile.Quote(link["game"]))
	}
	terms, err := termsIn(ctx, kinds[found], link)
	if err != nil {
		return Setup{}, badLink(err)
	}
	return Setup{kinds[found], terms, clock}, nil
}

func badLink(cause error) error { return fmt.Errorf("the link cannot start a room: %w", cause) }

func termsIn(ctx context.Context, k kind.Kind, link timeline.Link) (timeline.Terms, error) {
	record, err := k.ReadLink(ctx, link)
	if err != nil {
		return nil, err
	}
	if record.Moves != "" {
		return nil, errors.New("it has moves, and a room starts with none")
	}
	for _, seat := range record.Seats {
		if seat != "" && seat != timeline.Person {
			return nil, fmt.Errorf("it gives a seat to %s, and a room is for two people", textfile.Quote(string(seat)))
		}
	}
	terms, err := link.Values(k.Apart.Terms...)
	if err != nil {
		return nil, err
	}
	maps.Copy(terms, only(k.Apart.Terms, record.Terms)) // those of a short link
	return terms, nil
}

// only returns those of the terms that have one of the keys.
func only(keys []string, terms timeline.Terms) timeline.Terms {
	terms = maps.Clone(terms)
	maps.DeleteFunc(terms, func(key, _ string) bool { return !slices.Contains(keys, key) })
	return terms
}

// NeedsDraw reports whether chance has still to decide one of the terms.
func (s Setup) NeedsDraw() bool {
	return s.Kind.Apart.Drawn != "" && s.Terms[s.Kind.Apart.Drawn] == ""
}

// Draw returns a set-up like this one, in which chance has decided anew. It can take a second.
func (s Setup) Draw(ctx context.Context, seed uint64) (Setup, error) {
	terms, err := s.Kind.Apart.Draw(ctx, s.Terms, seed)
	if err != nil {
		return Setup{}, badLink(err)
	}
	s.Terms = terms
	return s, nil
}
