// Package library is what outlasts the window: the player's games, what each tab has open, and the awards.
// Every game is an entry of its own from its first move, so opening another can never replace it.
//
// The save holds what must be at hand: editors' work, open games and the latest few. Older games move to the
// archive, which is read only when they are wanted, so that a start and a move cost the same however many there are.
package library

import (
	"slices"
	"strings"
	"sync"
	"time"

	"quartet/engine/library/save"
)

// The keys' beginnings. A game's ID or a slot's name follows.
const (
	gamePrefix = "game/"
	slotPrefix = "open/"
	// deletedPrefix marks a game as deleted, so that no older copy of it counts.
	deletedPrefix = "deleted/"
	// recalledPrefix holds the version in which a game came back from the archive, until that is known to be its latest.
	recalledPrefix = LocalPrefix + "recalled/"
)

// LocalPrefix starts the keys that describe this store and not the player's things. No backup holds them.
const LocalPrefix = "local/"

// Library is used on the game loop, except where a method says otherwise.
type Library struct {
	*save.Store
	// LocalTime tells the time where the player is, for awards that depend on the date.
	LocalTime func() time.Time
	possible  func(key string, value int) bool
	// games holds those of the save, and as much of the archive as has been seen. It is changed only on
	// the game loop, under gamesMutex, which reading needs only off the loop.
	games      map[string]game
	gamesMutex sync.RWMutex
	// revisions counts the changes to each key, from this window and others.
	revisions map[string]int
	changes   int
	clock     time.Time
	archiving
}

// Open reads the save. Records outside the awards' ranges are set aside as damaged.
func Open(backend save.Backend, awards []Award, notify func(message string)) *Library {
	l := &Library{LocalTime: time.Now, possible: possible(awards), games: map[string]game{}, revisions: map[string]int{}}
	l.Store = save.Open(backend, save.Options{Notify: notify, Possible: l.possible, Precious: gamePrefix, Covers: covers, Returned: recalledPrefix})
	l.archive = &archive{Archive: backend}
	l.takeIn(l.Keys(""))
	clear(l.revisions) // what was found at the start is no change
	return l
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
	l.takeIn(keys)
	return keys
}

// takeIn follows the save, in which some keys have changed.
func (l *Library) takeIn(keys []string) {
	archiveChanged := slices.Contains(keys, summaryKey)
	if archiveChanged {
		l.takeSummary()
	}
	for _, key := range keys {
		if id, is := strings.CutPrefix(key, gamePrefix); is {
			l.takeGame(id, archiveChanged)
		}
	}
	for _, key := range keys { // after the games, since a game in the save outweighs any mark of deletion
		switch {
		case strings.HasPrefix(key, gamePrefix):
			continue
		case strings.HasPrefix(key, deletedPrefix):
			if mark, err := parseGame(key, l.Entry(key)); err == nil {
				l.learn(mark)
			}
		case strings.HasPrefix(key, slotPrefix):
			l.witness(bookmarkIn(l.Entry(key)).Touched)
		case strings.HasPrefix(key, recalledPrefix):
			l.choreDue = true
		}
		l.note(key)
	}
	if archiveChanged {
		for id := range l.openGames() { // one may have been opened just as it left
			l.recall(id)
		}
	}
}

// Changes changes whenever any game or bookmark does.
func (l *Library) Changes() int { return l.changes }

// Now returns a time that puts events in order: it is later than all that the library holds, even if the clock is not.
func (l *Library) Now() time.Time {
	l.clock = l.clock.Add(time.Millisecond)
	l.witness(wallClock())
	return l.clock
}

func wallClock() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// witness makes Now later than a time. One so late that no room is left after it is passed over.
func (l *Library) witness(at time.Time) {
	const lastYear = 9000
	if at.After(l.clock) && at.Year() < lastYear {
		l.clock = at.UTC()
	}
}
