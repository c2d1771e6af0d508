// Package library is what outlasts the window: the player's games, what each tab has open, and the awards.
// Every game is an entry of its own from its first move, so opening another can never replace it.
package library

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

// MostGames is how many games are kept. Editors' work is kept besides.
const MostGames = 200

// The keys' beginnings. A game's ID or a slot's name follows.
const (
	gamePrefix = "game/"
	slotPrefix = "open/"
)

// Library is used on the game loop, except where a method says otherwise.
type Library struct {
	*save.Store
	cards map[string]Card
	// revisions counts the changes to each key, from this window and others.
	revisions map[string]int
	changes   int
	clock     time.Time
}

// Card is the part of an entry that a list needs.
type Card struct {
	ID string `json:"-"`
	timeline.Label
	// Date is that of the last change.
	Date time.Time `json:"date"`
	// Persons are the names that were set then.
	Persons [2]string `json:"persons,omitzero"`
	// Work marks what an editor holds.
	Work bool `json:"work,omitempty"`
}

// entry is a game as it is saved.
type entry struct {
	timeline.Record
	Date    time.Time `json:"date"`
	Persons [2]string `json:"persons,omitzero"`
	Work    bool      `json:"work,omitempty"`
}

// Open reads the save. Records outside the awards' ranges are set aside as damaged.
func Open(backend save.Backend, awards []Award, notify func(message string)) *Library {
	store := save.Open(backend, save.Options{Notify: notify, Possible: possible(awards), Precious: gamePrefix})
	l := &Library{Store: store, cards: map[string]Card{}, revisions: map[string]int{}}
	for _, key := range l.Keys(gamePrefix) {
		l.index(key)
	}
	return l
}

func (l *Library) index(key string) {
	id := strings.TrimPrefix(key, gamePrefix)
	delete(l.cards, id)
	Restore(l, key, func(card Card) error {
		card.ID = id
		l.cards[id] = card
		return nil
	})
}

// Restore gives an entry to load, and reports whether it was loaded. One that load refuses is set aside as damaged.
func Restore[T any](l *Library, key string, load func(T) error) bool {
	var saved T
	found, err := l.Get(key, &saved)
	if found && err == nil {
		err = load(saved)
	}
	if err != nil {
		l.setAside(key, err)
	}
	return found && err == nil
}

// Read is Restore for an entry of which any value makes sense.
func Read[T any](l *Library, key string) (value T, found bool) {
	found = Restore(l, key, func(saved T) error {
		value = saved
		return nil
	})
	return value, found
}

func (l *Library) setAside(key string, cause error) {
	l.Reject(key, cause)
	l.Delete(key)
	l.note(key)
}

func (l *Library) note(key string) {
	l.changes++
	l.revisions[key] = l.changes
}

// TakeNews takes in what other windows have written, and returns the keys that changed.
func (l *Library) TakeNews() []string {
	keys := l.Store.TakeNews()
	for _, key := range keys {
		l.note(key)
		if strings.HasPrefix(key, gamePrefix) {
			l.index(key)
		}
	}
	return keys
}

// Now returns the time. No two answers are the same, so they put events in order.
func (l *Library) Now() time.Time {
	next := l.clock.Add(time.Millisecond)
	l.clock = time.Now().UTC().Truncate(time.Millisecond)
	if l.clock.Before(next) {
		l.clock = next
	}
	return l.clock
}

// NewID returns an ID that no window has used.
func NewID() string { return strconv.FormatUint(rand.Uint64()>>12, 36) }

// Cards lists the games, the latest first.
func (l *Library) Cards() []Card {
	cards := make([]Card, 0, len(l.cards))
	for _, card := range l.cards {
		cards = append(cards, card)
	}
	slices.SortFunc(cards, func(a, b Card) int { return cmp.Or(b.Date.Compare(a.Date), cmp.Compare(a.ID, b.ID)) })
	return cards
}

// Has reports whether there is a game.
func (l *Library) Has(id string) bool {
	_, has := l.cards[id]
	return has
}

// Card returns a game's card, if there is such a game.
func (l *Library) Card(id string) (Card, bool) {
	card, has := l.cards[id]
	return card, has
}

// Changes changes whenever any game or bookmark does.
func (l *Library) Changes() int { return l.changes }

// Revision changes whenever a game does.
func (l *Library) Revision(id string) int { return l.revisions[gamePrefix+id] }

// GameSize returns about how many bytes a game has.
func (l *Library) GameSize(id string) int { return l.Size(gamePrefix + id) }

// Game returns a game's record. It may be called off the game loop.
func (l *Library) Game(id string) (timeline.Record, error) {
	var saved entry
	found, err := l.Get(gamePrefix+id, &saved)
	if !found {
		err = errors.New("that game has been deleted")
	}
	return saved.Record, err
}

// Put keeps a game, and drops the oldest if there are now too many.
func (l *Library) Put(id string, record timeline.Record, persons [2]string, work bool) {
	card := Card{ID: id, Label: record.Label, Date: l.Now(), Persons: persons, Work: work}
	l.Set(gamePrefix+id, entry{record, card.Date, persons, work})
	l.note(gamePrefix + id)
	isNew := !l.Has(id)
	l.cards[id] = card
	if isNew {
		l.dropOldest()
	}
}

// dropOldest spares any game that a tab has open.
func (l *Library) dropOldest() {
	games := slices.DeleteFunc(l.Cards(), func(card Card) bool { return card.Work })
	for _, card := range games[min(len(games), MostGames):] {
		if !l.isOpen(card.ID) {
			l.Remove(card.ID)
		}
	}
}

// Remove deletes a game.
func (l *Library) Remove(id string) {
	l.Delete(gamePrefix + id)
	l.note(gamePrefix + id)
	delete(l.cards, id)
}

// Refuse sets a game aside as damaged.
func (l *Library) Refuse(id string, cause error) {
	l.setAside(gamePrefix+id, cause)
	delete(l.cards, id)
}
