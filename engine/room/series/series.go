// Package series is what two players do in a room: a game, its clock, and its rematches. It has no
// I/O and no goroutine, and is told the time and who is there.
package series

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Series is the games of one room. A key here is whatever the caller knows a guest by, and is saved as it is.
type Series struct {
	saved
	kind    kind.Kind
	contest kind.Contest
	// result is the contest's. It is asked for many times a move, and is slow to work out in some games.
	result kind.Result
	running
}

// saved is all that outlasts a restart. Later releases must be able to read it.
type saved struct {
	Kind  string         `json:"kind"`
	Terms timeline.Terms `json:"terms,omitempty"`
	Clock room.Clock     `json:"clock,omitzero"`
	// Players are in the order of joining, and swap seats with each game.
	Players []player `json:"players,omitempty"`
	Game    int      `json:"game,omitempty"`
	// Ties, like a player's Wins, leaves out the present game.
	Ties  int `json:"ties,omitempty"`
	Epoch int `json:"epoch,omitempty"`
	present
}

// present is the game that is being played. A rematch starts it afresh.
type present struct {
	Plies      []ply       `json:"plies,omitempty"`
	Concession *concession `json:"concession,omitempty"`
	Offer      *room.Offer `json:"offer,omitempty"`
	// Denied marks the seats that were declined a take-back since the last move.
	Denied [2]bool `json:"denied,omitzero"`
	// Times is nil until the clock has started.
	Times *[2]seatTime `json:"times,omitempty"`
}

type player struct {
	Key  string `json:"key"`
	Name string `json:"name,omitempty"`
	Wins int    `json:"wins,omitempty"`
	Gone bool   `json:"gone,omitempty"`
	// Last is their latest move, by which it is known again even after a take-back or a rematch.
	Last sent `json:"last,omitzero"`
}

type sent struct {
	Epoch int    `json:"epoch,omitempty"`
	After int    `json:"after,omitempty"`
	Move  string `json:"move"`
}

// ply is what one seat played: a move, or its part of one.
type ply struct {
	Seat int    `json:"seat,omitempty"`
	Move string `json:"move"`
	// after is how many whole moves came before it.
	after int
}

type concession struct {
	Seat int             `json:"seat"`
	How  kind.Concession `json:"how"`
}

// New returns a series that has no players yet.
func New(setup Setup) (*Series, error) {
	s := &Series{kind: setup.Kind, saved: saved{Kind: setup.Kind.ID, Terms: only(setup.Kind.Terms, setup.Terms), Clock: setup.Clock}}
	if err := s.replace(s.saved); err != nil {
		return nil, badLink(err)
	}
	return s, nil
}

// Save returns what Load reads. It is the same until there is a change that must not be lost.
func (s *Series) Save() []byte {
	text, _ := json.Marshal(&s.saved) // it holds nothing that cannot be written
	return text
}

// Load reads what Save returned, and judges every move again.
func Load(kinds []kind.Kind, text []byte) (*Series, error) {
	var read saved
	if err := json.Unmarshal(text, &read); err != nil {
		return nil, err
	}
	found := slices.IndexFunc(kinds, func(k kind.Kind) bool { return k.ID == read.Kind && k.Apart != nil })
	if found < 0 {
		return nil, fmt.Errorf("this host has no game %q", read.Kind)
	}
	if !read.isSound() {
		return nil, errors.New("it names a seat that does not exist")
	}
	s := &Series{kind: kinds[found]}
	if err := s.replace(read); err != nil {
		return nil, err
	}
	return s, nil
}

func (s saved) isSound() bool {
	isSeat := func(seat int) bool { return seat == 0 || seat == 1 }
	return len(s.Players) <= 2 && s.Game >= 0 && (s.Offer == nil || isSeat(s.Offer.From)) && (s.Concession == nil || isSeat(s.Concession.Seat))
}

// replace plays another game from its start, and takes it up unless its rules refuse it.
func (s *Series) replace(next saved) error {
	record := timeline.Record{Label: timeline.Label{Kind: next.Kind}, Setup: timeline.Setup{Terms: next.Terms}}
	content, err := s.kind.Load(context.Background(), record, nil)
	if err != nil {
		return err
	}
	contest := content.(kind.Contest) // as an Apart promises
	for i, ply := range next.Plies {
		next.Plies[i].after = contest.Len()
		if err := contest.PlayAs(ply.Seat, ply.Move); err != nil {
			return err
		}
	}
	if next.Concession != nil {
		contest.Concede(next.Concession.Seat, next.Concession.How)
	}
	s.saved, s.contest = next, contest
	s.takeStock()
	return nil
}

// takeStock follows each change to the contest. Past positions would be most of a host's memory.
func (s *Series) takeStock() {
	s.result = s.contest.ResultOf(0)
	s.contest.Lighten()
}

// Setup returns that of the present game.
func (s *Series) Setup() Setup { return Setup{s.kind, s.Terms, s.Clock} }

// Join gives a new key a free seat, if there is one, and names the key's player unless the name is empty.
func (s *Series) Join(key, name string) {
	if s.Admits(key) && !s.Seated(key) {
		s.Players = append(s.Players, player{Key: key})
	}
	name = timeline.Caption(name, timeline.LongestName)
	if s.Seated(key) && name != "" {
		s.playerIn(s.seatOf(key)).Name = name
	}
}

// Seated reports whether a key has a seat.
func (s *Series) Seated(key string) bool { return s.seatOf(key) != timeline.Watcher }

// Admits reports whether a key has a seat, or would get one by joining.
func (s *Series) Admits(key string) bool { return len(s.Players) < 2 || s.Seated(key) }

// InProgress reports whether two players have a game to finish.
func (s *Series) InProgress() bool { return len(s.Players) == 2 && !s.over() }

// Deserted reports whether all who played have left for good.
func (s *Series) Deserted() bool {
	return len(s.Players) > 0 && !slices.ContainsFunc(s.Players, func(p player) bool { return !p.Gone })
}

func (s *Series) seatOf(key string) int {
	for i, player := range s.Players {
		if player.Key == key {
			return (i + s.Game%2) % 2
		}
	}
	return timeline.Watcher
}

// playerIn returns nil for a free seat.
func (s *Series) playerIn(seat int) *player {
	i := (seat + s.Game%2) % 2
	if i >= len(s.Players) {
		return nil
	}
	return &s.Players[i]
}

func (s *Series) over() bool { return s.result.Over }

func (s *Series) awaits(seat int) bool { return s.Concession == nil && s.contest.Awaits(seat) }

func (s *Series) concede(seat int, how kind.Concession, now time.Time) {
	s.stopClock(now)
	s.Concession, s.Offer = &concession{seat, how}, nil
	s.contest.Concede(seat, how)
	s.takeStock()
}
