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
	for i, key := range []string{"settings/name1", "settings/name2"} {
		_, _ = m.Get(key, &m.persons[i]) // a damaged name is reported with the other settings
	}
	m.triangles()
	m.mines()
	m.ownScripts()
	m.boxes()
	m.rps()
}

func convert[T any](m *migration, key string, take func(T) error) {
	library.Restore(m.Library, key, take)
	m.Delete(key)
}

// usualSettings are what the first release starts with where it finds none of its own, as in any later save.
var usualSettings = map[string]string{
	"volume": "0.8", "muted": "false", "fullscreen": "false", "reducedMotion": "false", "interfaceSize": "1", "name1": `""`, "name2": `""`,
}

func (m *migration) settings(old map[string]json.RawMessage) error {
	var names [2]json.RawMessage
	if json.Unmarshal(old["names"], &names) == nil {
		delete(old, "names")
		old["name1"], old["name2"] = names[0], names[1]
	}
	for name, value := range old {
		chosen := name != "window" && string(value) != usualSettings[name] // a window's size may be only what fitted
		if value != nil {
			m.set("settings/"+name, value, chosen)
		}
	}
	return nil
}

// set converts an entry. The first release also saves what it merely starts with, which must replace nothing.
func (m *migration) set(key string, value any, chosen bool) {
	if chosen || m.Size(key) == 0 {
		m.Set(key, value)
	}
}

// bookmark is set for what a slot has open.
func (m *migration) bookmark(slot string, mark library.Bookmark, chosen bool) {
	if _, taken := m.Bookmark(slot); chosen || !taken {
		m.SetBookmark(slot, mark)
	}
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
	m.bookmark(slot, mark, keep)
}

// play is open for a game, which is kept once it has a move.
func (m *migration) play(slot string, record timeline.Record) {
	m.open(slot, record, record.Moves != "", false)
}
