package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"quartet/engine/timeline"
)

// Card is the part of an entry that a list needs.
type Card struct {
	ID string `json:"-"`
	timeline.Label
	// Date is that of the last change, by the clock.
	Date time.Time `json:"date"`
	// Persons are the names that were set then.
	Persons [2]string `json:"persons,omitzero"`
	// Work marks what an editor holds.
	Work bool `json:"work,omitempty"`
}

// entry is a game as it is saved.
type entry struct {
	timeline.Record
	Date time.Time `json:"date"`
	// Order stands in for Date in putting games in order, where the clock had been set back.
	Order   time.Time `json:"order,omitzero"`
	Persons [2]string `json:"persons,omitzero"`
	Work    bool      `json:"work,omitempty"`
}

// game is one version of a game, or the mark of its deletion. Of two with the same ID, the later counts.
type game struct {
	Card
	Order time.Time `json:"order"`

	data            json.RawMessage
	deleted, inSave bool
}

func parseGame(key string, data json.RawMessage) (game, error) {
	g := game{data: data, deleted: strings.HasPrefix(key, deletedPrefix)}
	err := json.Unmarshal(data, &g)
	_, g.ID, _ = strings.Cut(key, "/")
	if g.Order.IsZero() {
		g.Order = g.Date
	}
	return g, err
}

func (g game) key() string {
	if g.deleted {
		return deletedPrefix + g.ID
	}
	return gamePrefix + g.ID
}

func latestFirst(a, b game) int {
	if order := b.Order.Compare(a.Order); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.ID, b.ID), bytes.Compare(a.data, b.data))
}

// NewID returns an ID that no window has used.
func NewID() string { return strconv.FormatUint(timeline.Unseeded()>>12, 36) }

func (l *Library) hold(g game) {
	l.gamesMutex.Lock()
	defer l.gamesMutex.Unlock()
	l.games[g.ID] = g
	l.witness(g.Order)
}

func (l *Library) forget(id string) {
	l.gamesMutex.Lock()
	defer l.gamesMutex.Unlock()
	delete(l.games, id)
}

// takeGame follows the save's entry for a game. One that has left for the archive stays at hand, unchanged.
func (l *Library) takeGame(id string, archiveChanged bool) {
	key := gamePrefix + id
	old, known := l.games[id]
	data := l.Entry(key)
	if data == nil && known && archiveChanged && !old.Work {
		old.inSave = false
		l.hold(old)
		return
	}
	if !bytes.Equal(data, old.data) {
		l.note(key)
	}
	if data == nil {
		l.forget(id)
		return
	}
	g, err := parseGame(key, data)
	if err != nil {
		l.Refuse(id, err)
		return
	}
	g.inSave = true
	l.hold(g)
	l.choreDue = l.choreDue || !known
}

// learn takes a version from outside the save's games, unless a later one is known.
func (l *Library) learn(g game) {
	old, known := l.games[g.ID]
	if known && (old.inSave || !g.Order.After(old.Order)) {
		return
	}
	l.hold(g)
	if known {
		l.note(gamePrefix + g.ID)
	}
}

// Cards lists the games, the latest first. Those of the archive are among them once it has been read: see NeedArchive.
func (l *Library) Cards() []Card {
	games := make([]*game, 0, len(l.games))
	for _, g := range l.games {
		if !g.deleted {
			games = append(games, &g)
		}
	}
	slices.SortFunc(games, func(a, b *game) int { return latestFirst(*a, *b) })
	cards := make([]Card, len(games))
	for i, g := range games {
		cards[i] = g.Card
	}
	return cards
}

// Count returns how many games there are of each kind, with no need to read the archive.
func (l *Library) Count() map[string]int {
	count := map[string]int{}
	maps.Copy(count, l.summary.Games)
	for _, key := range l.Keys(gamePrefix) {
		if g, known := l.games[strings.TrimPrefix(key, gamePrefix)]; known {
			count[g.Kind]++
		}
	}
	return count
}

// Card returns a game's card, if there is such a game.
func (l *Library) Card(id string) (card Card, found bool) {
	g, known := l.games[id]
	return g.Card, known && !g.deleted
}

// Has reports whether there is a game.
func (l *Library) Has(id string) bool {
	_, has := l.Card(id)
	return has
}

// Revision changes whenever a game does.
func (l *Library) Revision(id string) int { return l.revisions[gamePrefix+id] }

// GameSize returns about how many bytes a game has.
func (l *Library) GameSize(id string) int { return len(l.games[id].data) }

// Game returns a game's record. It may be called off the game loop.
func (l *Library) Game(id string) (timeline.Record, error) {
	l.gamesMutex.RLock()
	g, known := l.games[id]
	l.gamesMutex.RUnlock()
	if !known || g.deleted {
		return timeline.Record{}, errors.New("that game has been deleted")
	}
	var saved entry
	err := json.Unmarshal(g.data, &saved)
	return saved.Record, err
}

// Put keeps a game, as the latest.
func (l *Library) Put(id string, record timeline.Record, persons [2]string, work bool) {
	l.recall(id)
	l.choreDue = l.choreDue || !l.Has(id)
	now := l.Now()
	saved := entry{Record: record, Date: now, Persons: persons, Work: work}
	if date := wallClock(); now.Sub(date) > time.Second {
		saved.Date, saved.Order = date, now
	}
	key := gamePrefix + id
	l.Set(key, saved)
	card := Card{ID: id, Label: record.Label, Date: saved.Date, Persons: persons, Work: work}
	l.hold(game{Card: card, Order: now, data: l.Entry(key), inSave: true})
	l.note(key)
}

// Remove deletes a game, from the save and the archive alike.
func (l *Library) Remove(id string) {
	mayBeArchived := l.Has(id) && !l.games[id].Work
	l.Delete(gamePrefix + id)
	l.note(gamePrefix + id)
	l.forget(id)
	if mayBeArchived {
		mark := game{Card: Card{ID: id}, Order: l.Now(), deleted: true}
		l.Set(mark.key(), map[string]time.Time{"date": mark.Order})
		mark.data = l.Entry(mark.key())
		l.hold(mark)
		l.readDue = true
	}
}

// Refuse sets a game aside as damaged.
func (l *Library) Refuse(id string, cause error) {
	l.setAside(gamePrefix+id, cause)
	l.forget(id)
}
