package library

import (
	"slices"
	"time"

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

// SetBookmark notes what a slot has open.
func (l *Library) SetBookmark(slot string, mark Bookmark) {
	l.Set(slotPrefix+slot, mark)
	l.note(slotPrefix + slot)
}

// RefuseBookmark sets a bookmark aside as damaged.
func (l *Library) RefuseBookmark(slot string, cause error) { l.setAside(slotPrefix+slot, cause) }

// BookmarkRevision changes whenever a slot's bookmark does.
func (l *Library) BookmarkRevision(slot string) int { return l.revisions[slotPrefix+slot] }

func (l *Library) isOpen(id string) bool {
	return slices.ContainsFunc(l.Keys(slotPrefix), func(key string) bool {
		var mark Bookmark
		_, _ = l.Get(key, &mark) // a damaged one has nothing open
		return mark.ID == id
	})
}
