// Package legacy turns the entries of save format 1, in which each tab kept its own state, into
// games and bookmarks. Its keys and terms are spelt out, since they must not follow later changes.
package legacy

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// migration is at work on a library.
type migration struct {
	*library.Library
	persons [2]string
}

// Migrate converts whatever old entries there are, and removes them. It can run any number of times,
// so what an older release saves later is taken in too. A damaged entry is set aside.
func Migrate(games *library.Library) {
	m := &migration{Library: games}
	convert(m, "settings", m.settings)
	m.triangles()
	m.mines()
	m.boxes()
	m.rps()
}

func convert[T any](m *migration, key string, take func(T) error) {
	library.Restore(m.Library, key, take)
	m.Delete(key)
}

func (m *migration) settings(old map[string]json.RawMessage) error {
	for name, value := range old {
		if name == "names" && json.Unmarshal(value, &m.persons) == nil {
			m.Set("settings/name1", m.persons[0])
			m.Set("settings/name2", m.persons[1])
		} else {
			m.Set("settings/"+name, value)
		}
	}
	return nil
}

// idOf is the same in every window, so two that migrate at once make one game.
func idOf(record timeline.Record) string {
	data, _ := json.Marshal(record) // it holds only strings and numbers
	return fmt.Sprintf("%.5x", sha256.Sum256(data))
}

// open puts a record in a slot, and if it is worth keeping, in Your games.
func (m *migration) open(slot string, record timeline.Record, keep, work bool) {
	mark := library.Bookmark{Unplayed: &record, Place: record.Place, Touched: m.Now()}
	if keep {
		mark.ID, mark.Unplayed = idOf(record), nil
		m.Put(mark.ID, record, m.persons, work)
	}
	m.SetBookmark(slot, mark)
}

// play is open for a game, which is kept once it has a move.
func (m *migration) play(slot string, record timeline.Record) {
	m.open(slot, record, record.Moves != "", false)
}
