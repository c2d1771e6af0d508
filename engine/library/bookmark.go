package library

import (
	"encoding/json"
	"strings"
	"time"

	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

// Bookmark is what a slot has open.
type Bookmark struct {
	ID string `json:"game,omitempty"`
	// Unplayed is a game that is set up, but is not yet worth a place in Your games.
	Unplayed *timeline.Record `json:"unplayed,omitempty"`
	Place    *timeline.Place  `json:"place,omitempty"`
	// Touched is when the user last did anything in the slot.
	Touched time.Time `json:"touched,omitzero"`
}

// Bookmark returns what a slot has open, if anything.
func (l *Library) Bookmark(slot string) (mark Bookmark, found bool) {
	return Read[Bookmark](l, slotPrefix+slot)
}

// SetBookmark notes what a slot has open. That game is kept in the save, so that it is at hand at the next start.
func (l *Library) SetBookmark(slot string, mark Bookmark) {
	l.recall(mark.ID)
	l.Set(slotPrefix+slot, mark)
	l.note(slotPrefix + slot)
}

// RefuseBookmark sets a bookmark aside as damaged.
func (l *Library) RefuseBookmark(slot string, cause error) { l.setAside(slotPrefix+slot, cause) }

// BookmarkRevision changes whenever a slot's bookmark does.
func (l *Library) BookmarkRevision(slot string) int { return l.revisions[slotPrefix+slot] }

// bookmarkIn reads a stored bookmark. A damaged one has nothing open.
func bookmarkIn(data json.RawMessage) (mark Bookmark) {
	_ = json.Unmarshal(data, &mark)
	return mark
}

// openGames returns the IDs that any slot has open.
func (l *Library) openGames() map[string]bool {
	open := map[string]bool{}
	for _, key := range l.Keys(slotPrefix) {
		open[bookmarkIn(l.Entry(key)).ID] = true
	}
	return open
}

// openIn is openGames for a document.
func openIn(document save.Document) map[string]bool {
	open := map[string]bool{}
	for key, data := range document.Entries {
		if strings.HasPrefix(key, slotPrefix) {
			open[bookmarkIn(data).ID] = true
		}
	}
	return open
}
